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
import { names } from "./names";
import { overUnits, underUnits } from "./plans";
import { terrainOf } from "./terrain";
import { at, counter, healthBar, markOf, radiusOf } from "./tokens";

const EASY_BASE = 24; // pixels across
const SMALL_SCREEN = 600;

export class Board {
  private readonly camera: Camera;
  private readonly gestures: Gestures;
  private readonly watcher: ResizeObserver;
  private framed = { go: "", moment: "" };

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
    const tool = (name: Icon, label: string, onclick: () => void) =>
      h("button.tool", { "aria-label": label, title: label, onclick }, icon(name));
    const showAll = act(() => {
      camera.isHeld = true;
      camera.showAll();
    });
    return h(
      "section.board",
      { made: (element: Element) => this.watcher.observe(element) },
      h(
        "svg.table",
        {
          ...gestures.handlers,
          tabindex: 0,
          role: "application",
          "aria-label": t(
            "The table. Arrow keys plan a move, and Enter plays it.",
            "La table. Les flèches préparent un mouvement, Entrée le joue.",
          ),
        },
        camera.size[0] > 0 && this.world(picture),
      ),
      h(
        "div.zoom",
        null,
        tool("plus", t("Zoom in", "Agrandir"), () => gestures.zoomBy(1.5)),
        tool("minus", t("Zoom out", "Réduire"), () => gestures.zoomBy(1 / 1.5)),
        tool("fit", t("Show the whole table", "Voir toute la table"), showAll),
      ),
      over,
    );
  }

  private world(picture: string | undefined): Tag {
    const { planner, camera } = this;
    const { view, style, units, selected, inspected } = planner;
    const { scale } = camera;
    const ready = new Set(planner.ready);
    const [fallen, standing] = [true, false].map((isFallen) =>
      units.filter((unit) => planner.isFallen(unit) === isFallen),
    ) as [Unit[], Unit[]];
    const isActing = (unit: Unit) => unit === selected || view.waiting_for.some((each) => each.unit === unit.id);
    const token = (unit: Unit) =>
      this.token(unit, { acting: isActing(unit), ready: ready.has(unit), inspected: unit === inspected });
    return h(
      "g.world",
      {
        class: classes({ slides: !camera.isHeld && !this.gestures.isActive }),
        style: `transform:${camera.transform};--px:${1 / scale}px`,
        "data-scale": scale,
      },
      terrainOf(view.table!, view.ruleset, scale, picture),
      style.marks(view).map((mark) => markOf(mark, sideNumber(view, mark.side), scale)),
      underUnits(planner),
      h("g", null, fallen.map(token)),
      h("g", null, standing.map(token)),
      h(
        "g.over",
        { "aria-hidden": true },
        names(standing, [inspected, selected], scale, [camera.toTable([0, 0])[0], camera.toTable(camera.size)[0]]),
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
    const kinds = classes({
      unit: true,
      slides: true,
      ...states,
      fallen,
      hidden,
      spent: !fallen && !states.acting && style.isSpent(unit, view),
    });
    return at(
      placeOf(unit),
      scale,
      {
        key: unit.id,
        class: kinds,
        "data-unit": unit.id,
        tabindex: fallen ? -1 : 0,
        role: "button",
        "aria-label": label,
      },
      h("title", null, label),
      h("circle.ring", { r: radius * 1.1 + 4 }),
      counter(sideNumber(view, unit.side), fallen ? "fallen" : style.iconOf(unit), radius),
      !fallen && health !== undefined && health < 1 && healthBar(health, radius),
    );
  }

  /** Where bases would be too small to handle, closes in on the play. It waits for the server, so as to move once. */
  private followPlay(): void {
    const { planner, camera } = this;
    const { view, selected, inspected } = planner;
    const points = pointsOfInterest(planner);
    const go = JSON.stringify([view.turn, view.phase, selected?.id]);
    const moment = JSON.stringify([go, view.version, inspected?.id, camera.size]);
    if (moment === this.framed.moment || !camera.size[0] || this.gestures.isActive || planner.draft || planner.isBusy)
      return;
    if (selected && go !== this.framed.go && !planner.isDeploying) camera.isHeld = false;
    this.framed = { go, moment };
    if (camera.isHeld || !points.length) return;
    const base = planner.units.reduce((sum, unit) => sum + (unit.base_diameter ?? 1), 0) / planner.units.length;
    camera.showAll();
    if (base * camera.scale < EASY_BASE / 2 || (camera.size[0] < SMALL_SCREEN && base * camera.scale < EASY_BASE))
      camera.frame(points, EASY_BASE / base);
  }
}

/** The unit in hand with what it can reach and hit, and its nearest enemy; or else everybody. */
function pointsOfInterest(planner: Planner): Point[] {
  const { view, selected, inspected, reach, desk } = planner;
  const standing = planner.units.filter((unit) => !planner.isFallen(unit));
  if (!selected || planner.isDeploying) return (planner.awaited.length > 0 && desk.points) || standing.map(placeOf);
  const apart = (unit: Unit) => distance(placeOf(unit), placeOf(selected));
  const [nearest] = standing
    .filter(({ side }) => side !== selected.side)
    .sort((one, other) => apart(one) - apart(other));
  const threat = (view.pending && planner.style.threat?.(view)) || [];
  const units = [
    selected,
    inspected,
    nearest,
    ...targetsOf(planner).map(({ unit }) => unit),
    ...threat.map((id) => unitIn(view, id)),
  ];
  return [
    ...units.flatMap((unit) => (unit?.position ? [placeOf(unit)] : [])),
    ...((reach?.outline.flat() ?? []) as Point[]),
  ];
}
