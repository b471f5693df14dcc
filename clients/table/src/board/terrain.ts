/** The table itself: ground, areas, walls and doors, in the game's unit. */

import { h } from "../dom";
import type { Child, Tag } from "../dom";
import { COVER } from "../games/style";
import { between, encloses, pathData } from "../geometry";
import type { Point, Terrain } from "../model";
import { t, term } from "../words";
import type { Glossary } from "../words";
import { propSpacing } from "./textures";

export const GROUNDS: Glossary = {
  open: ["Open ground", "Terrain dégagé"],
  difficult: ["Difficult ground", "Terrain difficile"],
  impassable: ["Impassable", "Infranchissable"],
  building: ["Building", "Bâtiment"],
};

type Area = NonNullable<Terrain["areas"]>[number];
type Door = NonNullable<Terrain["doors"]>[number];

const MOST_PROPS = 600;
const drawings = new WeakMap<Terrain, Child>();

/** A map may have ten thousand walls: each kind is one path, and the whole is worked out once. */
function fixturesOf(table: Terrain, game: string): Child {
  if (!drawings.has(table)) {
    const paths = { solid: "", low: "", screen: "" };
    for (const wall of table.walls ?? [])
      paths[wall.blocks_sight === false ? "low" : wall.blocks_move === false ? "screen" : "solid"] += pathData([
        wall.from,
        wall.to,
      ]);
    const areas = table.areas?.map((area, _, all) => areaOf(area, game, MOST_PROPS / all.length));
    const walls = [
      h("path.wall-edge", { d: paths.solid }),
      h("path.wall", { d: paths.solid }),
      h("path.low-wall", { d: paths.low }),
      h("path.screen", { d: paths.screen }),
    ];
    drawings.set(table, h("g", null, areas, walls, table.doors?.map(doorOf)));
  }
  return drawings.get(table);
}

export function areaOf({ polygon, ground = "open", cover = "none" }: Area, game: string, mostProps: number): Tag {
  const kind = ground === "impassable" || ground === "building" || cover === "none" ? ground : cover;
  return h(
    "g",
    null,
    h("title", null, `${term(GROUNDS, ground)} · ${term(COVER, cover)}`),
    h("path.area", { d: `${pathData(polygon)}z`, fill: kind === "open" ? "none" : `url(#${game}-${kind})` }),
    propsIn(polygon as Point[], game, kind, mostProps),
  );
}

/** Trees, rocks or crates, on a grid that fits the area. Only crates are left in straight rows. */
function propsIn(polygon: Point[], game: string, kind: string, most: number): Child {
  const usual = propSpacing(game, kind);
  if (!usual) return null;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = polygon.map((point) => point[axis]!);
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  }) as [Point, Point];
  const spacing = Math.max(usual, Math.sqrt((width * height) / most), Math.max(width, height) / most);
  const [columns, rows] = [width, height].map((span) => Math.max(1, Math.floor(span / spacing + 0.25))) as Point;
  return Array.from({ length: columns * rows }, (_, index) => {
    const [across, down] = [12.99, 78.23].map((odd) =>
      game === "traveller" ? 0 : Math.sin((index + left) * odd) * 0.17,
    ) as Point;
    const [x, y] = [
      left + ((index % columns) + 0.5 + across) * (width / columns),
      top + (Math.floor(index / columns) + 0.5 + down) * (height / rows),
    ];
    return encloses(polygon, [x, y]) && h("use", { href: `#${game}-${kind}-${index % 3 === 1 ? 1 : 0}`, x, y });
  });
}

/** An open door is drawn slid back into its posts, and a locked one barred. */
function doorOf({ id, from, to, open, locked }: Door): Tag {
  const ends = [from, to] as [Point, Point];
  const d = open ? pathData([from, between(...ends, 0.14)]) + pathData([between(...ends, 0.86), to]) : pathData(ends);
  const state = open ? t("open", "ouverte") : locked ? t("locked", "verrouillée") : t("shut", "fermée");
  return h(
    "g",
    { key: id },
    h("title", null, `${t("Door", "Porte")} ${id} · ${state}`),
    h("path.door-edge", { d }),
    h("path.door", { d }),
    locked && !open && h("path.lock", { d }),
  );
}

/** `scale` is pixels to a unit, for the width of lines. */
export function terrainOf(table: Terrain, game: string, scale: number, picture?: string): Tag {
  const { width, height } = table;
  const pixel = Math.min(1.6, Math.max(0.6, (scale * Math.max(width, height)) / 900)) / scale;
  return h(
    "g.terrain",
    { class: picture && "pictured", style: `--px:${pixel}px` },
    h("rect.ground", { width, height, fill: `url(#${game}-floor)` }),
    picture && h("image", { href: picture, width, height, preserveAspectRatio: "none" }),
    fixturesOf(table, game),
  );
}
