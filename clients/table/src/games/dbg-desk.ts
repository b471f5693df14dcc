/** Picking where on an enemy's path each fighter fires, and moving a rider with a man on foot. */

import { at, counter, pill, radiusOf } from "../board/tokens";
import { h } from "../dom";
import type { Child } from "../dom";
import { clamp, distance, lengthOf, nearestAlong, partOf, pathData, pointAlong } from "../geometry";
import { MOVE, nameOf, placeOf, sideNumber, unitIn } from "../model";
import type { Point } from "../model";
import type { Planner } from "../play/planner";
import { act } from "../redraw";
import { picker } from "../shell";
import { percent, t, term } from "../words";
import type { Skirmish } from "./dbg";
import { COVER } from "./style";
import type { Desk } from "./style";

type Question = NonNullable<Skirmish["pending"]>;
type Opening = NonNullable<Question["windows"]>[number];

const [DEFENSIVE_FIRE, PAIRED_MOVE] = ["shooting/defensive-fire", "movement/paired-move"];

export function dbgDesk(planner: Planner): Desk {
  const question = (planner.view as unknown as Skirmish).pending;
  return question ? defending(planner, question) : pairing(planner);
}

function defending(planner: Planner, question: Question): Desk {
  const line = [question.origin, ...question.path] as Point[];
  const openings = (question.windows ?? []).filter(({ unit }) => planner.commands(unit));
  const shooters = [...new Set(openings.map(({ unit }) => unit))];
  const shots = new Map<string, { opening: Opening; at: number }>();
  const holding = new Set<string>();
  let inHand = shooters[0];

  /** Takes the nearest point that the shooter has a window on. */
  function aim(unit: string, along: number): void {
    const own = openings
      .filter((each) => each.unit === unit)
      .map((opening) => ({ opening, at: clamp(Math.round(along * 10) / 10, opening.from, opening.to) }));
    shots.set(unit, own.sort((one, other) => Math.abs(one.at - along) - Math.abs(other.at - along))[0]!);
    holding.delete(unit);
    inHand = unit;
  }

  for (const unit of shooters.toReversed()) {
    const [best] = openings
      .filter((each) => each.unit === unit)
      .sort((one, other) => other.hit_chance - one.hit_chance);
    shots.set(unit, { opening: best!, at: best!.from });
  }
  const firing = () => [...shots].filter(([unit]) => !holding.has(unit)).map(([, shot]) => shot);

  function row(unit: string): Child {
    const { opening, at } = shots.get(unit)!;
    const name = nameOf(unitIn(planner.view, unit) ?? { id: unit });
    const toggle = act(() => {
      if (!holding.delete(unit)) holding.add(unit);
      inHand = unit;
    });
    const slide = ({ target }: { target: HTMLInputElement }) => {
      const wanted = Number(target.value);
      const beyond = openings.filter((each) => each.unit === unit && each.from > at).map((each) => each.from);
      aim(unit, wanted);
      // A key's small step must be able to cross the gap between two windows.
      if (Math.abs(wanted - at) < 0.15 && shots.get(unit)!.at === at) {
        const behind = openings.filter((each) => each.unit === unit && each.to < at).map((each) => each.to);
        aim(unit, wanted > at ? (beyond[0] ?? at) : (behind.at(-1) ?? at));
      }
      target.value = String(shots.get(unit)!.at);
    };
    return h(
      "div.shooter",
      { key: unit, class: unit === inHand && "in-hand" },
      h(
        "label.row",
        null,
        h("input", { type: "checkbox", checked: !holding.has(unit), onchange: toggle }),
        h("b", null, name),
        h("small.grow", null, `${t("after", "après")} ${planner.length(at)} · ${term(COVER, opening.cover)}`),
        h("span.percent", null, chance(opening)),
      ),
      h("input", {
        type: "range",
        min: 0,
        max: lengthOf(line).toFixed(1),
        step: 0.1,
        value: at,
        "aria-label": t(`Where on the path ${name} fires`, `Où ${name} tire sur le trajet`),
        oninput: act(slide),
      }),
    );
  }

  const chance = ({ hit_chance }: Opening) => (typeof hit_chance === "number" ? percent(hit_chance) : "?");
  const fire = () =>
    planner.play({
      operation: DEFENSIVE_FIRE,
      body: {
        pending_id: question.id,
        shots: firing().map(({ opening: { unit, target }, at }) => ({ unit, target, at })),
      },
    });

  return {
    replaces: [DEFENSIVE_FIRE],
    isForTheSide: true,
    points: [...line, ...shooters.flatMap((id) => planner.units.filter((unit) => unit.id === id).map(placeOf))],

    panel: () => [
      h(
        "p.hint",
        null,
        t("Tap his path, or slide, to pick the moment. ", "Touchez son trajet, ou glissez, pour choisir l’instant. "),
        planner.cite("dbg.shot.defensive"),
      ),
      shooters.map(row),
    ],

    verdict: () => h("button.primary.grow", { disabled: !firing().length, onclick: fire }, t("Fire", "Tirer")),

    tapped(point, unit) {
      if (unit && shooters.includes(unit.id)) inHand = unit.id;
      else if (inHand && (!unit || unit.id === question.mover)) aim(inHand, nearestAlong(line, point));
      else return false;
      return true;
    },

    overlay(scale) {
      const mover = unitIn(planner.view, question.mover);
      const ghost =
        mover && counter(sideNumber(planner.view, mover.side), planner.style.iconOf(mover), radiusOf(mover, scale));
      return [
        h("path.way", { d: pathData(line) }),
        at(line.at(-1)!, scale, { class: "ghost" }, ghost),
        openings
          .filter(({ unit }) => unit === inHand)
          .map(({ from, to }) => h("path.window", { d: pathData(partOf(line, from, to)) })),
        firing().map(({ opening, at: along }) => {
          const [point, shooter] = [pointAlong(line, along), unitIn(planner.view, opening.unit)];
          const isInHand = opening.unit === inHand;
          return [
            shooter &&
              distance(placeOf(shooter), point) > 0 &&
              h("path.sight.open", { d: pathData([placeOf(shooter), point]) }),
            at(point, scale, { class: "aim" }, h("circle", { r: 7 }), isInHand && pill(chance(opening), -24, "odds")),
          ];
        }),
      ];
    },
  };
}

function pairing(planner: Planner): Desk {
  let companion = "";
  const companions = () => [
    ...new Set(
      planner.choices.filter(({ operation }) => operation === PAIRED_MOVE).map(({ body }) => body.companion as string),
    ),
  ];
  const change = (picked: string) => {
    companion = picked;
    planner.clear();
  };
  return {
    replaces: [PAIRED_MOVE],
    panel() {
      const others = companions().map((id): [string, string] => [
        id,
        t(`With ${nameOf(unitIn(planner.view, id)!)}`, `Avec ${nameOf(unitIn(planner.view, id)!)}`),
      ]);
      return (
        others.length > 0 &&
        picker(
          t("He moves", "Il se déplace"),
          [["", t("Alone", "Seul")], ...others],
          companions().includes(companion) ? companion : "",
          act(change),
        )
      );
    },
    moveAlong(unit, path) {
      const isPaired = companions().includes(companion);
      const body = { unit: unit.id, path, ...(isPaired ? { companion } : {}) };
      return {
        operation: isPaired ? PAIRED_MOVE : MOVE,
        body,
        verb: t("Move here", "Aller ici"),
        lines: [{ unit: unit.id, points: [placeOf(unit), ...path] }],
      };
    },
  };
}
