/** Chat, as the lobby and the table show it. */

import { act, h } from "./dom.js";
import { button, followEnd, form, textBox } from "./widgets.js";

/**
 * @import { Someone } from "../people/circle.js"
 * @import { ChatLine } from "../wire/records.js"
 */

const KEPT_LINES = 200;

export class Chat {
  /** @type {ChatLine[]} */
  lines = [];
  draft = "";
  /** The players whose lines are hidden, even those that came before they were muted. @type {Set<string | undefined>} */
  static ignored = new Set();
  /** Offers to mute or block any of these. @type {(people: Someone[]) => void} */
  static openCompany = () => {};

  /** @param {(text: string) => Promise<unknown>} say @param {() => Someone[]} [seated] */
  constructor(say, seated = () => []) {
    this.say = say;
    this.seated = seated;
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
    const line = (/** @type {ChatLine} */ { name, text, seat, account }) =>
      h("p", { class: [!name && "from-server"] }, name && [h("b.name", { "data-seat": seat, class: [account && "account"] }, h("bdi", null, name)), " "], text);
    const props = { placeholder: "Say something…", "aria-label": "Chat", maxlength: 500, autocomplete: "off" };
    const heard = this.lines.filter(({ player }) => !Chat.ignored.has(player));
    const company = () => Chat.openCompany([...this.seated(), ...this.lines.map(({ player = "", name, account }) => ({ player, name, account })).reverse()]);
    return h("section.chat", null,
      h("div.lines", { drawn: followEnd, role: "log", tabindex: heard.length > 0 && 0 }, heard.map(line)),
      form("say", () => void act(() => this.send()), textBox(this.draft, (text) => (this.draft = text), props),
        button("⋯", company, { class: ["quiet"], title: "Mute or block", "aria-label": "Mute or block" })));
  }
}
