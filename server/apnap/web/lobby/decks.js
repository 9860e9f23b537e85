/** Choosing a deck, and pasting, checking and saving one. The server does all the reading. */

import { cardRows, countOf } from "../cards/lists.js";
import { symbol } from "../cards/symbols.js";
import { prefer, preferences } from "../preferences.js";
import { act, h } from "../ui/dom.js";
import {
  askFirst, button, capital, closeDialog, dropDown, dropZone, field, fileButton, inputOf, mainButton, openDialog, plural, textBox,
} from "../ui/widgets.js";
import { readDeckCards } from "../wire/records.js";

/**
 * @import { Session } from "../session.js"
 * @import { DeckEntry, DeckReport } from "../wire/records.js"
 * @typedef {DeckEntry & {id: string, saved: boolean, toPlay: string}} Deck
 */

const MOST_CHARACTERS = 100_000;
const LONGEST_TITLE = 100;
const TYPING_PAUSE_MS = 350;

/** @param {Session} session @returns {Deck[]} */
export function allDecks({ decks }) {
  return [
    ...decks.saved.map((deck) => ({ ...deck, id: `saved ${deck.title}`, saved: true, toPlay: deck.text })),
    ...decks.builtin.map((deck) => ({ ...deck, title: capital(deck.title), id: `built-in ${deck.title}`, saved: false, toPlay: deck.title })),
  ];
}

/** @param {Session} session @param {"deck" | "botDeck"} whose */
export function chosenDeck(session, whose) {
  const decks = allDecks(session);
  const builtin = decks.filter(({ saved }) => !saved);
  return decks.find(({ id }) => id === preferences[whose]) ?? builtin[Number(whose === "botDeck")] ?? builtin[0];
}

/** @param {Session} session @param {string} label @param {"deck" | "botDeck"} whose */
export function deckPicker(session, label, whose) {
  return dropDown(label, allDecks(session).map(({ id, title }) => [id, title]), chosenDeck(session, whose)?.id, (id) => prefer({ [whose]: id }));
}

/** @param {Session} session */
export const chosenFormat = (session) => (session.welcome?.formats.includes(preferences.format) ? preferences.format : "freeform");

/** @param {Session} session @param {() => unknown} [changed] */
export function formatPicker(session, changed) {
  return dropDown("Format", (session.welcome?.formats ?? []).map((format) => [format, capital(format)]), chosenFormat(session), (format) => {
    prefer({ format });
    return changed?.();
  });
}

/** @param {File} file @returns {Promise<string>} */
function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });
}

/** @param {DeckReport} report */
function findings(report) {
  const guesses = (/** @type {string[]} */ names) => names.length > 0 && ` Did you mean ${names.join(" or ")}?`;
  return h("ul.findings", null,
    Object.entries(report.unknown).map(([name, near]) => h("li.bad", null, h("b", null, name), " is not a known card.", guesses(near))),
    Object.entries(report.unsupported).map(([name, why]) => h("li.bad", null, h("b", null, name), ` cannot be played here: ${why}`)),
    report.problems.map((problem) => h("li.bad", null, capital(problem))),
    report.notes.map((note) => h("li.muted", null, capital(note))));
}

/** @param {DeckReport} report */
function reportPanel(report) {
  const { main, sideboard, commanders, faces, playable } = report;
  const part = (/** @type {string} */ title, /** @type {typeof main} */ counts) =>
    countOf(counts) > 0 && [h("h3", null, `${title} (${countOf(counts)})`), cardRows(counts, faces)];
  return [
    h("p.verdict", { class: [playable ? "good" : "bad"] }, `${playable ? "Ready to play" : "Not playable yet"}: ${plural(countOf(main) + commanders.length, "card")}`),
    findings(report),
    part("Commander", Object.fromEntries(commanders.map((name) => [name, 1]))),
    part("Deck", main),
    part("Sideboard", sideboard),
  ];
}

class Editor {
  /** @type {DeckReport | null} */
  report = null;
  fileName = "";
  #timer = 0;

  /** @param {Session} session @param {Deck} [deck] */
  constructor(session, deck) {
    this.session = session;
    this.deck = deck;
    this.title = deck?.title ?? "";
    this.text = deck?.text ?? "";
  }

  get name() {
    return (this.title.trim() || this.report?.title || this.fileName || "My deck").slice(0, LONGEST_TITLE);
  }

