/** A roll with its dice, and each modifier with the rule behind it. */

import type { Modifier, Roll, RulesetId } from "escarmouche";
import { show } from "../dialogs";
import { classes, h } from "../dom";
import type { Child, Tag } from "../dom";
import { icon } from "../icons";
import { catalogue } from "../server";
import { figure, signed, t, term } from "../words";
import type { Glossary } from "../words";

const SOURCES: Glossary = {
  published: ["Published rule", "Règle publiée"],
  reading: ["Our reading of the text", "Notre lecture du texte"],
  borrowed: ["Borrowed rule", "Règle empruntée"],
  house: ["House rule", "Règle maison"],
};
// The cells of a three by three square that each face fills.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export function die(face: number, sides = 6, isDropped = false): Tag {
  const pips = sides === 6 ? PIPS[face - 1] : undefined;
  return h(
    "svg.die",
    {
      viewBox: "0 0 24 24",
      role: "img",
      "aria-label": isDropped ? t(`${face}, dropped`, `${face}, écarté`) : face,
      class: classes({ dropped: isDropped }),
    },
    h("rect", { width: 24, height: 24, rx: 5 }),
    pips?.map((cell) => h("circle", { cx: 6.5 + (cell % 3) * 5.5, cy: 6.5 + Math.floor(cell / 3) * 5.5, r: 2.2 })) ??
      h("text", { x: 12, y: 17 }, face),
  );
}

export function diceOf({ faces, kept, sides }: Roll): Child {
  const left = [...(kept ?? faces)];
  return faces.map((face) => {
    const at = left.indexOf(face);
    if (at >= 0) left.splice(at, 1);
    return die(face, sides, at < 0);
  });
}

export function rollOf(roll: Roll, ruleset: RulesetId): Tag {
  const { label, multiplier, modifiers, total, target, success } = roll;
  const sum = modifiers.reduce((all, { value }) => all + value, 0);
  return h(
    "div.roll",
    null,
    h(
      "div.throw",
      null,
      h("span.purpose", null, label),
      diceOf(roll),
      h(
        "span",
        null,
        multiplier ? ` × ${multiplier}` : "",
        sum ? ` ${signed(sum)}` : "",
        " = ",
        h("b", null, figure(total)),
      ),
      typeof target === "number" && h("span.quiet", null, t(`needs ${target}`, `seuil ${target}`)),
      typeof success === "boolean" &&
        h(
          "span.verdict",
          {
            class: success ? "good" : "bad",
            role: "img",
            "aria-label": success ? t("Success", "Réussite") : t("Failure", "Échec"),
          },
          icon(success ? "tick" : "close"),
        ),
    ),
    modifiersOf(modifiers, ruleset),
  );
}

export function modifiersOf(modifiers: Modifier[], ruleset: RulesetId): Child {
  return (
    modifiers.length > 0 &&
    h(
      "div.chips",
      null,
      modifiers.map(({ rule, value, label }) => cite(ruleset, rule, [h("b", null, signed(value)), " ", label])),
    )
  );
}

/** A button that opens a rule's text. A house rule says so on its face. */
export function cite(ruleset: RulesetId, id: string, label?: Child): Tag | undefined {
  const rule = catalogue(ruleset)?.rules.find((each) => each.id === id);
  // A masked unit's modifiers are one sum, which cites no rule.
  if (!rule) return label ? h("span.chip", null, label) : undefined;
  const open = () =>
    show(term(SOURCES, rule.source), () => [
      h(
        "p.rule",
        null,
        rule.text.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part)),
      ),
      h("p.quiet", null, h("code", null, rule.id)),
    ]);
  return h(
    "button.chip",
    { type: "button", title: rule.text, "data-rule": id, onclick: open },
    label ?? t("See the rule", "Voir la règle"),
    rule.source === "house" && h("span.house", null, icon("house"), t("house rule", "règle maison")),
  );
}
