/** Elements described as values, and a page patched to match. A string only ever becomes text or an attribute. */

type Attributes = Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;
export type Child = Tag | string | number | false | null | undefined | Child[];

export interface Tag {
  name: string;
  attributes: Attributes;
  children: Child[];
}

interface Drawn {
  key: string;
  attributes: Attributes;
  children?: Child[];
}

const SVG = "http://www.w3.org/2000/svg";
const drawn = new WeakMap<Node, Drawn>();

/** `name` may carry classes, as in `button.primary`. `key` tells siblings apart, and `made` is given the new element. */
export function h(name: string, attributes?: Attributes | null, ...children: Child[]): Tag {
  const [tag = "div", ...classes] = name.split(".");
  const all = [...classes, attributes?.class].filter(Boolean).join(" ");
  return { name: tag, attributes: { ...attributes, class: all || undefined }, children };
}

/** The names whose value is true. */
export function classes(flags: Record<string, unknown>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** Elements are kept where they can be, and with them their focus, scrolling and transitions. */
export function patch(parent: Element, children: Child[]): void {
  const wanted = new Map(keyed(children, ""));
  const kept = new Map<string, ChildNode>();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key !== undefined && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(parent, key, child);
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") update(node as HTMLElement, child, !kept.has(key));
    else if (node.nodeValue !== child) node.nodeValue = child;
  }
}

function* keyed(children: Child[], within: string): Generator<[string, Tag | string]> {
  for (const [index, child] of children.entries()) {
    if (Array.isArray(child)) yield* keyed(child, `${within}${index}.`);
    else if (typeof child === "string" || typeof child === "number") yield [`${within}${index}`, String(child)];
    else if (child) yield [`${within}${child.name}:${child.attributes.key ?? `@${index}`}`, child];
  }
}

function create(parent: Element, key: string, child: Tag | string): ChildNode {
  let node;
  if (typeof child === "string") node = document.createTextNode(child);
  else if (child.name === "svg" || parent.namespaceURI === SVG) node = document.createElementNS(SVG, child.name);
  else node = document.createElement(child.name);
  drawn.set(node, { key, attributes: {} });
  return node;
}

function update(element: HTMLElement, { attributes, children }: Tag, isNew: boolean): void {
  const record = drawn.get(element)!;
  const before = record.attributes;
  if (record.children === children) return; // the very same description
  Object.assign(record, { attributes, children });
  patch(element, children); // first, so that a select has its options before its value
  for (const name of new Set([...Object.keys(before), ...Object.keys(attributes)])) {
    if (before[name] !== attributes[name]) assign(element, name, attributes[name]);
  }
  if (isNew && typeof attributes.made === "function") attributes.made(element);
}

function assign(element: HTMLElement, name: string, value: Attributes[string]): void {
  if (name === "key" || name === "made") return;
  if (name.startsWith("on")) Reflect.set(element, name, typeof value === "function" ? value : null);
  else if (name === "checked") Reflect.set(element, name, Boolean(value));
  else if (name === "style")
    element.style.cssText = String(value ?? ""); // The page's policy forbids the attribute.
  else if (name === "value") {
    if (String(Reflect.get(element, name)) !== String(value ?? "") || element.localName === "option")
      Reflect.set(element, name, value ?? "");
  } else if (name.startsWith("aria-") && typeof value === "boolean") element.setAttribute(name, String(value));
  else if (value === false || value === null || value === undefined) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : String(value));
}
