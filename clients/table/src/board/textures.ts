/** The ground of each game, as patterns that every table on the page shares. They are drawn on a square of 100. */

import { h } from "../dom";
import type { Child, Tag } from "../dom";

const shape = (d: string, fill: string, stroke?: string, width = 1) => h("path", { d, fill, stroke, "stroke-width": width, "stroke-linejoin": "round", "stroke-linecap": "round" });
const lines = (d: string, stroke: string, width = 1) => shape(d, "none", stroke, width);
const wash = (fill: string) => h("rect", { width: 100, height: 100, fill });
const disc = (cx: number, cy: number, r: number, fill: string) => h("circle", { cx, cy, r, fill });

function crate(x: number, y: number, size: number, fill: string, edge: string): Child {
  return [shape(`M${x + 3} ${y + 4}h${size}v${size}h${-size}z`, "#0006"), shape(`M${x} ${y}h${size}v${size}h${-size}zl${size} ${size}m0 ${-size}l${-size} ${size}`, fill, edge, 2)];
}

function tree(x: number, y: number, r: number, dark: string, light: string): Child {
  return [disc(x + 2, y + 3, r, "#0005"), disc(x, y, r, dark), disc(x - r / 4, y - r / 4, r * 0.6, light)];
}

function rock(x: number, y: number, k: number, fill: string): Child {
  const outline = (dx: number, dy: number) => `M${x + dx - 9 * k} ${y + dy}l${4 * k} ${-8 * k}l${10 * k} ${-k}l${5 * k} ${9 * k}l${-5 * k} ${8 * k}l${-10 * k} ${-k}z`;
  return [shape(outline(2, 3), "#0005"), shape(outline(0, 0), fill, "#0006", 1.5), lines(`M${x - 5 * k} ${y - 2 * k}l${5 * k} ${-3 * k}`, "#fff5", 2)];
}

const tuft = (x: number, y: number) => `M${x} ${y}l-1 -2M${x + 1} ${y}v-3M${x + 2} ${y}l1 -2`;
const HATCH = "M-10 10l20 -20M-10 60l70 -70M-10 110l120 -120M40 110l70 -70M90 110l20 -20";
const rough = (colour: string) => lines("M10 25l10 -8l10 8M60 35l10 -8l10 8M30 75l10 -8l10 8M72 85l10 -8l10 8", colour, 3);

/** By game and kind: the side of one tile in the game's unit, and what is on it. */
const TILES: Record<string, Record<string, [number, ...Child[]]>> = {
  traveller: {
    floor: [3, wash("#28323f"), shape("M0 0h50v50H0zM50 50h50v50H50z", "#2b3644"), lines("M0 0H100M0 50H100M0 100H100M0 0V100M50 0V100M100 0V100", "#1d252f", 1.4), [6, 44, 56, 94].flatMap((x) => [6, 44, 56, 94].map((y) => disc(x, y, 0.9, "#3e4c5d")))],
    difficult: [1.5, wash("#8a744433"), rough("#c9a85f88")],
    light: [2, wash("#6b5a3655"), crate(7, 8, 32, "#8a6f42", "#54421f"), crate(56, 54, 34, "#7d6540", "#54421f"), disc(74, 26, 11, "#5d7484"), disc(74, 26, 6, "#42535f")],
    heavy: [1.5, wash("#20272f"), crate(4, 4, 41, "#74818f", "#3d4753"), crate(54, 4, 41, "#687583", "#3d4753"), crate(4, 54, 41, "#687583", "#3d4753"), crate(54, 54, 41, "#74818f", "#3d4753")],
    impassable: [1.2, wash("#0c0f14"), lines(HATCH, "#c9a22788", 12)],
    building: [1, wash("#3b4858"), lines("M0 0H100V100H0z", "#313c4a", 5)],
  },
  dbg: {
    floor: [20, wash("#55703f"), shape("M8 30q14 -22 38 -12t6 26t-44 -14M56 76q16 -16 32 -6t-2 20t-30 -14", "#597543"), lines([[12, 14], [63, 22], [38, 47], [85, 52], [17, 71], [52, 90], [88, 12], [72, 68]].map(([x, y]) => tuft(x!, y!)).join(""), "#74925a", 0.6)],
    difficult: [4, wash("#6d6238bb"), rough("#a6995f")],
    light: [8, wash("#3d5730"), tree(24, 24, 19, "#2f5a2b", "#43753a"), tree(73, 32, 16, "#376331", "#4f8342"), tree(36, 73, 17, "#376331", "#4a7d3e"), tree(79, 77, 14, "#2f5a2b", "#43753a")],
    heavy: [5, wash("#5c5f4d"), rock(26, 26, 2, "#9a9a8c"), rock(74, 44, 1.6, "#868779"), rock(38, 76, 1.7, "#8f9083")],
    impassable: [5, wash("#2d566e"), lines("M8 25q10 -9 20 0t20 0M50 72q10 -9 20 0t20 0", "#6fa3bd", 3)],
    building: [3, wash("#8b6c42"), lines("M0 0H100M0 33H100M0 66H100M30 0V33M70 33V66M45 66V100", "#684e2b", 3)],
  },
  epic: {
    floor: [20, wash("#6f5b45"), shape("M6 34q12 -26 40 -16t4 28t-44 -12M54 78q18 -18 34 -8t-2 22t-32 -14", "#745f48"), lines("M14 66l7 3l3 7m-3 -7l6 -3M68 22l6 5l8 -1m-8 1l-1 7", "#584634", 0.6), [[30, 12], [84, 48], [44, 58], [18, 90], [60, 44]].map(([x, y]) => disc(x!, y!, 0.7, "#8b765d"))],
    difficult: [3, wash("#4f3f2f99"), rough("#a88e6c")],
    light: [5, wash("#565234"), tree(24, 26, 16, "#5d6b35", "#77853f"), tree(73, 36, 13, "#55622f", "#6f7d3b"), tree(42, 75, 15, "#5d6b35", "#77853f")],
    heavy: [4, wash("#52473c"), rock(26, 26, 2, "#94897c"), rock(74, 44, 1.6, "#82776b"), rock(38, 76, 1.7, "#8b8073")],
    impassable: [2.5, wash("#2a221c"), lines(HATCH, "#4d4035", 10)],
    building: [2, wash("#7b7d80"), lines("M0 0H100V100H0z", "#63666a", 6)],
  },
};

export const textures: Tag = h(
  "svg.textures",
  { "aria-hidden": true },
  Object.entries(TILES).flatMap(([game, kinds]) =>
    Object.entries(kinds).map(([kind, [size, ...content]]) =>
      h("pattern", { id: `${game}-${kind}`, width: size, height: size, viewBox: "0 0 100 100", patternUnits: "userSpaceOnUse" }, content),
    ),
  ),
);
