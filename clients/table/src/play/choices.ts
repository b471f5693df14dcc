/** The server's choices as buttons, with their odds. */

import type { Choice } from "escarmouche";
import { badge } from "../board/tokens";
import { h } from "../dom";
import type { Child, Tag } from "../dom";
import type { Chance } from "../games/style";
import { MOVE, nameOf, sideNumber } from "../model";
import type { Command, Odds, Unit } from "../model";
import { percent, t } from "../words";
import { rangeTo, sheetOf } from "./cards";
import type { Planner } from "./planner";
import { modifiersOf } from "./rolls";

interface Target {
  unit: Unit;
  name: string;
  choices: Choice[];
  isOpen: boolean;
}

/** The enemies that the unit in hand can do something to. One is open, with all its choices shown. */
export function targetsOf(planner: Planner): Target[] {
  const found = new Map<Unit, Choice[]>();
  for (const choice of planner.view.pending ? [] : planner.choices) {
    const unit = planner.targetOf(choice);
    if (unit && unit.side !== choice.side) found.set(unit, [...(found.get(unit) ?? []), choice]);
  }
  const open = planner.inspected ?? [...found.keys()][0];
  const groupOf = (unit: Unit) => planner.style.groupOf?.(unit, planner.view);
  return [...found].map(([unit, choices]) => {
    const isOpen = unit === open || Boolean(open && groupOf(unit) && groupOf(unit) === groupOf(open));
    return { unit, name: groupOf(unit) ?? nameOf(unit), choices, isOpen };
  });
}

function known(planner: Planner, odds: Odds | null | undefined): Chance[] {
  return odds ? planner.style.chances(odds).filter(({ chance }) => chance !== undefined) : [];
}

export function headline(planner: Planner, command: Command): Chance | undefined {
  return known(planner, planner.forecast(command))[0];
}

export function chancesOf(planner: Planner, odds: Odds | null | undefined): Child {
  const chances = known(planner, odds);
  return (
    chances.length > 0 &&
    h(
      "span.chances",
      null,
      chances.map(({ label, chance }) => h("span", null, h("b", null, percent(chance!)), ` ${label}`)),
    )
  );
}

export function choiceButton(planner: Planner, choice: Choice, kind = "choice"): Tag {
  const attributes = {
    key: JSON.stringify([choice.operation, choice.body]),
    "data-operation": choice.operation,
    onclick: () => planner.play(choice),
  };
  return h(
    `button.${kind}`,
    attributes,
    h("span", null, choice.label),
    !planner.style.isEnding(choice) && chancesOf(planner, planner.forecast(choice)),
  );
}

function targetCard(planner: Planner, { unit, name, choices, isOpen }: Target): Tag {
  const picked = isOpen && planner.inspected;
  const chance = headline(planner, choices[0]!)?.chance;
  return h(
    "div.target",
    { key: unit.id },
    h(
      "button.heading",
      { "aria-expanded": isOpen, onclick: () => planner.pick(unit) },
      badge(sideNumber(planner.view, unit.side), planner.style.iconOf(unit)),
      h(
        "span.grow",
        null,
        h("b", null, name),
        h("small", null, isOpen && !planner.style.groupOf?.(unit, planner.view) && rangeTo(planner, unit)),
      ),
      chance !== undefined && h("span.percent", null, percent(chance)),
    ),
    isOpen &&
      h(
        "div.attacks",
        {
          key: String(Boolean(picked)),
          made: (element: Element) => picked && element.scrollIntoView({ block: "start" }),
        },
        choices.map((choice) => choiceButton(planner, choice)),
        modifiersOf(planner.forecast(choices[0]!)?.modifiers ?? [], planner.session.seat.ruleset),
        picked && sheetOf(planner, picked),
      ),
  );
}

export function choiceList(planner: Planner): Child {
  const { choices, desk, style } = planner;
  const targets = targetsOf(planner);
  const aimed = new Set(targets.flatMap((target) => target.choices));
  const isSuggestion = (choice: Choice) =>
    choice.operation === MOVE || Boolean(desk.replaces?.includes(choice.operation));
  const endings = choices.filter((choice) => style.isEnding(choice));
  const [ending, verdict] = [endings[0], planner.awaited.length > 0 && desk.verdict?.()];
  const rest = choices.filter((choice) => !aimed.has(choice) && !endings.includes(choice));
  const [suggestions, others] = [rest.filter(isSuggestion), rest.filter((choice) => !isSuggestion(choice))];
  return [
    targets.map((target) => targetCard(planner, target)),
    targets.length > 0 && others.length > 0 && h("h3", null, t("Other actions", "Autres actions")),
    h(
      "div.choices",
      { class: planner.view.pending && "answers" },
      others.map((choice) => choiceButton(planner, choice)),
      planner.awaited.length > 0 && desk.extras?.(),
    ),
    suggestions.length > 0 &&
      h(
        "details",
        null,
        h(
          "summary",
          null,
          suggestions.every(({ operation }) => operation === MOVE)
            ? t("Suggested moves", "Mouvements suggérés")
            : "Suggestions",
        ),
        h(
          "div.choices",
          null,
          suggestions.map((choice) => choiceButton(planner, choice)),
        ),
      ),
    !planner.draft &&
      (verdict || ending) &&
      h("div.row.at-hand", null, verdict, ending && choiceButton(planner, ending, "grow.ending")),
  ];
}
