/** The search box, its filters and what they find. */

import { costOf, tint, typeLine } from "../cards/frames.js";
import { withRulings } from "../cards/rulings.js";
import { glyph, symbol, withSymbols } from "../cards/symbols.js";
import { onPhone } from "../ui/device.js";
import { openDialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { button, capital, checkBox, dropDown, field, formatName, plural, textBox } from "../ui/widgets.js";
import { Refusal } from "../wire/connection.js";
import { findCards, foundCard, studyCard, takesCommanders } from "./cards.js";

/**
 * @import { Session } from "../session.js"
 * @import { Found, Work } from "./work.js"
 */

const PAGE = 40;
const TYPING_PAUSE_MS = 120;
const RETRY_MS = 1000;
const COLORS = { W: "White", U: "Blue", B: "Black", R: "Red", G: "Green", C: "Colorless" };
const TYPES = ["Creature", "Instant", "Sorcery", "Artifact", "Enchantment", "Planeswalker", "Battle", "Land"];
/** @type {[string, string][]} */
const SYNTAX = [
  ["goblin guide", "Words of the name"], ['o:"draw a card"', "Rules text; ~ is the card itself"], ["t:legendary t:elf", "Types"],
  ["c:rg  c=u  c<=esper  c:m", "Colors"], ["id:simic", "Fits that commander"], ["mv<=2  pow>=4  tou>pow", "Numbers"],
  ["m:2ww", "Symbols in the cost"], ["kw:flying", "Has the keyword"], ["f:pauper  banned:modern", "Format"], ["s:dom", "Set"],
  ["is:commander  is:mdfc  is:playable", "Kinds of card"], ["(t:elf or t:goblin) -c:r", "Either, and not"],
];

const form = { text: "", colors: "", type: "", cost: "", set: "", order: "", fitting: true };
/** `asked` is the latest query, and `query` the one that the cards are for. */
let results = { query: "", total: 0, cards: /** @type {Found[]} */ ([]) };
let asked = /** @type {string | null} */ (null);
let filtersOpen = false;
let problem = "";
let timer = 0;

/** The server's cards may have changed. */
export const searchAgain = () => void (asked = null);

/** @param {Session} session @param {Work} work */
function fittingTerms(session, work) {
  const leaders = [...(work.list?.Commander.keys() ?? [])].map((name) => foundCard(session, name));
  const identity = leaders.length && leaders.every(Boolean) && `id<=${leaders.map((leader) => leader?.identity ?? "").join("") || "c"}`;
  return [`f:${work.format}`, identity];
}

/** @param {Session} session @param {Work} work */
function queryOf(session, work) {
  const hues = form.colors.replace("C", "");
  const colors = form.colors && `c<=${hues || "c"}${form.colors.includes("C") ? "" : " -c:c"}`;
  const set = form.set.replace(/\W/g, "");
  const terms = [...(form.fitting ? fittingTerms(session, work) : []), colors, form.type, form.cost, set && `s:${set}`, form.order];
  return `${terms.filter(Boolean).join(" ")} (${form.text}`; // the server closes it, after any quote that is still open
}

/** @param {Session} session @param {string} query @param {Found[]} before */
async function search(session, query, before = []) {
  try {
    const { total, cards } = await findCards(session, query, before.length, PAGE);
    if (query === asked) [results, problem] = [{ query, total, cards: [...before, ...cards] }, ""];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (query === asked) problem = error.message;
    if (error.code !== "malformed") timer = setTimeout(() => query === asked && search(session, query, before), RETRY_MS);
  }
  redraw();
}

/** @param {Session} session @param {string} query */
function follow(session, query) {
  if (query === asked) return;
  asked = query;
  clearTimeout(timer);
  timer = setTimeout(() => search(session, query), TYPING_PAUSE_MS);
}

/** @param {string} label @param {"type" | "cost" | "order"} which @param {string[][]} choices */
const filter = (label, which, choices) =>
  dropDown(label, choices.map(([term, words]) => [term, words]), form[which], (term) => (form[which] = term));

/** @param {Work} work */
function filters(work) {
  const toggle = (/** @type {string} */ color) => (form.colors = form.colors.includes(color) ? form.colors.replace(color, "") : form.colors + color);
  const led = work.list?.Commander.size;
  const fitting = work.format === "freeform" ? led && "In the commander’s colors" : `Legal in ${formatName(work.format)}${led ? ", in the commander’s colors" : ""}`;
  return [
    h("div.fields.filters", null,
      filter("Type", "type", [["", "Any"], ...TYPES.map((type) => [`t:${type}`, type]), ["is:commander", "Commander"]]),
      filter("Mana value", "cost", [["", "Any"], ...[0, 1, 2, 3, 4, 5, 6].map((value) => [`mv=${value}`, String(value)]), ["mv>=7", "7 or more"]]),
      field("Set", textBox(form.set, (set) => (form.set = set), { maxlength: 8, placeholder: "Code", autocapitalize: "characters" })),
      filter("Order", "order", [["", "Name"], ["order:mv", "Mana value"], ["order:edhrec", "Popularity"]])),
    h("div.hues", null,
      h("div", { role: "group", "aria-label": "Colors" }, Object.entries(COLORS).map(([color, name]) =>
        button(symbol(color), () => toggle(color), { class: ["quiet"], "aria-label": name, "aria-pressed": String(form.colors.includes(color)) }))),
      fitting ? checkBox(fitting, form.fitting, (on) => (form.fitting = on)) : null),
  ];
}

/** @param {Session} session @param {Work} work @param {Found} found */
function row(session, work, { name, faces, commander, refusal }) {
  const [front] = faces;
  const { list } = work;
  const copies = (list?.Deck.get(name) ?? 0) + (list?.Commander.get(name) ?? 0);
  const spare = list?.Sideboard.get(name) ?? 0;
  const size = front.power === null && front.toughness === null ? "" : ` · ${front.power ?? "*"}/${front.toughness ?? "*"}`;
  const lead = () => work.change(name, { Commander: 1, Deck: -1 });
  return h("li", { key: name, style: tint(front), "data-name": name },
    h("button.found", { onclick: () => studyCard(session, work, name), ...peek(() => withRulings(...faces)) },
      h("span.heading", null, h("b.card-name", null, name), costOf(front), copies + spare > 0 && h("span.tag.accent", null, spare ? `${copies} + ${spare}` : copies)),
      h("small", null, typeLine(front), size),
      refusal ? h("small.bad", null, "Apnap cannot play this card yet.") : h("small.gist", null, withSymbols(front.text.replace(/ ?\([^)]*\)/g, "").replaceAll("\n", " · ")))),
    commander && takesCommanders(work) && !list?.Commander.has(name) &&
      button(glyph("command"), lead, { class: ["quiet"], "aria-label": `Make ${name} a commander`, title: "Make it a commander" }),
    button("Side", () => work.change(name, { Sideboard: 1 }), { class: ["quiet"], "aria-label": `Side: add ${name} to the sideboard`, title: "Add to the sideboard" }),
    button("Add", () => work.change(name, { Deck: 1 }), { "aria-label": `Add ${name}` }));
}

