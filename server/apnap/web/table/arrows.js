/** Arrows from spells to their targets, and from blockers to attackers. */

import { h, mount } from "../ui/dom.js";
import { FIRST_OBJECT } from "../wire/records.js";

/**
 * @import { Scene } from "./scene.js"
 * @typedef {{from: number, to: number, kind: "target" | "attack" | "block"}} Link
 */

const HEAD = 13;

/** @type {WeakMap<Element, ReturnType<typeof mount>>} */
const layers = new WeakMap();

/** An attack on a player needs no arrow: the attacker's badge says it. @param {Scene} scene */
function linksOf(scene) {
  /** @type {Link[]} */
  const links = [...(scene.control?.links() ?? [])];
  for (const { id: from, targets, blocking, attacking } of scene.view.objects.values()) {
    for (const to of targets) links.push({ from, to, kind: "target" });
    for (const to of blocking) links.push({ from, to, kind: "block" });
    if (attacking >= FIRST_OBJECT) links.push({ from, to: attacking, kind: "attack" });
  }
  return links.filter(({ kind, to }) => kind !== "attack" || to >= FIRST_OBJECT);
}

/** Where the line from a box's centre to another's leaves it. @param {DOMRect} box @param {DOMRect} other */
function edge(box, other) {
  const dx = other.x + other.width / 2 - box.x - box.width / 2;
  const dy = other.y + other.height / 2 - box.y - box.height / 2;
  const reach = 0.42 * Math.min(box.width / Math.abs(dx), box.height / Math.abs(dy), 1);
  return { x: box.x + box.width / 2 + dx * reach, y: box.y + box.height / 2 + dy * reach };
}

/** @param {DOMRect} from @param {DOMRect} to @param {string} kind */
function arrow(from, to, kind) {
  const [start, end] = [edge(from, to), edge(to, from)];
  const bend = { x: (start.x + end.x) / 2 + (start.y - end.y) / 8, y: (start.y + end.y) / 2 + (end.x - start.x) / 8 };
  const angle = Math.atan2(end.y - bend.y, end.x - bend.x);
  const back = (/** @type {number} */ turn) => `${end.x - HEAD * Math.cos(angle + turn)} ${end.y - HEAD * Math.sin(angle + turn)}`;
  return h("g", { class: [kind] },
    h("path.shaft", { d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${back(0)}` }),
    h("path.head", { d: `M${end.x} ${end.y}L${back(0.45)}L${back(-0.45)}z` }));
}

/** Drawn after the rest of the table, since it measures it. @param {Scene} scene */
export function arrows(scene) {
  const drawn = (/** @type {Element} */ layer) => {
    const show = layers.get(layer) ?? mount(layer);
    layers.set(layer, show);
    const find = (/** @type {number} */ ref) => document.querySelector(`:is(.board, .stack) [data-refs~="${ref}"]`);
    const pairs = new Set();
    show(linksOf(scene).map((link) => {
      const [from, to] = [find(link.from), find(link.to)];
      const pair = `${from?.getAttribute("data-refs")}>${to?.getAttribute("data-refs")}`;
      if (!from || !to || from === to || pairs.has(pair)) return null;
      pairs.add(pair);
      return arrow(from.getBoundingClientRect(), to.getBoundingClientRect(), link.kind);
    }));
  };
  return h("svg.arrows", { drawn, "aria-hidden": "true" });
}
