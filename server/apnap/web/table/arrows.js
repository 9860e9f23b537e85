/** Arrows from spells to their targets, and from blockers to attackers. */

import { h, mount } from "../ui/dom.js";
import { FIRST_OBJECT } from "../wire/records.js";

/**
 * @import { Scene } from "./scene.js"
 * @typedef {{from: number, to: number, kind: "target" | "attack" | "block"}} Link
 */

const HEAD = 13;
const INSET = 7;
const BEND = 26;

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

/** The part of an element that its scrolling list leaves in view, or else the nearest edge of the list. @param {Element} element */
function boxOf(element) {
  const box = element.getBoundingClientRect();
  const frame = element.closest(".permanents, ol")?.getBoundingClientRect() ?? box;
  const within = (/** @type {number} */ y) => Math.max(frame.top, Math.min(frame.bottom, y));
  return { x: box.x + box.width / 2, left: box.left, top: within(box.top), bottom: within(box.bottom) };
}

/**
 * It comes straight down or up onto the middle of its target's edge, so that it cannot be taken
 * for one that points at a neighbour.
 * @param {Element} source @param {Element} target @param {string} kind
 */
function arrow(source, target, kind) {
  const [from, to] = [boxOf(source), boxOf(target)];
  const heading = to.bottom <= from.top || to.top < BEND ? -1 : 1;
  const tip = (heading > 0 ? to.top : to.bottom) + heading * INSET;
  const leaving = to.top >= from.bottom ? 1 : -1;
  const start = (leaving > 0 ? from.bottom : from.top) - leaving * INSET;
  const neck = tip - heading * HEAD;
  const bend = Math.max(BEND, Math.abs(tip - start) / 2);
  const fromSidebar = source.closest(".stack") && from.left > to.x;
  const middle = (from.top + from.bottom) / 2;
  const outset = fromSidebar ? `${from.left} ${middle}C${(from.left + to.x) / 2} ${middle}` : `${from.x} ${start}C${from.x} ${start + leaving * bend}`;
  return h("g", { class: [kind] },
    h("path.shaft", { d: `M${outset} ${to.x} ${neck - heading * bend} ${to.x} ${neck}` }),
    h("path.head", { d: `M${to.x} ${tip}L${to.x - HEAD / 2} ${neck}h${HEAD}z` }));
}

/** Drawn after the rest of the table, since it measures it. @param {Scene} scene */
export function arrows(scene) {
  const drawn = (/** @type {Element} */ layer) => {
    const show = layers.get(layer) ?? mount(layer);
    layers.set(layer, show);
    const find = (/** @type {number} */ ref) =>
      document.querySelector(`:is(.area, .stack) [data-refs~="${ref}"]`) ?? document.querySelector(`.rival[data-refs~="${ref}"]`);
    const pairs = new Set();
    show(linksOf(scene).map((link) => {
      const [from, to] = [find(link.from), find(link.to)];
      const pair = `${from?.getAttribute("data-refs")}>${to?.getAttribute("data-refs")}`;
      if (!from || !to || from === to || pairs.has(pair)) return null;
      pairs.add(pair);
      return arrow(from, to, link.kind);
    }));
  };
  return h("svg.arrows", { drawn, "aria-hidden": "true" });
}
