/** Finding players by the start of their name. */

import { act } from "../ui/dom.js";
import { field, textBox } from "../ui/widgets.js";

/**
 * @import { Connection } from "../wire/connection.js"
 * @import { Someone } from "./circle.js"
 */

const TYPING_MS = 250;

export class Search {
  text = "";
  /** Null until something has been looked for. @type {Someone[] | null} */
  found = null;
  #timer = 0;

  /** @param {Connection} connection */
  async run(connection) {
    const text = this.text.trim();
    const found = text ? (await connection.request("find_players", { text })).people : null;
    if (text === this.text.trim()) this.found = found;
  }

  /** @param {Connection} connection */
  box(connection) {
    const typed = (/** @type {string} */ text) => {
      this.text = text;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => act(() => this.run(connection)), TYPING_MS);
    };
    return field("Find a player by name", textBox(this.text, typed, { type: "search", maxlength: 40, autocomplete: "off", autocapitalize: "off" }));
  }
}
