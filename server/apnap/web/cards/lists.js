/** A deck as a list of names, by type. */

import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { sum } from "../ui/widgets.js";
import { costOf, tint } from "./frames.js";
import { withRulings } from "./rulings.js";

/** @import { Counts, Face } from "../wire/records.js" */

/** @param {Counts} counts */
export const countOf = (counts) => sum(Object.values(counts));

/** @param {Face | undefined} face */
function groupOf(face) {
  if (!face) return "Not playable";
  return face.types.includes("Creature") ? "Creatures" : face.types.includes("Land") ? "Lands" : "Spells";
}

/**
 * @param {Counts} counts @param {Record<string, Face>} faces
 * @param {(name: string, event: MouseEvent) => unknown} [clicked]
 */
export function cardRows(counts, faces, clicked) {
  const value = (/** @type {string} */ name) => faces[name]?.mana_value ?? 0;
  const names = Object.keys(counts).filter((name) => counts[name]).sort((a, b) => value(a) - value(b) || a.localeCompare(b));
  const row = (/** @type {string} */ name) => {
    const face = faces[name];
    const onclick = clicked && ((/** @type {MouseEvent} */ event) => clicked(name, event));
    return h(clicked ? "button.card-row" : "div.card-row", { key: name, onclick, ...(face && { ...peek(() => withRulings(face)), style: tint(face) }) },
      h("b", null, counts[name]), h("span.card-name", null, name), face && costOf(face));
  };
  return h("div.card-rows", null, ["Not playable", "Creatures", "Spells", "Lands"].map((group) => {
    const members = names.filter((name) => groupOf(faces[name]) === group);
    return members.length > 0 && h("div.group", { key: group }, h("h4", null, `${group} (${sum(members.map((name) => counts[name]))})`), members.map(row));
  }));
}
