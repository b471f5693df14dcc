/** Modal dialogs, one above another. */

import { h } from "./dom";
import type { Child } from "./dom";
import { icon } from "./icons";
import { redraw } from "./redraw";
import { t } from "./words";

interface Dialog {
  key: number;
  title: string;
  verb: string | undefined;
  content: (close: () => void) => Child;
  settle: (given: FormData | undefined) => void;
}

let open: Dialog[] = [];
let opened = 0;

/** Resolves with the form's fields, or with nothing if it is dismissed. */
export function ask(
  title: string,
  verb: string | undefined,
  content: Dialog["content"],
): Promise<FormData | undefined> {
  redraw();
  return new Promise((settle) => open.push({ key: opened++, title, verb, content, settle }));
}

export function show(title: string, content: Dialog["content"]): void {
  void ask(title, undefined, content);
}

export function dismissAll(): void {
  for (const dialog of open) dialog.settle(undefined);
  open = [];
}

export function dialogs(): Child {
  return open.map((dialog) => {
    const end = (given?: FormData) => {
      // Closing it first gives the focus back to whatever opened it.
      document.querySelector<HTMLDialogElement>(`#dialog-${dialog.key}`)?.close();
      open = open.filter((other) => other !== dialog);
      dialog.settle(given);
      redraw();
    };
    const submit = (event: SubmitEvent) => {
      event.preventDefault();
      end(new FormData(event.target as HTMLFormElement));
    };
    return h(
      "dialog",
      {
        key: dialog.key,
        id: `dialog-${dialog.key}`,
        "aria-label": dialog.title,
        made: (element: HTMLDialogElement) => element.showModal(),
        onclose: () => end(),
      },
      h(
        "form",
        { onsubmit: submit },
        h("h2", null, dialog.title),
        dialog.content(() => end()),
        dialog.verb && h("button.primary.wide", { type: "submit" }, dialog.verb),
        h(
          "button.tool.dismiss",
          { type: "button", "aria-label": t("Close", "Fermer"), onclick: () => end() },
          icon("close"),
        ),
      ),
    );
  });
}
