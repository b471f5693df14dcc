/** What is drawn over the table: where a unit can go, the move in hand, lines of fire, and what has just happened. */

import { classes, h } from "../dom";
import type { Child, Tag } from "../dom";
import { pathData } from "../geometry";
import { placeOf, sideNumber, unitIn } from "../model";
import type { LogEntry, Point } from "../model";
import { headline, targetsOf } from "../play/choices";
import type { Planner } from "../play/planner";
import { percent } from "../words";
import { at, counter, pill, radiusOf } from "./tokens";

export function lineBetween(
  { view }: Planner,
  ids: (string | null | undefined)[],
  kind: string,
  key?: string,
): Tag | undefined {
  const ends = ids.flatMap((id) => unitIn(view, id)?.position ?? []);
  return ends.length === 4 ? h(`path.${kind}`, { key, d: `M${ends.join(" ")}` }) : undefined;
}

export function underUnits(planner: Planner): Child {
  const rings = ({ outline }: { outline: number[][][] }) => outline.map((ring) => `${pathData(ring)}z`).join("");
  const { reach, shortReach, selected, draft, view, style } = planner;
  const threat = view.pending && style.threat?.(view);
  const targets = draft ? [] : targetsOf(planner);
  return [
    reach?.outline.length
      ? [
          h("path.beyond", { d: `M0 0H${view.table!.width}V${view.table!.height}H0z${rings(reach)}` }),
          h("path.reach", { d: rings(reach) }),
        ]
      : null,
    shortReach && h("path.reach.short", { d: rings(shortReach) }),
    trails(planner),
    targets.map(({ unit, isOpen }) =>
      lineBetween(planner, [selected?.id, unit.id], isOpen ? "sight.open" : "sight", unit.id),
    ),
    draft?.sights?.map((ids) => lineBetween(planner, ids, "sight.open")),
    threat && lineBetween(planner, threat, "sight.open"),
  ];
}

export function overUnits(planner: Planner, scale: number): Child {
  const odds = (planner.draft ? [] : targetsOf(planner)).map(({ unit, choices }) => {
    const chance = headline(planner, choices[0]!)?.chance;
    return (
      chance !== undefined &&
      at(placeOf(unit), scale, { key: unit.id }, pill(percent(chance), -radiusOf(unit, scale) - 15, "odds"))
    );
  });
  return [odds, moveInHand(planner, scale), news(planner, scale)];
}

function moveInHand(planner: Planner, scale: number): Child {
  const { draft, preview, view, style } = planner;
  if (!draft) return null;
  const isRefused = preview?.legal === false;
  const last = draft.lines.at(-1);
  const lines = draft.lines.map(({ unit: id, points, icon }) => {
    const unit = unitIn(view, id);
    const piece = counter(
      sideNumber(view, (unit ?? planner.selected)?.side),
      icon ?? style.iconOf(unit ?? {}),
      radiusOf(unit ?? {}, scale),
    );
    return [
      h("path.way", { class: classes({ refused: isRefused }), d: pathData(points) }),
      at(points.at(-1)!, scale, { class: "ghost" }, piece),
    ];
  });
  const allowed =
    last && isRefused && preview.legal_path && h("path.way", { d: pathData([last.points[0]!, ...preview.legal_path]) });
  const cost = last && typeof preview?.cost === "number" && `${isRefused ? "✕ " : ""}${planner.length(preview.cost)}`;
  return [
    lines,
    allowed,
    cost &&
      at(
        last.points.at(-1)!,
        scale,
        {},
        pill(cost, -radiusOf(unitIn(view, last.unit) ?? {}, scale) - 24, isRefused ? "refused" : "cost"),
      ),
    draft.spot && at(draft.spot, scale, {}, h("circle.ring", { r: 16 })),
  ];
}

function trails({ session }: Planner): Child {
  const moves = (entry: LogEntry) =>
    entry.events.filter((event) => event.type === "moved" && event.point && event.path);
  const latest = session.log.slice(-4).findLast((entry) => moves(entry).length);
  return latest && moves(latest).map(({ point, path }) => h("path.trail", { d: pathData([point!, ...path!]) }));
}

/** Each attack of the latest entries flashes once. */
function news(planner: Planner, scale: number): Child {
  const { log, firstVersion } = planner.session;
  return log
    .slice(-2)
    .filter((entry) => entry.version > firstVersion)
    .map(({ version, events }) =>
      h(
        "g.news",
        { key: version },
        events.map(({ unit, target_unit, rolls }) => {
          const target = unitIn(planner.view, target_unit);
          if (!target?.position || !rolls?.length) return null;
          const burst =
            rolls.some((roll) => roll.success) &&
            at(target.position as Point, scale, {}, h("circle.burst", { r: radiusOf(target, scale) + 8 }));
          return [lineBetween(planner, [unit, target_unit], "tracer"), burst];
        }),
      ),
    );
}
