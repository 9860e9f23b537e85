/** Pasting, checking and saving a deck. The server does all the reading. */

import { build } from "../builder/work.js";
import { cardRows, countOf } from "../cards/lists.js";
import { Kept } from "../kept.js";
import { prefer } from "../preferences.js";
import { currentRoute } from "../routes.js";
import { askFirst, closeAllDialogs, openDialog } from "../ui/dialogs.js";
import { act, h } from "../ui/dom.js";
import { button, capital, dropZone, field, fileButton, formatName, inputOf, mainButton, plural, textBox } from "../ui/widgets.js";
import { readDeckCards } from "../wire/records.js";
import { chosenFormat, formatPicker } from "./pickers.js";

/**
 * @import { Session } from "../session.js"
 * @import { DeckReport } from "../wire/records.js"
 * @import { Deck } from "./pickers.js"
 * @typedef {{id: number, title: string, text: string, deck?: Deck}} Draft `deck` is as it was when the editing began
 */

const MOST_CHARACTERS = 100_000;
const LONGEST_TITLE = 100;
const TYPING_PAUSE_MS = 350;

/** What has been typed and not saved, oldest first. */
export const drafts = new Kept(localStorage, "apnap.drafts.v1", /** @type {Draft[]} */ ([]));

/** @param {File} file @returns {Promise<string>} */
export function readText(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error(`${file.name} cannot be read.`));
    reader.readAsText(file);
  });
}

