/** What is known of a unit, and what the sides are playing for. */

import { badge } from "../board/tokens";
import { h } from "../dom";
import type { Child, Tag } from "../dom";
import { COVER } from "../games/style";
import { nameOf, sideName, sideNumber } from "../model";
import type { Unit } from "../model";
import { t, term } from "../words";
import type { Planner } from "./planner";

/** From the unit in hand. */
export function rangeTo(planner: Planner, unit: Unit): string | undefined {
  const seen = planner.selected && planner.selected !== unit ? planner.measure(planner.selected, unit) : undefined;
  return seen
    ? `${planner.length(seen.distance)} · ${seen.sight ? term(COVER, seen.cover) : t("Out of sight", "Hors de vue")}`
    : undefined;
}

export function sheetOf({ style, view }: Planner, unit: Unit): Child {
  const tags = [
    unit.status !== "active" && term(style.terms, unit.status),
    unit.visibility === "hidden" && t("Hidden from the enemy", "Caché à l’ennemi"),
    unit.visibility === "masked" && t("Statistics masked", "Profil masqué"),
    ...style.tagsOf(unit, view),
  ];
  return [
    h(
      "dl.facts",
      null,
      style.factsOf(unit, view).map(([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value))),
    ),
    h(
      "p.tags",
      null,
      tags.map((tag) => tag && h("span", null, tag)),
    ),
  ];
}

export function unitCard(planner: Planner, unit: Unit): Tag {
  const { view, style } = planner;
  return h(
    "article.card",
    { key: unit.id, class: unit !== planner.selected && "inspected" },
    h(
      "header",
      null,
      badge(sideNumber(view, unit.side), style.iconOf(unit)),
      h("h2", null, nameOf(unit)),
      h("small", null, rangeTo(planner, unit) ?? sideName(view, unit.side)),
    ),
    sheetOf(planner, unit),
  );
}

export function aims({ view, style }: Planner): Tag {
  return h(
    "ul.aims",
    null,
    view.sides.map(({ id, name }, index) =>
      h("li", null, badge(index, "flag"), h("span", null, h("b", null, name), h("small", null, style.aimOf(id, view)))),
    ),
  );
}
