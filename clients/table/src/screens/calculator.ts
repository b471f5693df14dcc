/** The odds of one roll, for people who play at a real table. */

import { ProblemError } from "escarmouche";
import type { RulesetId, Schemas } from "escarmouche";
import { h } from "../dom";
import type { Child, Tag } from "../dom";
import { isKnown, STYLES } from "../games";
import type { Field, FieldGroup, Sum } from "../games/style";
import { cite } from "../play/rolls";
import { act, redraw } from "../redraw";
import { catalogue, client, explained, rulesets } from "../server";
import { page, picker } from "../shell";
import type { Screen } from "../shell";
import { language, percent, spelledOut, t, term } from "../words";
import { chart } from "./chart";

type Tree = Record<string, any>;

export class Calculator implements Screen {
  private operation: string | undefined;
  /** What the user has typed, by path. */
  private readonly given = new Map<string, string | boolean>();
  private asked = "";
  private isWaiting = false;
  private answer: { odds?: Schemas["Odds"]; fault?: string; rule?: string | null } = {};

  constructor(private readonly ruleset: RulesetId) {}

  draw(): Child {
    const sums = STYLES[this.ruleset].sums();
    const sum = sums.find(({ operation }) => operation === this.operation) ?? sums[0]!;
    const games = (rulesets() ?? [])
      .filter(({ id }) => isKnown(id))
      .map(({ id, name }): [string, string] => [id, name]);
    const pickSum = act((operation: string) => {
      [this.operation, this.answer] = [operation, {}];
      this.given.clear();
    });
    void this.ask(sum);
    return page(
      "odds",
      h("h1", null, t("Odds calculator", "Calculateur de chances")),
      h(
        "div.pickers",
        null,
        picker(t("Game", "Jeu"), games, this.ruleset, (id) => location.replace(`#/odds/${id}`)),
        picker(
          t("Roll", "Jet"),
          sums.map(({ operation, title }) => [operation, title]),
          sum.operation,
          pickSum,
        ),
      ),
      h(
        "div.sum",
        { key: this.ruleset + sum.operation, "aria-busy": this.isWaiting },
        this.results(sum),
        h(
          "div.stack",
          null,
          sum.groups.map((group) => this.group(group)),
        ),
      ),
    );
  }

  private results(sum: Sum): Child {
    const { odds, fault, rule } = this.answer;
    const style = STYLES[this.ruleset];
    const chances = odds ? style.chances(odds).filter(({ chance }) => chance !== undefined) : [];
    return [
      h(
        "div.headlines",
        { role: "status" },
        fault && h("p.fault", null, fault, " ", rule && cite(this.ruleset, rule)),
        chances.map(({ label, chance }) => h("p", null, h("b", null, percent(chance!)), ` ${label}`)),
      ),
      h(
        "div.box.charts",
        null,
        Object.entries(sum.charts).map(
          ([member, title]) => odds?.odds[member] && chart(title, odds.odds[member], odds.means[member], style.terms),
        ),
        h(
          "small",
          null,
          t("Exact: every way the dice can fall is counted.", "Exact : toutes les combinaisons de dés sont comptées."),
        ),
      ),
    ];
  }

  private group({ legend, fields, fromProfile }: FieldGroup): Tag {
    const profiles = catalogue(this.ruleset)?.profiles ?? [];
    const fill = ({ target }: { target: HTMLSelectElement }) => {
      const profile = profiles.find(({ id }) => id === target.value);
      if (!profile) return;
      const piece = fromProfile!(profile) as Tree;
      for (const { path, value, optional } of fields.filter((field) => field.path.split(".")[0]! in piece)) {
        const found = path.split(".").reduce<any>((tree, step) => tree?.[step], piece);
        this.given.set(path, typeof value === "boolean" ? Boolean(found) : String(found ?? (optional ? "" : value)));
      }
    };
    const presets =
      fromProfile &&
      h(
        "label.field",
        null,
        t("Profile", "Profil"),
        h(
          "select",
          { onchange: act(fill) },
          h("option", { value: "" }, "…"),
          profiles.map(({ id, name }) => h("option", { value: id }, name ?? spelledOut(id))),
        ),
      );
    return h(
      "fieldset.box",
      null,
      h("legend", null, legend),
      h(
        "div.fields",
        null,
        presets,
        fields.map((field) => this.field(field)),
      ),
    );
  }

  private field({ path, label, value: usual, least, most, options }: Field): Tag {
    const value = this.given.get(path) ?? usual;
    const oninput = act(({ target }: { target: HTMLInputElement }) =>
      this.given.set(path, target.type === "checkbox" ? target.checked : target.value),
    );
    if (typeof usual === "boolean")
      return h("label.field.flag", null, h("input", { type: "checkbox", name: path, checked: value, oninput }), label);
    if (options)
      return h(
        "label.field",
        null,
        label,
        h(
          "select",
          { name: path, value, oninput },
          Object.keys(options).map((option) => h("option", { value: option }, term(options, option))),
        ),
      );
    return h(
      "label.field",
      null,
      label,
      h("input", {
        name: path,
        type: typeof usual === "number" ? "number" : "text",
        min: least,
        max: most,
        step: most === undefined && "any",
        value,
        oninput,
      }),
    );
  }

  /** One call at a time. The drawing that follows it asks again if the form has changed since. */
  private async ask(sum: Sum): Promise<void> {
    const body: Tree = structuredClone(sum.fixed ?? {});
    for (const { path, value: usual, optional } of sum.groups.flatMap((group) => group.fields)) {
      const value = this.given.get(path) ?? usual;
      if (value === "" && optional) continue;
      if (value === "") return; // The user is still typing.
      const steps = path.split(".");
      steps.slice(0, -1).reduce((tree, step) => (tree[step] ??= {}), body)[steps.at(-1)!] =
        typeof usual === "number" ? Number(value) : value;
    }
    const question = JSON.stringify([sum.operation, body, language]);
    if (this.isWaiting || question === this.asked) return;
    [this.asked, this.isWaiting] = [question, true];
    try {
      this.answer = { odds: await client().request("POST", `/v1/${this.ruleset}/${sum.operation}/odds`, { body }) };
    } catch (error) {
      this.answer = { fault: explained(error), rule: error instanceof ProblemError ? error.problem.rule : undefined };
    }
    this.isWaiting = false;
    redraw();
  }
}
