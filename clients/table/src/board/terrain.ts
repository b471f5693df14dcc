/** The table itself: ground, areas, walls and doors, in the game's unit. */

import { h } from "../dom";
import type { Tag } from "../dom";
import { COVER } from "../games/style";
import { between, pathData } from "../geometry";
import type { Point, Terrain } from "../model";
import { t, term } from "../words";
import type { Glossary } from "../words";

export const GROUNDS: Glossary = {
  open: ["Open ground", "Terrain dégagé"],
  difficult: ["Difficult ground", "Terrain difficile"],
  impassable: ["Impassable", "Infranchissable"],
  building: ["Building", "Bâtiment"],
};

type Area = NonNullable<Terrain["areas"]>[number];
type Door = NonNullable<Terrain["doors"]>[number];

const drawings = new WeakMap<Terrain, Record<"solid" | "low" | "screen", string>>();

/** A map may have ten thousand walls: each kind is one path, worked out once. */
function wallsOf(table: Terrain) {
  if (!drawings.has(table)) {
    const paths = { solid: "", low: "", screen: "" };
    for (const wall of table.walls ?? []) paths[wall.blocks_sight === false ? "low" : wall.blocks_move === false ? "screen" : "solid"] += pathData([wall.from, wall.to]);
    drawings.set(table, paths);
  }
  return drawings.get(table)!;
}

function areaOf({ polygon, ground = "open", cover = "none" }: Area, game: string): Tag {
  const kind = ground === "impassable" || ground === "building" || cover === "none" ? ground : cover;
  return h("path.area", { d: `${pathData(polygon)}z`, fill: kind === "open" ? "none" : `url(#${game}-${kind})` }, h("title", null, `${term(GROUNDS, ground)} · ${term(COVER, cover)}`));
}

/** An open door is drawn slid back into its posts, and a locked one barred. */
function doorOf({ id, from, to, open, locked }: Door): Tag {
  const ends = [from, to] as [Point, Point];
  const d = open ? pathData([from, between(...ends, 0.14)]) + pathData([between(...ends, 0.86), to]) : pathData(ends);
  const state = open ? t("open", "ouverte") : locked ? t("locked", "verrouillée") : t("shut", "fermée");
  return h("g", { key: id }, h("title", null, `${t("Door", "Porte")} ${id} · ${state}`), h("path.door-edge", { d }), h("path.door", { d }), locked && !open && h("path.lock", { d }));
}

/** `scale` is pixels to a unit, for the width of lines. */
export function terrainOf(table: Terrain, game: string, scale: number, picture?: string): Tag {
  const { width, height } = table;
  const { solid, low, screen } = wallsOf(table);
  const pixel = Math.min(1.6, Math.max(0.6, (scale * Math.max(width, height)) / 900)) / scale;
  return h(
    "g.terrain",
    { class: picture && "pictured", style: `--px:${pixel}px` },
    h("rect.ground", { width, height, fill: `url(#${game}-floor)` }),
    picture && h("image", { href: picture, width, height, preserveAspectRatio: "none" }),
    table.areas?.map((area) => areaOf(area, game)),
    h("path.wall-edge", { d: solid }),
    h("path.wall", { d: solid }),
    h("path.low-wall", { d: low }),
    h("path.screen", { d: screen }),
    table.doors?.map(doorOf),
  );
}
