/** Choosing a card name (201.4): one of those suggested, or any that the server finds. */

import { h, redraw } from "../ui/dom.js";
import { textBox } from "../ui/widgets.js";
import { Control } from "./control.js";

const TYPING_MS = 200;

export class Naming extends Control {
  search = "";
  /** Names with their type lines, or null until the search has been answered. @type {[string, string][] | null} */
  found = null;
  #timer = 0;

  /** @param {string} text */
  #type(text) {
    this.search = text;
    this.found = null;
    clearTimeout(this.#timer);
    if (text.trim()) this.#timer = setTimeout(() => this.#find(text), TYPING_MS);
  }

  /** @param {string} text */
  async #find(text) {
    const reply = await this.host.request("find_names", { text, limits: this.decision.limits }).catch(() => null);
    if (text !== this.search) return;
    this.found = Object.entries(reply?.names ?? {});
    redraw();
  }

  /** @param {string} name */
  #write(name) {
    this.host.answer([this.options.length - 1, ...[...name].map((letter) => letter.codePointAt(0) ?? 0)]);
  }

  hint() {
    return "Pick a name, or search for any card.";
  }

  #entries() {
    if (!this.search.trim()) {
      return this.options.map((option, index) => this.drawOption(option, { key: index, onclick: () => this.host.answer([index]) }));
    }
    if (!this.found?.length) return h("p", { role: "status" }, this.found ? "No such card can be named." : "Searching…");
    return this.found.map(([name, types]) =>
      h("button.option", { key: name, onclick: () => this.#write(name) }, h("span.words", null, h("b", null, name), " ", h("small", null, types))));
  }

  panel() {
    const onkeydown = (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && this.found?.length && this.#write(this.found[0][0]);
    const props = { type: "search", maxlength: 200, placeholder: "Search all cards", "aria-label": "Card name", onkeydown };
    return [textBox(this.search, (text) => this.#type(text), props), h("div.options", null, this.#entries())];
  }
}
