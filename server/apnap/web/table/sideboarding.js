/** Between games: moving cards between the deck and the sideboard. */

import { cardRows, countOf } from "../cards/lists.js";
import { Kept } from "../kept.js";
import { act, h } from "../ui/dom.js";
import { button, checkBox, clockText, mainButton, notify } from "../ui/widgets.js";

/**
 * @import { Counts, Sideboarding } from "../wire/records.js"
 * @import { Match } from "./match.js"
 */

/** How long before the server's deadline the deck is sent as it stands. */
const MARGIN_MS = 4000;

const kept = new Kept(localStorage, "apnap.swaps.v1", { game: "", main: /** @type {Counts} */ ({}), sideboard: /** @type {Counts} */ ({}), playFirst: true });

export class Swaps {
  #timer;

  /** @param {Match} match @param {Sideboarding} offer */
  constructor(match, offer) {
    this.match = match;
    this.offer = offer;
    this.game = `${match.table.match} ${match.seat} ${match.table.games.length}`;
    const begun = kept.value.game === this.game ? kept.value : { ...offer, playFirst: true };
    this.main = { ...begun.main };
    this.sideboard = { ...begun.sideboard };
    this.playFirst = begun.playFirst;
    const left = 1000 * offer.seconds - MARGIN_MS;
    this.deadline = performance.now() + left;
    this.#timer = setTimeout(() => act(() => this.#timeIsUp()), left);
  }

  stopTimer() {
    clearTimeout(this.#timer);
  }

  #keep() {
    const { game, main, sideboard, playFirst } = this;
    kept.value = { game, main, sideboard, playFirst };
  }

  reset() {
    this.main = { ...this.offer.main };
    this.sideboard = { ...this.offer.sideboard };
    this.#keep();
  }

  /** @param {boolean} on */
  #setPlayFirst(on) {
    this.playFirst = on;
    this.#keep();
  }

  #submit() {
    const main = Object.fromEntries(Object.entries(this.main).filter(([, count]) => count));
    return this.match.connection.request("submit_deck", { main, play_first: this.playFirst });
  }

  async #timeIsUp() {
    if (kept.value.game === this.game) Object.assign(this, kept.value); // they may have been made in another tab
    try {
      await this.#submit();
    } catch (cause) {
      throw new Error(`Time is up, so you play the last game’s deck: ${/** @type {Error} */ (cause).message}`, { cause });
    }
    notify("Time is up, so you play the deck as you had arranged it.");
  }

  /** @param {string} title @param {Counts} from @param {Counts} to */
  #list(title, from, to) {
    const move = (/** @type {string} */ name, /** @type {MouseEvent} */ event) => {
      const count = event.shiftKey ? (from[name] ?? 0) : Math.min(1, from[name] ?? 0);
      to[name] = (to[name] ?? 0) + count;
      from[name] -= count;
      this.#keep();
    };
    return h("section", { "aria-label": title }, h("h3", null, `${title} (${countOf(from)})`), cardRows(from, this.offer.faces, move));
  }

  draw() {
    return [
      h("p.muted", null, "Click a card to move one copy across, or shift-click to move them all."),
      h("div.swaps", null, this.#list("Deck", this.main, this.sideboard), this.#list("Sideboard", this.sideboard, this.main)),
      h("div.buttons", null,
        h("span.deadline", null, "The deck is played as it stands in ", h("span.clock.running", null, clockText(this.deadline - performance.now()))),
        this.offer.chooses && checkBox("I play first", this.playFirst, (on) => this.#setPlayFirst(on)),
        button("Start over", () => this.reset()),
        mainButton("Ready", () => this.#submit())),
    ];
  }
}
