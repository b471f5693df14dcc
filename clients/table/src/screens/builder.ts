/** A battle from the user's own files: a map, and units for each side. */

import type { RulesetId } from "escarmouche";
import { miniature } from "../board/miniature";
import { badge } from "../board/tokens";
import { h } from "../dom";
import type { Child, Tag } from "../dom";
import { kindOf } from "../files";
import { STYLES } from "../games";
import { icon } from "../icons";
import { nameOf } from "../model";
import type { Terrain } from "../model";
import { pictureIn } from "../pictures";
import { act, redraw } from "../redraw";
import { catalogue, client, explained, rulesets } from "../server";
import type { NewGame, NewUnit } from "../server";
import { loading, page } from "../shell";
import type { Screen } from "../shell";
import { spelledOut, t } from "../words";
import { offerGame } from "./new-game";

type Side = NewGame["sides"][number];
type Imported = { table?: Terrain; units?: NewUnit[]; warnings: string[] };

const LONGEST_ID = 56; // with room for a suffix

export class Builder implements Screen {
  private map: { name: string; table: Terrain; picture?: Blob; address?: string } | undefined;
  private readonly sides: Side[] = [
    { id: "blue", name: t("Blue", "Bleus"), units: [] },
    { id: "orange", name: t("Orange", "Orange"), units: [] },
  ];
  private notes: { text: string; isFault: boolean }[] = [];
  private isReading = false;

  constructor(private readonly ruleset: RulesetId) {}

  leave(): void {
    if (this.map?.address) URL.revokeObjectURL(this.map.address);
  }

  draw(): Child {
    const { ruleset, map, sides } = this;
    const table = map?.table ?? catalogue(ruleset)?.scenarios[0]?.game.table;
    if (!table) return page("build", loading());
    const name = rulesets()?.find(({ id }) => id === ruleset)?.name ?? "";
    const isReady = sides.every(({ units }) => units.length) && !this.isReading;
    const play = () =>
      offerGame({
        ruleset,
        title: map?.name ?? name,
        sides,
        body: () => this.body(table),
        picture: map?.picture,
        isDeployedByHand: true,
      });
    return page(
      "build",
      h("h1", null, t(`Your own battle: ${name}`, `Votre bataille : ${name}`)),
      h(
        "div.workbench",
        { "aria-busy": this.isReading },
        h(
          "section.box.map",
          this.dropping(undefined),
          h("h2", null, map?.name ?? t("The map", "La carte")),
          miniature(ruleset, { table, sides: [] }, map?.address),
          this.filePicker(
            t("Drop or pick a map", "Déposez ou choisissez une carte"),
            t(
              "Universal VTT (.dd2vtt, .uvtt) or a Foundry scene. Without one, you play on this table.",
              "Universal VTT (.dd2vtt, .uvtt) ou scène Foundry. Sinon, vous jouez sur cette table.",
            ),
            undefined,
          ),
        ),
        sides.map((side, index) => this.sideBox(side, index)),
      ),
      h(
        "ul.notes",
        { role: "status" },
        this.notes.map(({ text, isFault }) => h("li", { class: isFault ? "fault" : "hint" }, text)),
      ),
      h(
        "div.row.go",
        null,
        h("button.primary", { disabled: !isReady, onclick: play }, t("Set the table", "Dresser la table")),
        !isReady && h("span.quiet", null, t("Each side needs a unit.", "Il faut une unité dans chaque camp.")),
      ),
    );
  }

  private sideBox(side: Side, index: number): Tag {
    const style = STYLES[this.ruleset];
    const profiles = catalogue(this.ruleset)?.profiles ?? [];
    const add = ({ target }: { target: HTMLSelectElement }) => {
      const profile = profiles.find(({ id }) => id === target.value);
      if (profile)
        this.enlist(side, [
          {
            id: profile.id,
            profile: profile.id,
            name: profile.name ?? spelledOut(profile.id),
            ...style.enlisted?.(profile),
          },
        ]);
      target.value = "";
    };
    const row = (unit: NewUnit) =>
      h(
        "li.row",
        { key: unit.id },
        badge(index, style.iconOf({ ...profiles.find(({ id }) => id === unit.profile), ...unit })),
        h("span.grow", null, nameOf(unit)),
        h(
          "button.tool",
          {
            "aria-label": t(`Remove ${nameOf(unit)}`, `Retirer ${nameOf(unit)}`),
            onclick: act(() => side.units.splice(side.units.indexOf(unit), 1)),
          },
          icon("close"),
        ),
      );
    const rename = ({ target }: { target: HTMLInputElement }) => (side.name = target.value.trim() || side.id);
    const takes = style.imports.includes("actor")
      ? t("A CSV roster, or Foundry actors.", "Une liste CSV, ou des acteurs Foundry.")
      : t("A CSV roster.", "Une liste CSV.");
    return h(
      "section.box",
      { key: side.id, "data-side": side.id, ...this.dropping(side) },
      h(
        "label.row",
        null,
        badge(index, "flag"),
        h("input.grow", {
          value: side.name,
          maxlength: 60,
          "aria-label": t("The side’s name", "Nom du camp"),
          onchange: rename,
        }),
      ),
      h("ul.enlisted", null, side.units.map(row)),
      h(
        "select",
        { "aria-label": t("Add a unit", "Ajouter une unité"), onchange: act(add) },
        h("option", { value: "" }, t("Add a ready-made unit…", "Ajouter une unité toute faite…")),
        profiles.map(({ id, name }) => h("option", { value: id }, name ?? spelledOut(id))),
      ),
      this.filePicker(t("Drop or pick units", "Déposez ou choisissez des unités"), takes, side),
    );
  }

