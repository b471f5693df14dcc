/** How one game is shown and handled. Nothing here decides what is legal or likely: it reads the server's answers. */

import type { Choice } from "escarmouche";
import type { Child } from "../dom";
import type { Icon } from "../icons";
import type { Command, GameView, Odds, Point, Unit } from "../model";
import type { Draft, Planner } from "../play/planner";
import type { NewUnit } from "../server";
import type { Glossary } from "../words";

/** Something on the table that is not a unit. */
export interface Mark {
  kind: "goal" | "thing" | "danger";
  icon: Icon;
  label: string;
  position: number[];
  radius?: number | null;
  side?: string | null;
}

export interface Chance {
  label: string;
  chance: number | undefined;
}

/** A game's own controls. One lasts for a question or a phase, or until a command is played. */
export interface Desk {
  /** Shown above the choices. */
  panel?(): Child;
  /** The button that plays what the panel has made up. It is kept at hand. */
  verdict?(): Child;
  /** Shown among the other choices. */
  extras?(): Child;
  /** Drawn on the table, in its units. */
  overlay?(scale: number): Child;
  /** What the overlay needs to have on the screen. */
  points?: Point[];
  /** Operations that the panel stands in for, whose choices become mere suggestions. */
  replaces?: string[];
  /** Whether the panel is about the whole side, so that no unit need be picked. */
  isForTheSide?: boolean;
  /** Called when the plan in hand is given up. */
  cleared?(): void;
  /** The move that takes a unit along a path, where that is more than its own. */
  moveAlong?(unit: Unit, path: Point[]): Draft;
  /** True if the desk has dealt with a tap on the table. */
  tapped?(point: Point, unit: Unit | undefined): boolean;
}

export interface Field {
  /** Where the value goes in the body, with dots. */
  path: string;
  label: string;
  value: number | string | boolean;
  least?: number;
  most?: number;
  options?: Glossary;
  /** It may be left blank. */
  optional?: boolean;
}

export interface FieldGroup {
  legend: string;
  fields: Field[];
  /** What a profile of the catalogue puts in these fields, as a piece of the body. */
  fromProfile?(profile: NewUnit): object;
}

/** One form of the odds calculator. */
export interface Sum {
  operation: string;
  title: string;
  groups: FieldGroup[];
  /** What the body holds that the form does not ask. */
  fixed?: object;
  /** The members of the outcome to chart, with their titles. */
  charts: Record<string, string>;
}

export interface Style<Own extends Unit = Unit, Seen = GameView> {
  blurb(): string;
  turnName(): string;
  /** Of phases, statuses, and the values in odds. */
  terms: Glossary;
  /** The statuses of those who are out of the fight. */
  fallen: string[];
  /** The operations whose previews have odds. */
  rolled: string[];
  /** Whether a choice ends a go without doing anything. It is kept at hand. */
  isEnding(choice: Command): boolean;
  imports: string[];
  /** What a unit made from a profile needs besides. */
  enlisted?(profile: NewUnit): object;
  iconOf(unit: Partial<Own>): Icon;
  /** The share of its health that a unit has left, if the game counts it. */
  healthOf?(unit: Own): number | undefined;
  factsOf(unit: Own, view: Seen): [label: string, value: string][];
  tagsOf(unit: Own, view: Seen): string[];
  /** Whether it has had its go. */
  isSpent(unit: Own, view: Seen): boolean;
  /** Whether its side may pick it now, even if no choice names it. */
  isReady?(unit: Own, view: Seen): boolean;
  /** The ids of the units, in the order in which to list them. */
  order?(view: Seen): string[];
  marks(view: Seen): Mark[];
  /** What each side is playing for, by its id. */
  aimOf(side: string, view: Seen): string;
  /** What an open question asks. */
  question?(view: Seen): string;
  /** The unit that an open question is about, and the one that threatens it. */
  threat?(view: Seen): [from: string, to: string] | undefined;
  /** Where a choice is aimed at several units at once, the name of those that go with this one. */
  groupOf?(unit: Own, view: Seen): string | undefined;
  targetOf?(choice: Command | Choice): string | undefined;
  /** The first is the one to show where there is room for one. */
  chances(odds: Odds): Chance[];
  desk?(planner: Planner): Desk;
  sums(): Sum[];
}

export const COVER: Glossary = {
  none: ["No cover", "À découvert"],
  light: ["Light cover", "Couvert léger"],
  heavy: ["Heavy cover", "Couvert lourd"],
};

export const YES_OR_NO: Glossary = { true: ["Yes", "Oui"], false: ["No", "Non"] };

export const isTrue = (value: string) => value === "true";
export const isPositive = (value: string) => Number(value) > 0;

/** The fields of one member of the body, which has the shape of a profile. */
export function profiled(member: string, legend: string, fields: Field[]): FieldGroup {
  return {
    legend,
    fromProfile: (profile) => ({ [member]: profile }),
    fields: fields.map((field) => ({ ...field, path: `${member}.${field.path}` })),
  };
}
