/** The table in play. */

import { classes, h } from "../dom";
import type { Child, Tag } from "../dom";
import { distance } from "../geometry";
import { icon } from "../icons";
import type { Icon } from "../icons";
import { nameOf, placeOf, sideName, sideNumber, unitIn } from "../model";
import type { Point, Unit } from "../model";
import { targetsOf } from "../play/choices";
import type { Planner } from "../play/planner";
import { act, redraw } from "../redraw";
import { t, term } from "../words";
import { Camera } from "./camera";
import { Gestures } from "./gestures";
import { overUnits, underUnits } from "./plans";
import { terrainOf } from "./terrain";
import { at, caption, counter, healthBar, markOf, radiusOf } from "./tokens";

const EASY_BASE = 24; // pixels across: the camera closes in on a table whose bases would be much smaller
const LABEL_ROOM: Point = [70, 30];

export class Board {
  private readonly camera: Camera;
  private readonly gestures: Gestures;
  private readonly watcher: ResizeObserver;
  private framed = "";

  constructor(private readonly planner: Planner) {
    this.camera = new Camera(planner.view.table!);
    this.gestures = new Gestures(planner, this.camera);
    this.watcher = new ResizeObserver(([entry]) => {
      this.camera.size = [entry!.contentRect.width, entry!.contentRect.height];
      this.camera.pan([0, 0]);
      redraw();
    });
  }

  leave(): void {
    this.watcher.disconnect();
  }

  draw(picture: string | undefined, ...over: Child[]): Tag {
    const { camera, gestures } = this;
    this.followPlay();
    const tool = (name: Icon, label: string, onclick: () => void) => h("button.tool", { "aria-label": label, title: label, onclick }, icon(name));
    const showAll = act(() => {
      camera.isHeld = true;
      camera.showAll();
    });
    return h(
      "section.board",
      { made: (element: Element) => this.watcher.observe(element) },
      h("svg.table", { ...gestures.handlers, tabindex: 0, role: "application", "aria-label": t("The table. Arrow keys plan a move, and Enter plays it.", "La table. Les flèches préparent un mouvement, Entrée le joue.") }, camera.size[0] > 0 && this.world(picture)),
      h("div.zoom", null, tool("plus", t("Zoom in", "Agrandir"), () => gestures.zoomBy(1.5)), tool("minus", t("Zoom out", "Réduire"), () => gestures.zoomBy(1 / 1.5)), tool("fit", t("Show the whole table", "Voir toute la table"), showAll)),
      over,
    );
  }

  private world(picture: string | undefined): Tag {
    const { planner, camera } = this;
    const { view, style, units, selected, inspected } = planner;
    const { scale } = camera;
    const ready = new Set(planner.ready);
    const [fallen, standing] = [true, false].map((isFallen) => units.filter((unit) => planner.isFallen(unit) === isFallen)) as [Unit[], Unit[]];
    const isActing = (unit: Unit) => unit === selected || view.waiting_for.some((each) => each.unit === unit.id);
    const hasRoom = (unit: Unit) =>
      standing.every((other) => {
        const [x, y] = [0, 1].map((axis) => (placeOf(other)[axis]! - placeOf(unit)[axis]!) * scale) as Point;
        return other === unit || Math.abs(x) > LABEL_ROOM[0] || y < -14 || y > LABEL_ROOM[1] + 2 * radiusOf(other, scale);
      });
    const token = (unit: Unit) => this.token(unit, { acting: isActing(unit), ready: ready.has(unit), inspected: unit === inspected });
    const named = units.filter((unit) => unit === inspected || unit === selected || (!planner.isFallen(unit) && radiusOf(unit, scale) > 9 && hasRoom(unit)));
    return h(
      "g.world",
      { style: `transform:${camera.transform};--px:${1 / scale}px`, "data-scale": scale },
      terrainOf(view.table!, view.ruleset, scale, picture),
      style.marks(view).map((mark) => markOf(mark, sideNumber(view, mark.side), scale, true)),
      underUnits(planner),
      h("g", null, fallen.map(token)),
      h("g", null, standing.map(token)),
      h(
        "g.over",
        { "aria-hidden": true },
        named.map((unit) => at(placeOf(unit), scale, { key: unit.id, class: "slides" }, caption(nameOf(unit), radiusOf(unit, scale) + 21))),
        planner.awaited.length > 0 && planner.desk.overlay?.(scale),
        overUnits(planner, scale),
      ),
    );
  }

  private token(unit: Unit, states: { acting: boolean; ready: boolean; inspected: boolean }): Tag {
    const { view, style } = this.planner;
    const { scale } = this.camera;
    const [radius, fallen, health] = [radiusOf(unit, scale), this.planner.isFallen(unit), style.healthOf?.(unit)];
    const hidden = unit.visibility === "hidden";
    const label = [nameOf(unit), sideName(view, unit.side), term(style.terms, unit.status)].join(", ");
    const names = classes({ unit: true, slides: true, ...states, fallen, hidden, spent: !fallen && !states.acting && style.isSpent(unit, view) });
    return at(
      placeOf(unit),
      scale,
      { key: unit.id, class: names, "data-unit": unit.id, tabindex: fallen ? -1 : 0, role: "button", "aria-label": label },
      h("title", null, label),
      h("circle.ring", { r: radius * 1.1 + 4 }),
      counter(sideNumber(view, unit.side), fallen ? "fallen" : style.iconOf(unit), radius),
      !fallen && health !== undefined && health < 1 && healthBar(health, radius),
    );
  }

  /** On a small screen, frames whoever is to act with what he can reach and hit. */
  private followPlay(): void {
    const { planner, camera } = this;
    const { view, selected, inspected, reach, units } = planner;
    const turn = JSON.stringify([view.turn, view.phase, selected?.id]);
    const occasion = JSON.stringify([turn, view.version, inspected?.id, Boolean(reach), targetsOf(planner).length, camera.size, planner.session.log.length]);
    if (occasion === this.framed || !camera.size[0] || this.gestures.isActive || planner.draft) return;
    if (selected && !this.framed.startsWith(JSON.stringify([turn]).slice(0, -1))) camera.isHeld = false;
    this.framed = occasion;
    if (camera.isHeld || !units.length) return;
    const smallest = Math.min(...units.map((unit) => unit.base_diameter ?? 1));
    camera.showAll();
    if (smallest * camera.scale > EASY_BASE * 0.6) return;
    const threat = (view.pending && planner.style.threat?.(view)) || [];
    const concerned = [selected, inspected, ...targetsOf(planner).map(({ unit }) => unit), ...threat.map((id) => unitIn(view, id))].flatMap((unit) => (unit?.position ? [placeOf(unit)] : []));
    const around = (reach?.outline.flat() ?? []) as Point[];
    const all = units.filter((unit) => !planner.isFallen(unit)).map(placeOf);
    const nearest = selected && planner.units.filter((unit) => unit.side !== selected.side && !planner.isFallen(unit)).map(placeOf).sort((one, other) => distance(one, placeOf(selected)) - distance(other, placeOf(selected)))[0];
    const points = selected && !planner.isDeploying ? [...concerned, ...around, ...(planner.desk.points ?? []), ...(nearest && !around.length ? [nearest] : [])] : all;
    if (points.length) camera.frame(points, EASY_BASE / smallest);
  }
}