  private dropping(side: Side | undefined): Tag["attributes"] {
    return {
      ondragover: (event: DragEvent) => event.preventDefault(),
      ondrop: (event: DragEvent) => {
        event.preventDefault();
        void this.read([...(event.dataTransfer?.files ?? [])], side);
      },
    };
  }

  private filePicker(label: string, detail: string, side: Side | undefined): Tag {
    const picked = ({ target }: { target: HTMLInputElement }) => {
      void this.read([...(target.files ?? [])], side);
      target.value = "";
    };
    return h(
      "label.drop",
      null,
      icon("upload"),
      h("b", null, label),
      h("small", null, detail),
      h("input.unseen", { type: "file", multiple: true, onchange: picked }),
    );
  }

  private async read(files: File[], side: Side | undefined): Promise<void> {
    [this.notes, this.isReading] = [[], true];
    redraw();
    for (const file of files) {
      const note = (text: string, isFault = false) => this.notes.push({ text: `${file.name}: ${text}`, isFault });
      try {
        const kind = await kindOf(file);
        if (!STYLES[this.ruleset].imports.includes(kind)) {
          note(
            t(
              "This game takes maps, Foundry scenes and CSV rosters.",
              "Ce jeu accepte les cartes, les scènes Foundry et les listes CSV.",
            ),
            true,
          );
          continue;
        }
        const { table, units, warnings } = (await client()
          .ruleset(this.ruleset)
          .importFile(kind as "map", file)) as Imported;
        if (table) await this.useMap(file, table);
        else this.enlist(side ?? this.sides.find((each) => !each.units.length) ?? this.sides[0]!, units ?? []);
        if (table && units?.length)
          note(
            t(
              "The scene’s tokens have no statistics, and are left out.",
              "Les pions de la scène n’ont pas de profil, et sont laissés de côté.",
            ),
          );
        for (const warning of warnings) note(warning);
      } catch (error) {
        note(explained(error), true);
      }
    }
    this.isReading = false;
    redraw();
  }

  private async useMap(file: File, table: Terrain): Promise<void> {
    const picture = await pictureIn(file);
    this.leave();
    this.map = {
      name: spelledOut(file.name.replace(/\.[^.]*$/, "")),
      table,
      picture,
      address: picture && URL.createObjectURL(picture),
    };
  }

  /** Ids, and formations, may not repeat from one file or side to another. */
  private enlist(side: Side, units: NewUnit[]): void {
    const foreign = new Set(
      this.sides.flatMap((each) => (each === side ? [] : each.units.map((unit) => unit.formation))),
    );
    for (const unit of units) {
      const taken = new Set(this.sides.flatMap((each) => each.units.map(({ id }) => id)));
      let [id, number] = [unit.id, 1];
      while (taken.has(id)) id = `${unit.id.slice(0, LONGEST_ID)}-${++number}`;
      const isTwin = this.sides.some((each) => each.units.some(({ name }) => name === unit.name));
      const formation =
        typeof unit.formation === "string" && foreign.has(unit.formation)
          ? { formation: `${side.id}-${unit.formation.slice(0, LONGEST_ID)}` }
          : {};
      side.units.push({
        ...unit,
        ...formation,
        id,
        name: unit.name && isTwin && number > 1 ? `${unit.name} ${number}` : unit.name,
      });
    }
  }

  private async body(table: Terrain): Promise<NewGame> {
    const { sides } = this;
    const { positions } = await client().request<{ positions: Record<string, number[]> }>(
      "POST",
      `/v1/${this.ruleset}/line-up`,
      { body: { table, sides } },
    );
    return {
      table,
      sides: sides.map((side) => ({
        ...side,
        units: side.units.map((unit) => ({ ...unit, position: positions[unit.id] })),
      })),
    };
  }
}
