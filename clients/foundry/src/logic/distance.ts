/** From a scene's pixels to the rules' metres. */

/** A token as its document has it: the top-left corner in pixels, the size in cells, the height in the grid's units. */
export interface Placed {
  x: number;
  y: number;
  width?: number;
  height?: number;
  elevation?: number;
}

export interface Grid {
  size: number;
  distance: number;
  units: string;
}

/** As in a game on the server, a character who fills one cell stands on a base a metre wide. */
const BASE_METRES = 1;
const METRES: [RegExp, number][] = [
  [/^(ft|feet|foot|pi|pieds?|['’])$/, 0.3048],
  [/^(yds?|yards?)$/, 0.9144],
  [/^(km|kilom.*)$/, 1000],
  [/^(mi|miles?)$/, 1609.344],
];

/** Between the edges of the bases, to the centimetre. Any unit that is not listed above is taken for metres. */
export function metresBetween(one: Placed, other: Placed, grid: Grid): number {
  const units = grid.units.trim().toLowerCase().replace(/\.$/, "");
  const unit = METRES.find(([name]) => name.test(units))?.[1] ?? 1;
  const cell = grid.distance * unit;
  const base = ({ x, y, width = 1, height = 1, elevation = 0 }: Placed) => ({
    x: (x / grid.size + width / 2) * cell,
    y: (y / grid.size + height / 2) * cell,
    z: elevation * unit,
    radius: (BASE_METRES + Math.max(0, Math.min(width, height) - 1) * cell) / 2,
  });
  const [a, b] = [base(one), base(other)];
  const gap = Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z) - a.radius - b.radius;
  return Math.round(Math.max(0, gap) * 100) / 100;
}
