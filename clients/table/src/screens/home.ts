/** The first screen: the scenarios of every game, and the games made here. */

import type { RulesetId } from "escarmouche";
import { miniature } from "../board/miniature";
import { ask } from "../dialogs";
import { h } from "../dom";
import type { Child, Tag } from "../dom";
import { isKnown, STYLES } from "../games";
import { icon } from "../icons";
import { forgetGame, madeGames } from "../memory";
import type { MadeGame } from "../memory";
import { dropPicture } from "../pictures";
import { die } from "../play/rolls";
import { redraw } from "../redraw";
import { catalogue, rulesets } from "../server";
import type { Catalogue } from "../server";
import { loading, page } from "../shell";
import type { Screen } from "../shell";
import { language, t } from "../words";
import { offerGame } from "./new-game";

function scenarioCard(ruleset: RulesetId, { id, name, game }: Catalogue["scenarios"][number]): Tag {
  const play = () => offerGame({ ruleset, title: name, sides: game.sides, body: async () => ({ scenario: id }) });
  const sides = game.sides.map((side) => side.name ?? side.id).join(t(" against ", " contre "));
  return h(
    "button.scenario",
    { key: id, "data-scenario": id, onclick: play },
    miniature(ruleset, game),
    h("span.words", null, h("b", null, name), h("small", null, sides)),
  );
}

function gameSection(id: RulesetId, name: string): Tag {
  return h(
    "section.game",
    { key: id },
    h(
      "header",
      null,
      h("h2", null, name),
      h("p", null, STYLES[id].blurb()),
      h("a.button", { href: `#/build/${id}` }, icon("upload"), t("Your own map and units", "Vos cartes et vos unités")),
    ),
    h("div.scenarios", null, catalogue(id)?.scenarios.map((scenario) => scenarioCard(id, scenario)) ?? loading()),
  );
}

async function forget({ id, title }: MadeGame): Promise<void> {
  const warning = () =>
    h(
      "p",
      null,
      t(
        "Without one of its links, you will not get back into it.",
        "Sans l’un de ses liens, vous ne pourrez plus y revenir.",
      ),
    );
  if (!(await ask(t(`Forget “${title}”?`, `Oublier « ${title} » ?`), t("Forget it", "L’oublier"), warning))) return;
  forgetGame(id);
  redraw();
  await dropPicture(id);
}

function ownGames(): Child {
  const games = madeGames();
  const row = (game: MadeGame) =>
    h(
      "li",
      { key: game.id },
      h(
        "a",
        { href: game.address },
        h("b", null, game.title),
        h("small", null, new Date(game.made).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })),
      ),
      h(
        "button.tool",
        { "aria-label": t(`Forget ${game.title}`, `Oublier ${game.title}`), onclick: () => forget(game) },
        icon("close"),
      ),
    );
  return (
    games.length > 0 &&
    h("section.own-games", null, h("h3", null, t("Your games", "Vos parties")), h("ul", null, games.map(row)))
  );
}

export const home: Screen = {
  draw: () =>
    page(
      "home",
      h(
        "section.hero",
        null,
        h("div.hero-dice", { "aria-hidden": true }, die(5), die(6)),
        h("h1", null, t("You play. It knows the rules.", "Vous jouez. Il connaît les règles.")),
        h(
          "p",
          null,
          t(
            "Pick a skirmish, and play it against a bot or a friend. See the odds before each shot, and the rule behind each roll.",
            "Choisissez une escarmouche, contre un robot ou un ami. Voyez vos chances avant chaque tir, et la règle derrière chaque jet.",
          ),
        ),
      ),
      ownGames(),
      rulesets()?.map(({ id, name }) => isKnown(id) && gameSection(id, name)) ?? loading(),
      h(
        "footer",
        null,
        t(
          "Unofficial: game names belong to their owners. Everything here goes through ",
          "Non officiel : les noms des jeux appartiennent à leurs propriétaires. Tout passe ici par ",
        ),
        h("a", { href: "docs" }, t("the API", "l’API")),
        ".",
      ),
    ),
};
