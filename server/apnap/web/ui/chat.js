/** Chat, as the lobby and the table show it. */

import { act, h } from "./dom.js";
import { followEnd, form, textBox } from "./widgets.js";

/** @import { ChatLine } from "../wire/records.js" */

const KEPT_LINES = 200;

export class Chat {
  /** @type {ChatLine[]} */
  lines = [];
  draft = "";

  /** @param {(text: string) => Promise<unknown>} say */
  constructor(say) {
    this.say = say;
  }

  /** @param {ChatLine} line */
  add(line) {
    this.lines = [...this.lines.slice(1 - KEPT_LINES), line];
  }

  /** Adds those of the server's recent lines that are new. It does not keep spectators' lines. @param {ChatLine[]} recent */
  catchUp(recent) {
    const unmatched = this.lines.map((line) => JSON.stringify(line));
    for (const line of recent) {
      const known = unmatched.indexOf(JSON.stringify(line));
      if (known < 0) this.add(line);
      else unmatched.splice(known, 1);
    }
  }

  async send() {
    const text = this.draft.trim();
    this.draft = "";
    try {
      if (text) await this.say(text);
    } catch (error) {
      this.draft ||= text;
      throw error;
    }
  }

  draw() {
    const line = (/** @type {ChatLine} */ { name, text, seat }) =>
      h("p", { class: [!name && "from-server"] }, name && [h("b.name", { "data-seat": seat }, h("bdi", null, name)), " "], text);
    const props = { placeholder: "Say something…", "aria-label": "Chat", maxlength: 500, autocomplete: "off" };
    return h("section.chat", null,
      h("div.lines", { drawn: followEnd, role: "log", tabindex: this.lines.length > 0 && 0 }, this.lines.map(line)),
      form("say", () => void act(() => this.send()), textBox(this.draft, (text) => (this.draft = text), props)));
  }
}
