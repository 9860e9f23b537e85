/** Between games: moving cards between the deck and the sideboard. */

import { cardRows, countOf } from "../cards/lists.js";
import { Kept } from "../kept.js";
import { byTouch } from "../ui/device.js";
import { act, h } from "../ui/dom.js";
import { button, checkBox, clockText, mainButton } from "../ui/widgets.js";

/**
 * @import { Counts, Sideboarding } from "../wire/records.js"
 * @import { Match } from "./match.js"
 */

/** The server keeps the swaps. This is what it does not send back: the deck before them, and who is to play first. */
const kept = new Kept(localStorage, "apnap.swaps.v1", { game: "", main: /** @type {Counts} */ ({}), sideboard: /** @type {Counts} */ ({}), playFirst: true });

export class Swaps {
  /** @param {Match} match @param {Sideboarding} offer */
  constructor(match, offer) {
    const { main, sideboard, seconds } = offer;
    const game = `${match.table.match} ${match.seat} ${match.table.games.length}`;
    if (kept.value.game !== game) kept.value = { game, main, sideboard, playFirst: true };
    this.begun = kept.value;
    this.playFirst = this.begun.playFirst;
    this.match = match;
    this.offer = offer;
    this.main = { ...main };
    this.sideboard = { ...sideboard };
    this.deadline = performance.now() + 1000 * seconds;
  }

  /** @param {{ready: boolean}} how */
  #submit({ ready }) {
    const main = Object.fromEntries(Object.entries(this.main).filter(([, count]) => count));
    return this.match.connection.request("submit_deck", { main, play_first: this.playFirst, ready });
  }

  /** Not awaited, so that the next click is taken at once. */
  #keep() {
    act(() => this.#submit({ ready: false }));
  }

  reset() {
    this.main = { ...this.begun.main };
    this.sideboard = { ...this.begun.sideboard };
    this.#keep();
  }

  /** @param {boolean} on */
  #setPlayFirst(on) {
    this.playFirst = on;
    kept.value = { ...this.begun, playFirst: on };
    this.#keep();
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
      h("p.muted", null, "Choose a card to move one copy across.", !byTouch() && " Shift-click moves them all."),
      h("div.swaps", null, this.#list("Deck", this.main, this.sideboard), this.#list("Sideboard", this.sideboard, this.main)),
      h("div.buttons", null,
        h("span.deadline", null, "If legal, the deck is played as it stands in ", h("span.clock.running", null, clockText(this.deadline - performance.now()))),
        this.offer.chooses && checkBox("I play first", this.playFirst, (on) => this.#setPlayFirst(on)),
        button("Start over", () => this.reset()),
        mainButton("Ready", () => this.#submit({ ready: true }))),
    ];
  }
}