/** @param {DeckReport} report */
export function findings(report) {
  const guesses = (/** @type {string[]} */ names) => names.length > 0 && ` Did you mean ${names.join(" or ")}?`;
  return h("ul.findings", { tabindex: 0, "aria-label": "Findings" },
    Object.entries(report.unknown).map(([name, near]) => h("li.bad", null, h("b", null, name), " is not a known card.", guesses(near))),
    Object.entries(report.unsupported).map(([name, why]) => h("li.bad", null, h("b", null, name), `: ${why}`)),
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

export class Editor {
  /** @type {DeckReport | null} */
  report = null;
  /** The text that the report is about. */
  reported = "";
  fileName = "";
  #timer = 0;

  /** @param {Session} session @param {Partial<Draft>} from @param {string} [format] of the table that the deck is for */
  constructor(session, { deck, id = Math.random(), title = deck?.title ?? "", text = deck?.text ?? "" }, format) {
    this.session = session;
    this.deck = deck;
    this.id = id;
    this.title = title;
    this.text = text;
    this.format = format;
  }

  /** Takes up the last unsaved work on the deck, or on a new one. @param {Session} session @param {Deck} [deck] @param {string} [format] */
  static resume(session, deck, format) {
    return new Editor(session, drafts.value.findLast((draft) => draft.deck?.id === deck?.id) ?? { deck }, format).open().check();
  }

  get changed() {
    return this.text !== (this.deck?.text ?? "") || this.title !== (this.deck?.title ?? "");
  }

  /** Whether another editor has saved or discarded what this one shows. */
  get superseded() {
    const { deck, session, text } = this;
    if (this.changed) return text.length <= MOST_CHARACTERS && !drafts.value.some(({ id }) => id === this.id);
    return Boolean(deck?.saved) && session.decks.saved.find(({ title }) => title === deck?.title)?.text !== text;
  }

  #keep() {
    const { id, title, text, deck } = this;
    this.#forget();
    if (this.changed && text.length <= MOST_CHARACTERS) drafts.value = [...drafts.value, { id, title, text, deck }];
  }

  #forget() {
    drafts.value = drafts.value.filter(({ id }) => id !== this.id);
  }

  /** @param {Deck} [deck] what there is to go on from */
  #finish(deck) {
    this.#forget();
    Object.assign(this, { deck, title: deck?.title ?? "", text: deck?.text ?? "" });
    closeAllDialogs();
    return this.reported !== this.text && this.check();
  }

  /** Two tabs may have one draft open, and each must build on the other's changes. */
  followOtherTabs() {
    const draft = drafts.value.find(({ id }) => id === this.id);
    this.title = draft?.title ?? this.title;
    if (draft && draft.text !== this.text) this.type(draft.text);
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
    const reply = text.trim() && (await session.connection.request("check_deck", { deck: text, format: this.format ?? chosenFormat(session) }));
    if (text === this.text) [this.report, this.reported] = [reply ? readDeckCards(reply) : null, text];
  }

  /** @param {string} text */
  type(text) {
    this.text = text;
    this.#keep();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => act(() => this.check()), TYPING_PAUSE_MS);
  }

  /** @param {string} title */
  retitle(title) {
    this.title = title;
    this.#keep();
  }

  /** @param {File} file */
  async load(file) {
    if (file.size > 4 * MOST_CHARACTERS) throw new Error(`${file.name} is too large to be a deck list.`);
    this.text = await readText(file);
    this.fileName = file.name.replace(/\.\w+$/, "");
    this.#keep();
    await this.check();
  }

  /** Another tab or device may have saved meanwhile, so the server is asked what would be lost. */
  async save() {
    const { deck, session } = this;
    const warned = this.replaces;
    await this.check();
    await session.connection.request("list_decks");
    const stored = (/** @type {string | undefined} */ name) => session.decks.saved.find(({ title }) => title === name)?.text;
    const { name: title, text } = this;
    const own = deck?.saved && deck.title === title;
    const write = async () => {
      await session.connection.request("save_deck", { title, text });
      if (deck?.saved && !own && stored(deck.title) === deck.text) await session.connection.request("delete_deck", { title: deck.title });
      prefer({ deck: `saved ${title}` });
      this.#finish({ id: `saved ${title}`, title, text, saved: true, toPlay: text });
    };
    if (warned || [undefined, text, own && deck.text].includes(stored(title))) return write();
    const detail = [h("b", null, title), " was saved elsewhere while you were editing. To keep both, go back and give this one another title."];
    askFirst("Replace the other version?", detail, "Replace", write);
  }

  draw() {
    const { deck, session } = this;
    const remove = () => askFirst("Delete this deck?", deck?.title ?? "", "Delete it", async () => {
      await session.connection.request("delete_deck", { title: deck?.title });
      this.#finish();
    });
    const discard = () => askFirst("Discard your changes?", "What you have not saved will be lost.", "Discard them", () => this.#finish(deck));
    return h("div.editor", dropZone((file) => this.load(file)),
      h("div.stacked", null,
        h("div.fields", null,
          field("Title", textBox(this.title, (title) => this.retitle(title), { placeholder: this.name, maxlength: LONGEST_TITLE })),
          this.format ? h("p.muted", null, `Checked for ${formatName(this.format)}`) : formatPicker(session, () => this.check())),
        h("textarea", {
          value: this.text,
          oninput: (/** @type {Event} */ event) => this.type(inputOf(event).value),
          placeholder: "Paste a list, or drop a file here.\n\nArena, MTGO, Moxfield, Archidekt, Forge, XMage, Cockatrice and MWS all work.\n\n4 Llanowar Elves\n20 Forest",
          "aria-label": "Deck list",
          spellcheck: "false",
        }),
        h("div.buttons", null,
          deck?.saved && button("Delete", remove),
          this.changed && button("Discard", discard),
          currentRoute().screen === "lobby" && button("Open in the builder", () => build(this)),
          fileButton("Open a file…", (file) => this.load(file)),
          mainButton(this.replaces ? "Replace the saved deck" : "Save", () => this.save(), { disabled: !this.text.trim() }))),
      h("div.report", { role: "region", "aria-label": "Deck check", tabindex: 0 }, this.report ? reportPanel(this.report) : h("p.muted", null, "The list is checked as you type.")));
  }

  open() {
    closeAllDialogs();
    openDialog(this.deck ? "Deck" : "Add a deck", () => this.draw(), { wide: true, sticky: true });
    return this;
  }
}
