/** Giving orders, and planning a whole formation's move or fire before it is played. */

import { h } from "../dom";
import { rounded } from "../geometry";
import type { Icon } from "../icons";
import { MOVE, nameOf, placeOf, unitIn } from "../model";
import type { Point } from "../model";
import type { Draft, Planner } from "../play/planner";
import { act } from "../redraw";
import { picker } from "../shell";
import { spelledOut, t, term } from "../words";
import type { Glossary } from "../words";
import type { Model, Skirmish } from "./epic";
import type { Desk } from "./style";

export const ORDERS: Glossary = {
  advance: ["Advance", "Avance"],
  charge: ["Charge", "Charge"],
  first_fire: ["First Fire", "Tir Appuyé"],
  fall_back: ["Fall Back", "Repli"],
};
const ON_FOOT: Icon = "helmet";
const [GIVE_ORDERS, FIRE] = ["actions/orders", "shooting/fire"];

export function formationOf(view: Skirmish, unit: { formation?: string | null } | undefined) {
  return unit?.formation && Object.hasOwn(view.formations, unit.formation)
    ? view.formations[unit.formation]
    : undefined;
}

export function epicDesk(planner: Planner): Desk {
  const { phase } = planner.view;
  if (phase === "orders") return ordering(planner);
  return phase === "movement" ? marching(planner) : phase.endsWith("_fire") ? firing(planner) : {};
}

const viewOf = (planner: Planner) => planner.view as unknown as Skirmish;

function selectedFormation(planner: Planner) {
  const formation = formationOf(viewOf(planner), planner.selected as Model | undefined);
  return formation?.to_act ? formation : undefined;
}

function ordering(planner: Planner): Desk {
  const picked = new Map<string, string>();
  /** A referee gives one side's orders at a time. */
  const due = () => {
    const waiting = Object.values(viewOf(planner).formations).filter(
      (each) => each.allowed_orders.length && each.units.every((id) => planner.commands(id)),
    );
    return waiting
      .filter((each) => each.side === waiting[0]?.side)
      .map((each) => ({ ...each, order: picked.get(each.id) ?? each.allowed_orders[0]! }));
  };
  const give = () =>
    planner.play({
      operation: GIVE_ORDERS,
      body: { side: due()[0]?.side, orders: due().map(({ id, order }) => ({ formation: id, order })) },
    });
  return {
    replaces: [GIVE_ORDERS],
    isForTheSide: true,
    panel: () => [
      h(
        "p.hint",
        null,
        t(
          "The enemy learns an order only when its formation acts. ",
          "L’ennemi n’apprend un ordre que lorsque sa formation agit. ",
        ),
        planner.cite("epic.orders"),
      ),
      due().map(({ id, units, allowed_orders, order }) =>
        picker(
          `${spelledOut(id)} (${units.length})`,
          allowed_orders.map((each) => [each, term(ORDERS, each)]),
          order,
          act((each) => picked.set(id, each)),
        ),
      ),
    ],
    verdict: () =>
      due().length > 0 && h("button.primary.grow", { onclick: give }, t("Give the orders", "Donner les ordres")),
  };
}

interface ModelMove {
  unit: string;
  path?: Point[];
  dismount?: boolean;
  crew_paths?: Point[][];
}

type Grip = "formation" | "model" | "crew";

