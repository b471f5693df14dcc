/** Mouse, touch and keys on the table. A tap never plays: only Enter does, or a unit dragged clear of its place. */

import { between, distance } from "../../base/geometry";
import { placeOf } from "../../base/model";
import type { Point, Unit } from "../../base/model";
import { redraw } from "../../base/redraw";
import { radiusOf } from "../../drawing/tokens";
import type { Planner } from "../../play/planner";
import type { Camera } from "./camera";

const SLOP = 7; // pixels that a tap may wander
const FINGER = 20; // pixels from a unit's centre within which a touch is on it
const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Gestures {
  private readonly pointers = new Map<number, Point>();
  private press: { at: Point; unit: Unit | undefined; isOnTheGoal: boolean; hasMoved: boolean } | undefined;

  constructor(
    private readonly planner: Planner,
    private readonly camera: Camera,
  ) {}

  get isActive(): boolean {
    return this.pointers.size > 0;
  }

  readonly handlers = {
    onPointerDown: (event: PointerEvent) => {
      if (event.button) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const at = placeOn(event);
      this.pointers.set(event.pointerId, at);
      const isOnTheGoal = this.isOnTheGoal(at);
      const unit = this.unitAt(at, event.pointerType === "mouse" || isOnTheGoal ? 0 : FINGER);
      this.press = this.pointers.size === 1 ? { at, unit, isOnTheGoal, hasMoved: false } : undefined;
    },

    onPointerMove: (event: PointerEvent) => {
      const [before, now] = [this.pointers.get(event.pointerId), placeOn(event)];
      const { press, planner, camera } = this;
      if (!before || (press && !press.hasMoved && distance(press.at, now) < SLOP)) return;
      if (press && !press.hasMoved) {
        press.hasMoved = true;
        press.unit = press.isOnTheGoal ? planner.selected : planner.ready.find((unit) => unit.id === press.unit?.id);
        if (press.unit) planner.pick(press.unit);
      }
      if (press?.unit) planner.pointTo(camera.toTable(now));
      else this.slide(event.pointerId, before, now);
      this.pointers.set(event.pointerId, now);
      redraw();
    },

    onPointerUp: (event: PointerEvent) => {
      const { press } = this;
      this.release(event);
      if (press && !press.hasMoved) this.tap(press.at, press.unit);
      else if (press?.unit && !press.isOnTheGoal) this.drop(distance(press.at, placeOn(event)));
    },

    onPointerCancel: (event: PointerEvent) => this.release(event),

    // Even with `touch-action: none`, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),

    onWheel: (event: WheelEvent) => {
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15, placeOn(event));
    },

    onKeyDown: (event: KeyboardEvent) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.key(event)) return;
      event.preventDefault();
      redraw();
    },
  };

  zoomBy(factor: number, at?: Point): void {
    this.camera.isHeld = true;
    this.camera.zoomBy(factor, at);
    redraw();
  }

  private release({ pointerId }: PointerEvent): void {
    this.pointers.delete(pointerId);
    this.press = undefined;
    redraw();
  }

  private slide(pointer: number, before: Point, now: Point): void {
    const other = [...this.pointers].find(([id]) => id !== pointer)?.[1];
    const share = other ? 0.5 : 1;
    this.camera.isHeld = true;
    this.camera.pan([(now[0] - before[0]) * share, (now[1] - before[1]) * share]);
    if (other) this.camera.zoomBy(distance(now, other) / (distance(before, other) || 1), between(now, other, 0.5));
  }

  private tap(at: Point, unit: Unit | undefined): void {
    const { planner, camera } = this;
    const point = camera.toTable(at);
    if (planner.tool) return planner.tool.tapped(point, (FINGER * 0.7) / camera.scale);
    if (planner.awaited.length && planner.desk.tapped?.(point, unit)) return;
    if (unit) planner.pick(unit);
    else if (planner.mayMove) planner.pointTo(point);
  }

  /** A short drag may be a tap that slipped, so it only plans. */
  private drop(dragged: number): void {
    const { planner } = this;
    if (dragged < SLOP) planner.clear();
    else if (dragged > FINGER && !planner.draft?.sharedBy) void planner.confirm();
  }

  private isOnTheGoal(at: Point): boolean {
    const { goal } = this.planner;
    return Boolean(goal && distance(this.camera.toScreen(goal), at) < FINGER * 0.7);
  }

  /** The nearest, and one that stands rather than one that lies under it. */
  private unitAt(at: Point, least: number): Unit | undefined {
    const { planner, camera } = this;
    const apart = (unit: Unit) => distance(camera.toScreen(placeOf(unit)), at);
    const under = planner.units.filter((unit) => apart(unit) <= Math.max(least, radiusOf(unit, camera.scale) + 2));
    return under.sort(
      (one, other) => Number(planner.isFallen(one)) - Number(planner.isFallen(other)) || apart(one) - apart(other),
    )[0];
  }

  private key({ key, shiftKey, target }: KeyboardEvent): boolean {
    const { planner, camera } = this;
    const focused = planner.units.find((unit) => unit.id === (target as HTMLElement).dataset.unit);
    const arrow = ARROWS[key];
    if (arrow && focused && focused !== planner.selected && planner.ready.includes(focused)) planner.pick(focused);
    const { selected } = planner;
    if (arrow && selected && planner.mayMove) {
      const [[x, y], step] = [planner.goal ?? placeOf(selected), (selected.base_diameter ?? 1) / (shiftKey ? 10 : 2)];
      planner.pointTo([x + arrow[0] * step, y + arrow[1] * step]);
    } else if (arrow) {
      camera.isHeld = true;
      camera.pan([-40 * arrow[0], -40 * arrow[1]]);
    } else if (key === "Enter" && planner.draft && (!focused || focused === selected)) void planner.confirm();
    else if ((key === "Enter" || key === " ") && focused) planner.pick(focused);
    else if (key === "Escape") planner.clear();
    else if (key === "+" || key === "=" || key === "-") this.zoomBy(key === "-" ? 1 / 1.4 : 1.4);
    else return false;
    return true;
  }
}

function placeOn(event: MouseEvent): Point {
  const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
  return [event.clientX - left, event.clientY - top];
}
