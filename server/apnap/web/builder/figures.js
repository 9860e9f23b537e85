/** What the deck adds up to: its legality, curve and colours, and a sample hand. */

import { costOf, landColors, tint } from "../cards/frames.js";
import { withRulings } from "../cards/rulings.js";
import { symbol } from "../cards/symbols.js";
import { findings } from "../lobby/editor.js";
import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { button, formatName, plural, sum } from "../ui/widgets.js";

/**
 * @import { Face } from "../wire/records.js"
 * @import { Work } from "./work.js"
 */

const VALUES = [0, 1, 2, 3, 4, 5, 6, 7];
const MOST_COPIES = 1000;

/** @param {Map<string, number>} counts @returns {[string, number][]} each copy's name and number */
const copiesOf = (counts) => [...counts].flatMap(([name, count]) =>
  Array.from({ length: Math.min(count, MOST_COPIES) }, (_, copy) => /** @type {[string, number]} */ ([name, copy])));

/** @param {Work} work */
function legality({ editor: { report, reported, text }, format }) {
  const fit = format === "freeform" ? "Ready to play" : `Legal in ${formatName(format)}`;
  const unfit = format === "freeform" ? "Not playable yet" : `Not legal in ${formatName(format)} yet`;
  return h("section", { "aria-label": "Legality", "aria-busy": String(reported !== text) },
    h("p.verdict", { class: [report?.playable ? "good" : report && "bad"] }, report?.playable ? fit : report ? unfit : "No cards yet"),
    report && findings(report));
}

/** @param {Face[]} spells */
function curve(spells) {
  const heights = VALUES.map((value) => spells.filter((face) => Math.min(face.mana_value, 7) === value).length);
  const names = VALUES.map((value) => (value < 7 ? String(value) : "7+"));
  const label = `Spells by mana value: ${heights.map((count, at) => `${count} at ${names[at]}`).join(", ")}`;
  return h("section", null,
    h("h3", null, "Curve ", spells.length > 0 && h("small", null, `average ${(sum(spells.map((face) => face.mana_value)) / spells.length).toFixed(2)}`)),
    h("div.curve", { role: "img", "aria-label": label }, heights.map((count, at) => h("div", null,
      h("span.bar", { style: { "--share": String(count / Math.max(4, ...heights)) } }, count > 0 && count),
      h("small", null, names[at])))));
}

/** @param {Face[]} spells @param {Face[]} lands */
function colors(spells, lands) {
  const pips = spells.flatMap((face) => face.cost.match(/[WUBRGC]/g) ?? []);
  const sources = lands.flatMap(landColors);
  const row = (/** @type {string} */ color) => {
    const [needed, made] = [pips, sources].map((all) => all.filter((one) => one === color).length);
    return needed > 0 && h("li", { key: color }, symbol(color),
      h("span.share", { style: { "--share": String(needed / pips.length), "--first": `var(--frame-${color})` } }),
      h("small", { class: [!made && "bad"] }, `${plural(needed, "symbol")}, ${plural(made, "land")}`));
  };
  return h("section", { "aria-label": "Colors of the deck" },
    h("h3", null, "Colors ", h("small", null, `${plural(spells.length, "spell")}, ${plural(lands.length, "land")}`)),
    h("ul.shares", null, [..."WUBRGC"].map(row)));
}

/** @param {Work} work @param {Map<string, number>} library */
function sampleHand(work, library) {
  const { shuffle } = work;
  const placed = copiesOf(library).map(([name, copy]) => {
    const key = `${copy} ${name}`;
    if (!shuffle.has(key)) shuffle.set(key, Math.random());
    return { name, key, place: shuffle.get(key) ?? 0 };
  });
  const hand = placed.sort((a, b) => a.place - b.place).slice(0, work.handSize);
  const deal = () => {
    shuffle.clear();
    work.handSize = 7;
  };
  return h("section.sample", { "aria-label": "Sample hand" },
    h("header", null, h("h3", null, "Sample hand"),
      button("Draw", () => work.handSize++, { class: ["quiet"], disabled: hand.length === placed.length }),
      button("New hand", deal, { class: ["quiet"], disabled: !hand.length })),
    hand.map(({ name, key }) => {
      const face = work.faceOf(name);
      return h("div.card-row", { key, ...(face && { ...peek(() => withRulings(face)), style: tint(face) }) }, h("span.card-name", null, name), face && costOf(face));
    }));
}

/** @param {Work} work */
export function figuresPanel(work) {
  const { Commander: leaders = new Map(), Deck: library = new Map() } = work.list ?? {};
  const faces = [...copiesOf(leaders), ...copiesOf(library)].flatMap(([name]) => work.faceOf(name) ?? []);
  const [spells, lands] = [false, true].map((land) => faces.filter((face) => face.types.includes("Land") === land));
  return h("section.panel.figures", { "aria-label": "Figures", tabindex: 0 }, legality(work), curve(spells), colors(spells, lands), sampleHand(work, library));
}
