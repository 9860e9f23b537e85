/** The game log. Cards that the viewer has seen can be read from it. */

import { card } from "../cards/frames.js";
import { withSymbols } from "../cards/symbols.js";
import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { button, capital, followEnd } from "../ui/widgets.js";

/**
 * @import { Tree } from "../ui/dom.js"
 * @import { Face, LogEvent } from "../wire/records.js"
 * @import { View } from "../wire/view.js"
 * @import { Scene } from "./scene.js"
 */

const LINES_SHOWN = 400;
const GAP = { kind: "gap", text: "Earlier lines have not arrived", rule: "" };

/** How many lines end `earlier` and also begin `recent`. @param {LogEvent[]} earlier @param {LogEvent[]} recent */
function overlap(earlier, recent) {
  let count = Math.min(earlier.length, recent.length);
  while (count && !earlier.slice(-count).every(({ text }, index) => text === recent[index].text)) count--;
  return count;
}

export class Log {
  game = "";
  /** @type {LogEvent[]} */
  events = [];
  /** Lines from here on came after the player last acted. */
  unread = Infinity;
  #mostShown = LINES_SHOWN;
  /** @type {Map<string, Face>} */
  #seen = new Map();
  /** @type {WeakMap<LogEvent, {line: Tree, times: number}>} */
  #drawn = new WeakMap();

  /**
   * Joins a snapshot's lines to those that are here already.
   * @param {string} game @param {LogEvent[]} recent @param {boolean} partial whether the game has lines before them
   */
  resume(game, recent, partial) {
    const shared = partial && game === this.game ? overlap(this.events, recent) : 0;
    this.events = shared ? [...this.events, ...recent.slice(shared)] : partial ? [{ ...GAP }, ...recent] : recent;
    this.game = game;
    this.unread = Infinity;
  }

  get lacksStart() {
    return this.events[0]?.kind === GAP.kind;
  }

  /** @param {LogEvent[]} events the whole log, which ends as this one does */
  complete(events) {
    this.unread += events.length - this.events.length;
    this.events = events;
  }

  /** @param {View} view */
  learnCards(view) {
    for (const face of view.faces.values()) {
      if (face.name && !face.types.includes("Ability") && !this.#seen.has(face.name)) this.#seen.set(face.name, face);
    }
  }

  /** @param {string} text */
  #withCards(text) {
    const names = [...this.#seen.keys()].filter((name) => text.includes(name)).sort((a, b) => b.length - a.length);
    if (!names.length) return withSymbols(text);
    const pattern = new RegExp(`(${names.map((name) => name.replace(/[^\w\s]/g, "\\$&")).join("|")})`);
    return text.split(pattern).map((part) => {
      const face = this.#seen.get(part);
      return face ? h("span.mention", peek(() => card(face)), part) : withSymbols(part);
    });
  }

  /** @param {Scene} scene @param {number} index of the last of a run of equal lines @param {number} times */
  #line(scene, index, times) {
    const event = this.events[index];
    const drawn = this.#drawn.get(event);
    if (drawn?.times === times) return drawn.line;
    const line = h("p", { key: index, "data-kind": event.kind },
      scene.prose(capital(event.text), (text) => this.#withCards(text)),
      times > 1 && h("b", null, ` ×${times}`),
      event.rule && [" ", h("span.rule", { title: "Comprehensive Rules" }, event.rule)]);
    this.#drawn.set(event, { line, times });
    return line;
  }

  /** @param {Scene} scene @param {number} [count] how many lines have happened */
  draw(scene, count = this.events.length) {
    const { events, unread } = this;
    const lines = [];
    let end = count;
    for (let start; end > 0 && lines.length < this.#mostShown; end = start) {
      start = end - 1;
      while (start > 0 && start !== unread && events[start - 1].text === events[start].text) start--;
      lines.push([start === unread && h("hr.unread"), this.#line(scene, end - 1, end - start)]);
    }
    if (end > 0) lines.push(button("Show earlier lines", () => (this.#mostShown *= 2), { class: ["quiet", "earlier"] }));
    return h("section.log", { "aria-label": "Game log", tabindex: 0, drawn: followEnd }, lines.reverse());
  }
}