function explainSyntax() {
  openDialog("Searching", () => [
    h("p.muted", null, "The syntax is Scryfall’s. Terms side by side must all hold."),
    h("dl.syntax", null, SYNTAX.map(([example, meaning]) => [h("dt", null, example.split("  ").map((one) => h("code", null, one))), h("dd", null, meaning)])),
  ]);
}

/** @param {Session} session @param {Work} work */
export function searchPanel(session, work) {
  const query = queryOf(session, work);
  const { total, cards } = results;
  const hint = { type: "search", maxlength: 800, "aria-label": "Search cards", placeholder: "A name, or t:elf mv<=2 o:draw", autocapitalize: "off", spellcheck: "false" };
  const narrowed = form.colors || form.type || form.cost || form.set;
  const tally = total ? plural(total, "card").replace(/\d+/, total.toLocaleString()) : results.query && "No card matches the search and the filters.";
  return h("section.panel.finder", { "aria-label": "Search", "aria-busy": String(query !== results.query && !problem), drawn: () => follow(session, query) },
    h("div.query", null,
      textBox(form.text, (text) => (form.text = text), hint),
      button("Syntax", explainSyntax, { class: ["quiet"] }),
      onPhone() && button(narrowed ? "Filters •" : "Filters", () => (filtersOpen = !filtersOpen), { class: ["quiet"], "aria-expanded": String(filtersOpen) })),
    (filtersOpen || !onPhone()) && filters(work),
    h("p.tally", { role: "status", class: [problem ? "bad" : "muted"] }, problem ? capital(problem) : tally),
    h("ul.finds", { key: results.query, "aria-label": "Cards found" }, cards.map((found) => row(session, work, found)),
      cards.length < total && h("li.more", null, button("Show more", () => search(session, results.query, cards)))));
}
