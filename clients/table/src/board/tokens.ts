/** Units and markers, drawn in pixels round their own centre. Each side has a shape as well as a colour. */

import { classes, h } from "../dom";
import type { Child, Tag } from "../dom";
import type { Mark } from "../games/style";
import { ICONS } from "../icons";
import type { Icon } from "../icons";
import type { Unit } from "../model";

const SMALLEST = 8; // pixels of radius: a base that would be smaller is drawn larger than it is
const CORNERS = [0, 6, 4, 5, 3, 8, 4, 7];

export function radiusOf(unit: Pick<Unit, "base_diameter">, scale: number): number {
  return Math.max(SMALLEST, ((unit.base_diameter ?? 1) * scale) / 2);
}

function outline(side: number, radius: number, name: string): Tag {
  const corners = CORNERS[side];
  if (!corners) return h(`circle.${name}`, { r: radius });
  const points = Array.from({ length: corners }, (_, index) => {
    const angle = (2 * Math.PI * (index + (side === 6 ? 0.5 : 0))) / corners;
    return [Math.sin(angle), -Math.cos(angle)].map((share) => (share * radius * (1 + 0.6 / corners)).toFixed(2));
  });
  return h(`polygon.${name}`, { points: points.join(" ") });
}

function glyph(name: Icon, size: number): Tag {
  return h("path.glyph", { d: ICONS[name], transform: `scale(${size / 24}) translate(-12 -12)` });
}

export function counter(side: number, name: Icon, radius: number): Tag {
  return h(
    "g.counter",
    { class: `side-${side}` },
    h("g", { transform: `translate(0 ${radius / 7})` }, outline(side, radius, "foot")),
    outline(side, radius, "face"),
    glyph(name, radius * 1.35),
  );
}

/** A counter to put in a line of text. */
export function badge(side: number, name: Icon): Tag {
  return h("svg.badge", { viewBox: "-14 -14 28 29", "aria-hidden": true }, counter(side, name, 11.5));
}

/** Keeps pixels the same size whatever the zoom. */
export function at([x, y]: number[], scale: number, attributes: Tag["attributes"], ...content: Child[]): Tag {
  return h(
    "g",
    { ...attributes, style: `transform:translate(${x}px,${y}px)` },
    h("g", { transform: `scale(${1 / scale})` }, content),
  );
}

export function caption(text: string, y: number, x = 0): Tag {
  return h("text.caption", { x, y }, text.length > 22 ? `${text.slice(0, 21)}…` : text);
}

export function pill(text: string, y: number, kind: string): Tag {
  const width = text.length * 7.6 + 14;
  return h(
    "g.pill",
    { class: kind, transform: `translate(0 ${y})` },
    h("rect", { x: -width / 2, y: -10, width, height: 20, rx: 10 }),
    h("text", { y: 4.5 }, text),
  );
}

export function healthBar(share: number, radius: number): Child {
  const [width, y] = [Math.max(18, 2 * radius), radius + 4];
  return [
    h("rect.track", { x: -width / 2, y, width, height: 4, rx: 2 }),
    h("rect.health", {
      class: classes({ low: share < 0.5 }),
      x: -width / 2,
      y,
      width: width * share,
      height: 4,
      rx: 2,
    }),
  ];
}

export function markOf({ kind, icon, label, position, radius }: Mark, side: number, scale: number): Tag {
  const r = Math.max(10, (radius ?? 0) * scale);
  const ground =
    kind === "thing"
      ? h("rect", { x: -r, y: -r * 0.75, width: 2 * r, height: 1.5 * r, rx: r / 4 })
      : h("circle", { r });
  return at(
    position,
    scale,
    { class: `mark ${kind} side-${side}` },
    h("title", null, label),
    ground,
    glyph(icon, Math.min(kind === "thing" ? 44 : 26, r * 1.3)),
    r > 14 && caption(label, -r * (kind === "thing" ? 0.75 : 1) - 5),
  );
}