  get replaces() {
    return this.session.decks.saved.some(({ title }) => title === this.name) && !(this.deck?.saved && this.deck.title === this.name);
  }

  async check() {
    const { text, session } = this;
    clearTimeout(this.#timer);
    if (text.length > MOST_CHARACTERS) throw new Error(`A deck list may have at most ${MOST_CHARACTERS.toLocaleString()} characters.`);
    const reply = text.trim() && (await session.connection.request("check_deck", { deck: text, format: chosenFormat(session) }));
    if (text === this.text) this.report = reply ? readDeckCards(reply) : null;
  }

  /** @param {string} text */
  type(text) {
    this.text = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => act(() => this.check()), TYPING_PAUSE_MS);
  }

  /** @param {File} file */
  async load(file) {
    if (file.size > 4 * MOST_CHARACTERS) throw new Error(`${file.name} is too large to be a deck list.`);
    this.text = await readText(file);
    this.fileName = file.name.replace(/\.\w+$/, "");
    await this.check();
  }

  async save() {
    await this.check();
    const { name: title, text, deck, session: { connection } } = this;
    await connection.request("save_deck", { title, text });
    if (deck?.saved && deck.title !== title) await connection.request("delete_deck", { title: deck.title });
    prefer({ deck: `saved ${title}` });
    closeDialog();
  }

  draw() {
    const { deck, session } = this;
    const remove = () => askFirst("Delete this deck?", deck?.title ?? "", "Delete", () => session.connection.request("delete_deck", { title: deck?.title }));
    return h("div.editor", dropZone((file) => this.load(file)),
      h("div.stacked", null,
        h("div.fields", null,
          field("Title", textBox(this.title, (text) => (this.title = text), { placeholder: this.name, maxlength: LONGEST_TITLE })),
          formatPicker(session, () => this.check())),
        h("textarea", {
          value: this.text,
          oninput: (/** @type {Event} */ event) => this.type(inputOf(event).value),
          placeholder: "Paste a list, or drop a file here.\n\nArena, MTGO, Moxfield, Archidekt, Forge, XMage, Cockatrice and MWS all work.\n\n4 Llanowar Elves\n20 Forest",
          "aria-label": "Deck list",
          spellcheck: "false",
        }),
        h("div.buttons", null,
          deck?.saved && button("Delete", remove),
          fileButton("Open a file…", (file) => this.load(file)),
          mainButton(this.replaces ? "Replace the saved deck" : "Save", () => this.save(), { disabled: !this.text.trim() }))),
      h("div.report", { "aria-label": "Deck check" }, this.report ? reportPanel(this.report) : h("p.muted", null, "The list is checked as you type.")));
  }

  open() {
    openDialog(this.deck ? "Deck" : "Add a deck", () => this.draw(), "wide sticky");
    return this;
  }
}

/** @param {Session} session @param {File} file */
export const openDeckFile = (session, file) => new Editor(session).open().load(file);

/** @param {Session} session */
export const addDeckButton = (session) => button("Add a deck", () => new Editor(session).open());

/** @param {Session} session */
export function decksPanel(session) {
  const chosen = chosenDeck(session, "deck");
  const row = (/** @type {Deck} */ deck) => h("li", { key: deck.id, class: [deck.id === chosen.id && "selected"] },
    h("button.pick", { "aria-pressed": String(deck.id === chosen.id), onclick: () => prefer({ deck: deck.id }) },
      h("span.deck-title", null, h("bdi", null, deck.title), h("span.cost", null, [...(deck.colors ?? "")].map(symbol))),
      h("small", null, deck.description || (deck.saved ? "Saved deck" : "Built in"))),
    button(deck.saved ? "Edit" : "View", () => new Editor(session, deck).open().check(), { class: ["quiet"] }));
  return h("section.panel.decks", { "aria-label": "Decks" },
    h("header", null, h("h2", null, "Your deck"), addDeckButton(session)),
    h("ul.entries", null, allDecks(session).map(row)),
    session.welcome?.builtin_only
      ? h("p.note", null, "This server has only its built-in cards. For the rest, run ", h("code", null, "apnap cards fetch"), " on it and start it again.")
      : h("p.note", null, `${session.welcome?.cards.toLocaleString()} cards can be played here. Drop a deck file anywhere to add it.`));
}
