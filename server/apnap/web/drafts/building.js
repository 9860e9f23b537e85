/** Making a deck from a pool. */

import { cardRows, countOf } from "../cards/lists.js";
import { symbol } from "../cards/symbols.js";
import { askFirst } from "../ui/dialogs.js";
import { byTouch } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { button, mainButton, plural } from "../ui/widgets.js";
import { tally } from "./draft.js";
import { curve, laidOut, timer } from "./parts.js";

/**
 * @import { Counts, Face } from "../wire/records.js"
 * @import { Draft } from "./draft.js"
 */

const DECK_SIZE = 40;
/** @type {Record<string, string>} */
const BASICS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };
const COLORS = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green", C: "Colourless" };

/** @param {Counts} counts @param {(name: string) => boolean} wanted @returns {Counts} */
const only = (counts, wanted) => Object.fromEntries(Object.entries(counts).filter(([name]) => wanted(name)));

/** Each colour, then gold, then the colourless, then lands. @param {Face} face */
const shelf = ({ colors, types }) => (types.includes("Land") ? 7 : colors.length > 1 ? 5 : colors ? "WUBRG".indexOf(colors) : 6);

/** @param {Draft} draft */
export function isHandedIn({ main, deck }) {
  return countOf(deck) > 0 && countOf(main) === countOf(deck) && Object.keys(main).every((name) => main[name] === deck[name]);
}

/** @param {Draft} draft */
function poolSection(draft) {
  const { faces, main, colors } = draft;
  const owned = tally(draft.pool.filter((name) => !BASICS[name]));
  const shown = (/** @type {Face} */ face) => !colors || [...(face.colors || "C")].every((color) => colors.includes(color));
  const names = Object.keys(owned).filter((name) => shown(faces[name]))
    .sort((a, b) => shelf(faces[a]) - shelf(faces[b]) || faces[a].mana_value - faces[b].mana_value || a.localeCompare(b));
  const filter = (/** @type {[string, string]} */ [color, label]) => button(
    [symbol(color), h("span.unseen", null, `${label} `), countOf(only(owned, (name) => (faces[name].colors || "C") === color))],
    () => (draft.colors = colors.includes(color) ? colors.replace(color, "") : colors + color),
    { "aria-pressed": String(colors.includes(color)) });
  // A card stays in its place when it is used up, so that the next click lands where it was aimed.
  const card = (/** @type {string} */ name) => {
    const used = main[name] ?? 0;
    const onclick = () => draft.move(name, (draft.main[name] ?? 0) < owned[name] ? 1 : -owned[name]);
    const caption = owned[name] < 2 ? used > 0 && "In the deck" : used ? `${used} of ${owned[name]} in` : `${owned[name]} copies`;
    return laidOut(faces[name], { key: name, chosen: used > 0, onclick }, caption);
  };
  return h("section.card-pool", { "aria-label": "Pool" },
    h("div.color-filter", null, Object.entries(COLORS).map(filter),
      h("small", null, `${byTouch() ? "Tap" : "Click"} a card to put it in the deck, or to take it out.`)),
    h("div.spread-out", null, names.map(card)));
}

/** @param {Draft} draft */
function deckSection(draft) {
  const { faces, main } = draft;
  const picked = only(main, (name) => !BASICS[name]);
  const spells = countOf(only(main, (name) => !faces[name].types.includes("Land")));
  const suggest = () => draft.suggest({});
  const land = (/** @type {[string, string]} */ [name, color]) => h("div.land-count", null,
    button("+", () => draft.move(name, 1), { "aria-label": `One more ${name}` }),
    h("span", { title: name }, symbol(color), " ", h("b", null, main[name] ?? 0)),
    button("−", () => draft.move(name, -1), { "aria-label": `One fewer ${name}`, disabled: !main[name] }));
  return h("aside.draft-side", null, h("section.panel", { "aria-label": "Deck" },
    h("div.suggestions", null,
      button("Suggest a deck", spells && !isHandedIn(draft) ? () => askFirst("Replace your deck?", "The suggested deck takes the place of the cards that you have chosen.", "Replace it", suggest) : suggest),
      button("Suggest lands", () => draft.suggest(main), { disabled: !spells })),
    h("div.land-counts", null, Object.entries(BASICS).map(land)),
    countOf(picked) > 0 ? [curve(main, faces), cardRows(picked, faces, (name) => draft.move(name, -1))] : h("p.muted", null, "About 23 spells in two colours, and 17 lands, make a good deck.")));
}

/** On a narrow screen only `part`, the pool or the deck, is shown. @param {Draft} draft @param {string} part */
export function buildingScreen(draft, part) {
  const { main, faces } = draft;
  const size = countOf(main);
  const ofType = (/** @type {string} */ type) => countOf(only(main, (name) => faces[name].types.includes(type)));
  const done = isHandedIn(draft);
  return h("div.drafting.building", { "data-part": part },
    h("div.draft-bar", null,
      h("div.summary", null,
        h("h2", null, size < DECK_SIZE ? `${size} of ${DECK_SIZE} cards` : `${size} cards`),
        h("small", null, `${plural(ofType("Creature"), "creature")}, ${plural(ofType("Land"), "land")}`)),
      timer(draft),
      mainButton(done ? "Handed in" : "Hand in the deck", () => draft.handIn(), { disabled: done || size < DECK_SIZE })),
    poolSection(draft),
    deckSection(draft));
}