function marching(planner: Planner): Desk {
  let grip: Grip = "formation";
  const moves = new Map<string, ModelMove>();
  const model = (id: string) => unitIn(viewOf(planner), id)!;

  /** The preview is of the last path, so the model in hand goes last. */
  function draft(last: string): Draft {
    const formation = formationOf(viewOf(planner), model(last));
    const listed = [...(formation?.units ?? []).filter((id) => id !== last), last]
      .flatMap((id) => moves.get(id) ?? [])
      .filter((move) => move.path || move.dismount);
    const lines = listed.flatMap(({ unit, path = [], dismount, crew_paths = [] }) => {
      const points = [placeOf(model(unit)), ...path];
      return [
        { unit, points, icon: dismount && !crew_paths.length ? ON_FOOT : undefined },
        ...crew_paths.map((walk) => ({ points: [points.at(-1)!, ...walk], icon: ON_FOOT })),
      ];
    });
    return {
      operation: MOVE,
      body: { formation: formation?.id, moves: listed },
      verb: t("Confirm the move", "Confirmer le mouvement"),
      lines,
      needsConfirming: true,
    };
  }

  const change = (unit: string, changes: Partial<ModelMove>) =>
    moves.set(unit, { unit, ...moves.get(unit), ...changes });

  /** Crewmen keep beside one another, a base apart. */
  function sendCrew(vehicle: Model, [x, y]: Point): void {
    const apart = ((viewOf(planner).options.infantry_base ?? 1) * 11) / 10;
    const crew = vehicle.crew ?? 0;
    change(vehicle.id, {
      crew_paths: Array.from({ length: crew }, (_, index) => [rounded([x, y + (index - (crew - 1) / 2) * apart])]),
    });
  }

  function toggleDismount(unit: string): void {
    const dismount = !moves.get(unit)?.dismount;
    change(unit, { dismount, crew_paths: undefined });
    if (!dismount && grip === "crew") grip = "model";
    planner.propose(draft(planner.selected?.id ?? unit));
  }

  return {
    cleared: () => {
      moves.clear();
      grip = grip === "crew" ? "formation" : grip;
    },

    moveAlong(unit, path) {
      const [x, y] = placeOf(unit);
      if (grip === "crew" && moves.get(unit.id)?.dismount) sendCrew(unit as Model, path.at(-1)!);
      else {
        for (const id of (grip === "formation" && formationOf(viewOf(planner), unit as Model)?.units) || [unit.id]) {
          const [ownX, ownY] = placeOf(model(id));
          if (id === unit.id || model(id).move_left)
            change(id, {
              path: path.map((point) => rounded([point[0] + ownX - x, point[1] + ownY - y])),
              crew_paths: undefined,
            });
        }
      }
      return draft(unit.id);
    },

    panel() {
      const members = selectedFormation(planner)?.units.map(model) ?? [];
      const riders = members.filter((each) => each.can_dismount);
      const grips: [Grip, string][] = [
        ["formation", t("Formation", "La formation")],
        ["model", t("One model", "Une figurine")],
      ];
      if (moves.get(planner.selected?.id ?? "")?.dismount) grips.push(["crew", t("Its crew", "Son équipage")]);
      return [
        members.some((each) => each.move_left) &&
          (members.length > 1 || grips.length > 2) &&
          picker(
            t("What you move", "Vous déplacez"),
            grips,
            grip,
            act((picked) => (grip = picked)),
          ),
        grip === "crew" &&
          h("p.hint", null, t("Tap where the crew walks to.", "Touchez l’endroit où l’équipage se rend.")),
        riders.length > 0 &&
          h(
            "fieldset.picker.several",
            null,
            h("legend", null, t("Then dismount ", "Puis pied à terre "), planner.cite("epic.dismount")),
            riders.map((rider) =>
              h(
                "label",
                { key: rider.id },
                h("input", {
                  type: "checkbox",
                  checked: moves.get(rider.id)?.dismount,
                  onchange: () => toggleDismount(rider.id),
                }),
                h("span", null, nameOf(rider)),
              ),
            ),
          ),
      ];
    },
  };
}

function firing(planner: Planner): Desk {
  const targets = new Map<string, string>();

  function aim(formation: { id: string; units: string[] }, unit: string, target: string): void {
    targets.set(unit, target);
    const shots = formation.units.flatMap((id) => (targets.get(id) ? [{ unit: id, target: targets.get(id)! }] : []));
    const sights = shots.map((shot): [string, string] => [shot.unit, shot.target]);
    planner.propose({
      operation: FIRE,
      body: { formation: formation.id, shots },
      verb: t("Fire", "Feu"),
      lines: [],
      sights,
      needsConfirming: true,
    });
  }

  return {
    cleared: () => targets.clear(),
    extras() {
      const formation = selectedFormation(planner);
      if (!formation || !planner.choices.length) return null;
      if (!planner.choices.some((choice) => planner.targetOf(choice))) {
        return h("p.hint", null, t("This formation has no target.", "Cette formation n’a pas de cible."));
      }
      const enemies = planner.units.filter((unit) => unit.side !== formation.side && !planner.isFallen(unit));
      const row = (id: string) =>
        h(
          "label.field",
          { key: id },
          nameOf(unitIn(planner.view, id)!),
          h(
            "select",
            {
              value: targets.get(id) ?? "",
              onchange: (event: Event) => aim(formation, id, (event.target as HTMLSelectElement).value),
            },
            h("option", { value: "" }, t("Holds fire", "Ne tire pas")),
            enemies.map((enemy) => h("option", { key: enemy.id, value: enemy.id }, nameOf(enemy))),
          ),
        );
      return h(
        "details",
        null,
        h("summary", null, t("Pick each model’s target", "Choisir la cible de chaque figurine")),
        h("div.fields", null, formation.units.map(row)),
      );
    },
  };
}
