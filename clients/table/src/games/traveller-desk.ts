/** Sharing out what a Leadership check gave, and calling a strike on any point. */

import { h } from "../dom";
import { nameOf, unitIn } from "../model";
import type { Planner } from "../play/planner";
import { act } from "../redraw";
import { t } from "../words";
import type { Desk } from "./style";
import type { Fight } from "./traveller";

const [ASSIGN, ORTILLERY] = ["actions/assign", "actions/ortillery"];

export function travellerDesk(planner: Planner): Desk {
  const question = (planner.view as unknown as Fight).pending;
  if (question?.kind === "reaction") {
    return {
      panel: () =>
        h(
          "p.hint",
          null,
          t(
            "The odds are the attacker’s. Reacting has a price. ",
            "Ce sont les chances de l’attaquant. Réagir a un prix. ",
          ),
          planner.cite("traveller.reaction"),
        ),
    };
  }
  return question?.count ? sharingOut(planner, question.id, question.count, question.units ?? []) : calling(planner);
}

function sharingOut(planner: Planner, questionId: string, count: number, among: string[]): Desk {
  const units: string[] = [];
  const row = (id: string) => {
    const name = nameOf(unitIn(planner.view, id) ?? { id });
    const given = units.filter((each) => each === id).length;
    return h(
      "div.row",
      { key: id },
      h("span.grow", null, name),
      h(
        "button",
        {
          "aria-label": t(`One less for ${name}`, `Un de moins pour ${name}`),
          disabled: !given,
          onclick: act(() => units.splice(units.indexOf(id), 1)),
        },
        "−",
      ),
      h("output", null, given),
      h(
        "button",
        {
          "aria-label": t(`One more for ${name}`, `Un de plus pour ${name}`),
          disabled: units.length >= count,
          onclick: act(() => units.push(id)),
        },
        "+",
      ),
    );
  };
  const place = () => planner.play({ operation: ASSIGN, body: { units, pending_id: questionId } });
  return {
    replaces: [ASSIGN],
    panel: () => among.map(row),
    verdict: () =>
      h(
        "button.primary.grow",
        { onclick: place },
        t(`Place ${units.length} of ${count}`, `En placer ${units.length} sur ${count}`),
      ),
  };
}

function calling(planner: Planner): Desk {
  let isPointing = false;
  const mayCall = () => planner.choices.some((choice) => choice.operation === ORTILLERY);
  return {
    replaces: [ORTILLERY],
    extras: () =>
      mayCall() &&
      h(
        "button.choice",
        { "aria-pressed": isPointing, onclick: act(() => (isPointing = !isPointing)) },
        isPointing
          ? t("Tap the point to strike", "Touchez le point à frapper")
          : t("Call an orbital strike…", "Demander une frappe orbitale…"),
      ),
    tapped(point) {
      if (!isPointing || !mayCall()) return false;
      isPointing = false;
      const body = { unit: planner.selected?.id, point };
      planner.propose({
        operation: ORTILLERY,
        body,
        verb: t("Call the strike", "Demander la frappe"),
        lines: [],
        spot: point,
      });
      return true;
    },
  };
}
