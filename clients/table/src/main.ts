/** The table: shows the screen that the address names. */

import { here } from "./address";
import { textures } from "./board/textures";
import { dialogs, dismissAll } from "./dialogs";
import { patch } from "./dom";
import { isKnown } from "./games";
import { PlayScreen } from "./play/screen";
import { drawWith, redraw } from "./redraw";
import { Builder } from "./screens/builder";
import { Calculator } from "./screens/calculator";
import { home } from "./screens/home";
import { LANGUAGE_CHANGED } from "./shell";
import type { Screen } from "./shell";
import { language } from "./words";

let screen: Screen | undefined;

function screenHere(): Screen {
  const {
    steps: [name, ruleset, id],
    query,
  } = here();
  const known = isKnown(ruleset) ? ruleset : "traveller";
  if (name === "play")
    return new PlayScreen({ ruleset: known, id: id ?? "", token: query.get("token") ?? "", bots: query.getAll("bot") });
  if (name === "build") return new Builder(known);
  return name === "odds" ? new Calculator(known) : home;
}

function arrive(): void {
  screen?.leave?.();
  dismissAll();
  document.title = "Escarmouche";
  screen = screenHere();
  scrollTo(0, 0);
  redraw();
}

drawWith(() => {
  document.documentElement.lang = language;
  const hadFocus = document.activeElement !== document.body;
  patch(document.body, [screen?.draw(), dialogs(), textures]);
  // A button that has been played is gone. The keyboard goes on from the prompt, and not from the top of the page.
  if (hadFocus && document.activeElement === document.body)
    document.querySelector<HTMLElement>(".prompt h1")?.focus({ preventScroll: true });
});
addEventListener("hashchange", arrive);
addEventListener("online", redraw);
addEventListener("offline", redraw);
// A game's log is worded by the server, so it is fetched again.
addEventListener(LANGUAGE_CHANGED, () => (screen instanceof PlayScreen ? arrive() : redraw()));
arrive();
