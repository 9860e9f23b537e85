/** A card's rulings: the first few under its close-up, and all of them in a dialog. */

import { byTouch } from "../ui/device.js";
import { dialogIsOpen, openDialog } from "../ui/dialogs.js";
import { act, h, redraw } from "../ui/dom.js";
import { dropPeek } from "../ui/peek.js";
import { button, plural } from "../ui/widgets.js";
import { Refusal } from "../wire/connection.js";
import { card } from "./frames.js";
import { withSymbols } from "./symbols.js";

/**
 * @import { Connection } from "../wire/connection.js"
 * @import { Face } from "../wire/records.js"
 * @typedef {{date: string, text: string}} Ruling
 */

/** A pointer that only passes over a card asks for nothing. */
const DWELL_MS = 250;

/** @type {Map<string, Ruling[]>} */
const known = new Map();
/** @type {Connection | null} */
let server = null;
let wanted = { name: "", timer: 0 };

/** On connecting, and when the server's cards change. @param {Connection} connection */
export function askForRulingsAnew(connection) {
  server = connection;
  known.clear();
  wanted.name = "";
}

/** @param {string} name */
async function fetchRulings(name) {
  try {
    known.set(name, (await server?.request("get_rulings", { name }))?.rulings ?? []);
    redraw();
  } catch (error) {
    if (error instanceof Refusal && error.code === "not_found") known.set(name, []); // a token, most likely
  }
}

/** None until they have come. @param {string} name */
function rulingsOf(name) {
  if (name && !known.has(name) && wanted.name !== name) {
    clearTimeout(wanted.timer);
    wanted = { name, timer: setTimeout(() => fetchRulings(name), DWELL_MS) };
  }
  return known.get(name) ?? [];
}

/** @param {string} name */
export function allRulings(name) {
  const rulings = rulingsOf(name);
  return rulings.length > 0 && h("ul.rulings", { "aria-label": "Rulings", tabindex: 0 },
    rulings.map(({ date, text }) => h("li", null, withSymbols(text), " ", h("small", null, date))));
}

/** @param {Face} face */
function openRulings(face) {
  dropPeek();
  openDialog(`Rulings for ${face.name}`, () => h("div.study", null, card(face), allRulings(face.name)), { wide: true });
}

/** What goes under a close-up. @param {Face} face */
export function someRulings(face) {
  const rulings = rulingsOf(face.name);
  const count = plural(rulings.length, "ruling");
  return rulings.length > 0 && h("div.facts.ruled", null,
    h("p", null, rulings.slice(0, 3).map(({ text }) => h("span.line", null, withSymbols(text)))),
    button(byTouch() ? `Read ${count}` : [count, h("kbd", null, "R")], () => openRulings(face), { class: ["quiet"], tabindex: -1 }));
}

/** The close-up of a card that is in no game. @param {Face[]} faces */
export const withRulings = (...faces) => [h("div.faces", null, faces.map((face) => card(face))), someRulings(faces[0])];

addEventListener("keydown", (event) => {
  const more = document.querySelector("#peek .ruled button");
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (event.key?.toUpperCase() !== "R" || event.ctrlKey || event.metaKey || event.altKey || typing || dialogIsOpen()) return;
  if (more instanceof HTMLElement) act(() => more.click());
});
