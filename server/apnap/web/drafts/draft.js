/** The draft that the page attends, and what the player has done in it that the server has yet to hear. */

import { Kept } from "../kept.js";
import { Chat } from "../ui/chat.js";
import { act } from "../ui/dom.js";
import { notify } from "../ui/widgets.js";
import { Refusal } from "../wire/connection.js";
import { NOBODY } from "../wire/records.js";
import { readDraftTable, readFaces, titleOfDraft } from "./records.js";

/**
 * @import { Connection } from "../wire/connection.js"
 * @import { Counts, Face, Raw } from "../wire/records.js"
 * @import { DraftPick } from "./records.js"
 */

/** So long before the timer runs out, the marked card is taken. */
const LAST_MOMENT_MS = 1200;
const RETRY_MS = 1500;

/** The way back from a match to the draft that it came from. */
export const lastDraft = new Kept(localStorage, "apnap.last-draft.v1", { draft: "", matches: /** @type {string[]} */ ([]) });

/** @param {string[]} names @returns {Counts} */
export function tally(names) {
  /** @type {Counts} */
  const counts = Object.create(null);
  for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

export class Draft {
  seat = NOBODY;
  round = 0;
  /** The picks made in this round. */
  taken = 0;
  /** @type {string[]} */
  pack = [];
  /** @type {string[]} */
  pool = [];
  /** @type {string[]} */
  matches = [];
  /** @type {string[]} */
  replaced = [];
  /** @type {Record<string, Face>} */
  faces = {};
  /** The deck in progress. @type {Counts} */
  main = {};
  /** The deck that was handed in. @type {Counts} */
  deck = {};
  /** By `performance.now()`. @type {number | null} */
  deadline = null;
  /** The place in the pack of the card that is marked, or -1. */
  marked = -1;
  tab = "";
  colors = "";
  /** @type {{picks: DraftPick[], faces: Record<string, Face>, at: number} | null} */
  review = null;
  #lastMoment = 0;
  #unsaved = false;
  #saving = false;

  /** @param {Connection} connection @param {Raw} state */
  constructor(connection, state) {
    this.connection = connection;
    this.chat = new Chat((text) => connection.request("say", { text }));
    this.table = readDraftTable(state.table);
  }

  /** @param {Raw} state */
  replace(state) {
    const { seat = NOBODY, round = 0, taken = 0, pack = [], pool = [], matches = [], replaced = [], deck = {}, left } = state;
    if (pool.length !== this.pool.length) this.marked = -1;
    Object.assign(this, { seat, round, taken, pack, pool, matches, replaced, deck });
    this.table = readDraftTable(state.table);
    this.faces = readFaces(state.faces);
    this.chat.catchUp(state.chat ?? []);
    if (!this.#unsaved && !this.#saving) this.main = state.main ?? {};
    if (matches.length) lastDraft.value = { draft: this.table.draft, matches };
    this.deadline = left === undefined ? null : performance.now() + left;
    clearTimeout(this.#lastMoment);
    if (left !== undefined && pack.length) this.#lastMoment = setTimeout(() => act(() => this.pick()), left - LAST_MOMENT_MS);
  }

  /** @param {string} t */
  ask(t, fields = {}) {
    return this.connection.request(t, { draft: this.table.draft, ...fields });
  }

  /** Takes the marked card. */
  async pick() {
    const card = this.pack[this.marked];
    if (card) await this.ask("pick_card", { number: this.pool.length + 1, card });
  }

  /** @param {Counts} main */
  setMain(main) {
    this.main = Object.fromEntries(Object.entries(main).filter(([, count]) => count > 0));
    this.#unsaved = true;
    act(() => this.#save());
  }

  /** @param {string} name @param {number} change */
  move(name, change) {
    this.setMain({ ...this.main, [name]: (this.main[name] ?? 0) + change });
  }

  /** One request at a time, however quick the clicks, and again until one gets through. */
  async #save() {
    if (this.#saving || !this.#unsaved) return;
    [this.#saving, this.#unsaved] = [true, false];
    try {
      await this.ask("build_deck", { main: this.main, ready: false });
    } catch (error) {
      if (!(error instanceof Refusal && ["offline", "unavailable", "rate"].includes(error.code))) throw error;
      this.#unsaved = true;
      await new Promise((done) => setTimeout(done, RETRY_MS));
    } finally {
      this.#saving = false;
    }
    await this.#save();
  }

  /** @param {Counts} main */
  async suggest(main) {
    this.setMain((await this.ask("suggest_deck", { main })).main);
  }

  async handIn() {
    await this.ask("build_deck", { main: this.main });
    this.tab = "play";
  }

  /** As a list, with the rest of the pool as its sideboard. */
  async saveDeck() {
    const rest = Object.entries(tally(this.pool)).map(([name, count]) => [name, count - (this.deck[name] ?? 0)]);
    const lines = (/** @type {(string | number)[][]} */ counts) => counts.filter(([, count]) => Number(count) > 0).map(([name, count]) => `${count} ${name}`);
    const text = ["Deck", ...lines(Object.entries(this.deck)), "", "Sideboard", ...lines(rest)].join("\n");
    const title = `${titleOfDraft(this.table).slice(0, 60)}, ${new Date(1000 * this.table.created).toLocaleString()}`;
    await this.connection.request("save_deck", { title, text });
    notify(`The deck is saved as ${title}.`);
  }

  async openReview() {
    const { picks, faces } = this.review ?? (await this.ask("review_draft"));
    this.review ??= { picks, faces: readFaces(faces), at: 0 };
    this.tab = "review";
  }
}
