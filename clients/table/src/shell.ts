/** What frames every screen. */

import { h } from "./dom";
import type { Child, Tag } from "./dom";
import { icon } from "./icons";
import { language, speak, t } from "./words";

export interface Screen {
  draw(): Child;
  leave?(): void;
}

export const LANGUAGE_CHANGED = "escarmouche:language";

export function brand(): Tag {
  return h(
    "a.brand",
    { href: "#/", "aria-label": t("Escarmouche: home", "Escarmouche : accueil") },
    icon("swords"),
    h("span", null, "Escarmouche"),
  );
}

export function languageSwitch(): Tag {
  const other = language === "fr" ? "en" : "fr";
  const change = () => {
    speak(other);
    dispatchEvent(new Event(LANGUAGE_CHANGED));
  };
  return h(
    "button.tool",
    { type: "button", lang: other, "aria-label": t("Français", "English"), onclick: change },
    other.toUpperCase(),
  );
}

export function page(name: "home" | "build" | "odds", ...content: Child[]): Child {
  const tab = (href: string, label: string, isHere: boolean) =>
    h("a", { href, "aria-current": isHere ? "page" : null }, label);
  return [
    h(
      "header.bar",
      null,
      brand(),
      h(
        "nav",
        null,
        tab("#/", t("Play", "Jouer"), name !== "odds"),
        tab("#/odds", t("Odds", "Chances"), name === "odds"),
        tab("docs", "API", false),
      ),
      languageSwitch(),
    ),
    h(`main.page.${name}`, { key: name }, content),
  ];
}

export function loading(): Tag {
  return h("p.loading", { role: "status" }, t("Loading…", "Chargement…"));
}

/** Radio buttons that look like a row of buttons. */
export function picker<Value extends string>(
  legend: string,
  options: [Value, Child][],
  picked: Value | undefined,
  pick: (value: Value) => void,
): Tag {
  return h(
    "fieldset.picker",
    null,
    h("legend", null, legend),
    options.map(([value, label]) =>
      h(
        "label",
        { key: value },
        h("input", { type: "radio", name: legend, checked: value === picked, onchange: () => pick(value) }),
        h("span", null, label),
      ),
    ),
  );
}
