/** The deck's cards, by part and by type. */

import { costOf, tint } from "../cards/frames.js";
import { withRulings } from "../cards/rulings.js";
import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { button } from "../ui/widgets.js";
import { stepper, studyCard } from "./cards.js";
import { PARTS, sizeOf } from "./list.js";

/**
 * @import { Session } from "../session.js"
 * @import { Face } from "../wire/records.js"
 * @import { Part } from "./list.js"
 * @import { Work } from "./work.js"
 */

/** A card goes under the first of these that it is. */
const GROUPS = { Creature: "Creatures", Land: "Lands", Planeswalker: "Planeswalkers", Instant: "Instants", Sorcery: "Sorceries", Artifact: "Artifacts", Enchantment: "Enchantments" };
const ORDER = [...Object.values(GROUPS).filter((group) => group !== "Lands"), "Others", "Lands"];

/** @param {Face | undefined} face */
const groupOf = (face) => Object.entries(GROUPS).find(([type]) => face?.types.includes(type))?.[1] ?? "Others";

/** @param {Work} work @param {string} name */
function isAtFault({ editor: { report } }, name) {
  if (!report) return false;
  const named = (/** @type {string} */ problem) => [" is ", " (", " cannot "].some((next) => problem.startsWith(name + next)) || problem.includes(`copies of ${name}, and`);
  return Object.hasOwn(report.unknown, name) || Object.hasOwn(report.unsupported, name) || report.problems.some(named);
}

/** @param {Session} session @param {Work} work @param {Part} part @param {string} name */
function row(session, work, part, name) {
  const face = work.faceOf(name);
  const other = part === "Deck" ? "Sideboard" : "Deck";
  const move = () => work.change(name, { [part]: -1, [other]: 1 });
  return h("li.listed", { key: name, class: [isAtFault(work, name) && "bad"], style: face && tint(face), "data-name": name },
    stepper(work, name, part),
    h("button.named", { onclick: () => studyCard(session, work, name), ...(face && peek(() => withRulings(face))) }, h("span.card-name", null, name), face && costOf(face)),
    button("⇄", move, { class: ["quiet"], "aria-label": `Move one ${name} to the ${other.toLowerCase()}`, title: `Move one to the ${other.toLowerCase()}` }));
}

/** @param {Session} session @param {Work} work @param {Part} part @param {Map<string, number>} counts */
function partOfDeck(session, work, part, counts) {
  const value = (/** @type {string} */ name) => work.faceOf(name)?.mana_value ?? 0;
  const names = [...counts.keys()].sort((a, b) => value(a) - value(b) || a.localeCompare(b));
  const rows = (/** @type {string[]} */ some) => h("ul", null, some.map((name) => row(session, work, part, name)));
  const group = (/** @type {string} */ title) => {
    const members = names.filter((name) => groupOf(work.faceOf(name)) === title);
    const size = members.reduce((total, name) => total + (counts.get(name) ?? 0), 0);
    return size > 0 && h("div", { key: title }, h("h4", null, `${title} (${size})`), rows(members));
  };
  return h("section.part", { key: part, "aria-label": part }, h("h3", null, `${part} (${sizeOf(counts)})`), part === "Deck" ? ORDER.map(group) : rows(names));
}

/** @param {Session} session @param {Work} work */
export function deckPanel(session, work) {
  const { list } = work;
  const parts = list ? PARTS.filter((part) => list[part].size).map((part) => partOfDeck(session, work, part, list[part])) : [];
  return h("section.panel.contents", { "aria-label": "Cards in the deck" },
    parts.length ? parts : h("p.empty", null, list ? "Search for cards, and add them with a click." : "Reading the list…"));
}
