/** Between games: moving cards between the deck and the sideboard. */

import { cardRows, countOf } from "../cards/lists.js";
import { h } from "../ui/dom.js";
import { button, checkBox, clockText, mainButton } from "../ui/widgets.js";

/**
 * @import { Counts, Sideboarding } from "../wire/records.js"
 * @import { Match } from "./match.js"
 */

export class Swaps {
  playFirst = true;

  /** @param {Sideboarding} offer */
  constructor(offer) {
    this.offer = offer;
    this.deadline = performance.now() + 1000 * offer.seconds;
    this.main = { ...offer.main };
    this.sideboard = { ...offer.sideboard };
  }

  reset() {
    this.main = { ...this.offer.main };
    this.sideboard = { ...this.offer.sideboard };
  }

  /** @param {string} title @param {Counts} from @param {Counts} to */
  #list(title, from, to) {
    const move = (/** @type {string} */ name, /** @type {MouseEvent} */ event) => {
      const count = event.shiftKey ? (from[name] ?? 0) : Math.min(1, from[name] ?? 0);
      to[name] = (to[name] ?? 0) + count;
      from[name] -= count;
    };
    return h("section", { "aria-label": title }, h("h3", null, `${title} (${countOf(from)})`), cardRows(from, this.offer.faces, move));
  }

  /** @param {Match} match */
  draw(match) {
    const main = Object.fromEntries(Object.entries(this.main).filter(([, count]) => count));
    const submit = () => match.connection.request("submit_deck", { main, play_first: this.playFirst });
    return [
      h("p.muted", null, "Click a card to move one copy across, or shift-click to move them all."),
      h("div.swaps", null, this.#list("Deck", this.main, this.sideboard), this.#list("Sideboard", this.sideboard, this.main)),
      h("div.buttons", null,
        h("span.clock.running", { title: "Time left to sideboard" }, clockText(this.deadline - performance.now())),
        this.offer.chooses && checkBox("I play first", this.playFirst, (on) => (this.playFirst = on)),
        button("Start over", () => this.reset()),
        mainButton("Ready", submit)),
    ];
  }
}
