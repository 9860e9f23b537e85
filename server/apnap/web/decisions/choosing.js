/** Choosing among options: yes or no, modes, targets, cards, words, and an order. */

import { card } from "../cards/frames.js";
import { gameCard } from "../table/pieces.js";
import { byTouch } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { button, textBox } from "../ui/widgets.js";
import { inZone } from "../wire/view.js";
import { Control } from "./control.js";

/** @import { Action, Mark } from "./control.js" */

const SEARCHABLE_FROM = 16;
const MOST_SHOWN = 300;

export class Mulligan extends Control {
  panel() {
    const { scene } = this;
    const cards = inZone(scene.view, "hand", scene.view.seat).map((object) => scene.faceOf(object));
    return h("div.options", null, cards.sort((a, b) => a.mana_value - b.mana_value || a.key - b.key).map((face) => card(face, undefined, peek(() => byTouch() && card(face)))));
  }

  hint() {
    return "A mulligan draws seven new cards, and then you put some on the bottom (103.5).";
  }

  actions() {
    return [
      { label: "Mulligan", key: "M", run: () => this.host.answer([1]) },
      ...this.decision.options
        .slice(2)
        .map(({ label }, place) => ({ label, run: () => this.host.answer([place + 2]) })),
      { label: "Keep", key: "Space", run: () => this.host.answer([0]) },
    ];
  }
}

/** Space is not a yes: a player who is passing quickly should not agree by accident. */
export class Confirm extends Control {
  /** The engine words many as the card does, as an instruction and what follows from it. */
  prompt() {
    const { prompt } = this.decision;
    return this.scene.prose(prompt.includes("?") ? prompt : prompt.replace(/\.(?= If |$)/, "?"));
  }

  actions() {
    return ["N", "Y"].map((key, index) => ({ label: this.scene.prose(this.options[index].label), key, run: () => this.host.answer([index]) }));
  }
}

export class Choice extends Control {
  /** @type {number[]} */
  picked = [];
  search = "";
  onBoard = new Set(this.options.map(({ ref }) => ref)).size === this.options.length &&
    this.options.every((option) => this.scene.inSight(option.ref) && (this.decision.kind === "target" || this.isThing(option)));

  /** A lone choice is made by its click, unless a slip could not be taken back. */
  get atOnce() {
    const { min, max, cancellable, kind } = this.decision;
    return min === 1 && max === 1 && (cancellable || kind !== "choose" || !this.options.some((option) => this.isThing(option)));
  }

  /** @param {number} index */
  toggle(index) {
    if (this.atOnce) this.host.answer([index]);
    else if (this.picked.includes(index)) this.picked = this.picked.filter((other) => other !== index);
    else if (this.decision.max === 1) this.picked = [index];
    else if (this.picked.length < this.decision.max) this.picked.push(index);
  }

  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    const [index, another] = this.indexesOf(ref);
    if (index === undefined || another !== undefined) return "";
    return this.picked.includes(index) ? "chosen" : "choosable";
  }

  /** @param {number[]} refs @param {{shiftKey: boolean}} event */
  click(refs, { shiftKey }) {
    for (const ref of shiftKey && this.decision.max > 1 ? refs : refs.slice(0, 1)) this.toggle(this.indexesOf(ref)[0]);
  }

  escape() {
    return this.picked.splice(0).length > 0;
  }

  hint() {
    const { min, max } = this.decision;
    const amount = min === max ? String(min) : min ? `${min} to ${max}` : `up to ${max}`;
    return `Choose ${amount}${this.onBoard ? " of the outlined" : ""}.${this.picked.length ? ` ${this.picked.length} chosen.` : ""}`;
  }

  panel() {
    if (this.onBoard) return null;
    const words = this.search.trim().toLowerCase();
    const shown = [...this.options.entries()]
      .filter(([index, { label }]) => this.picked.includes(index) || label.toLowerCase().includes(words));
    const long = this.options.some((option) => !this.isThing(option) && !option.targets.length && option.label.length > 30);
    return [
      this.options.length >= SEARCHABLE_FROM &&
        textBox(this.search, (text) => (this.search = text), { type: "search", placeholder: `Search ${this.options.length} options`, "aria-label": "Search" }),
      h("div.options", { class: [long && "list"] }, shown.slice(0, MOST_SHOWN).map(([index, option]) =>
        this.drawOption(option, { key: index, "aria-pressed": String(this.picked.includes(index)), onclick: () => this.toggle(index) })),
      !words && this.#passedOver().map((object) => h("div.barred", { key: `barred ${object.id}` }, gameCard(this.scene, object)))),
    ];
  }

  /** The cards that were shown along with the options, as the rest of a revealed hand is. */
  #passedOver() {
    const { view } = this.scene;
    const first = view.objects.get(this.options[0].ref);
    if (!first || this.scene.inSight(first.id) || !["hand", "library"].includes(first.zone)) return [];
    const known = inZone(view, first.zone, first.owner);
    const fromTheTop = (/** @type {number} */ position) => known.filter((other) => other.position >= 0 && other.position < position).length === position;
    return known.filter(({ id, zone, position }) => !this.indexesOf(id).length && (zone === "hand" || fromTheTop(position)));
  }

  /** @returns {Action[]} */
  actions() {
    if (this.atOnce) return [];
    const label = this.picked.length || this.decision.min ? "Confirm" : "Choose none";
    return [{ label, key: "Space", disabled: this.picked.length < this.decision.min, run: () => this.host.answer(this.picked) }];
  }
}

export class Ordering extends Control {
  order = [...this.decision.default];
  dragged = 0;

  /** @param {number} from @param {number} to */
  move(from, to) {
    this.order.splice(to, 0, ...this.order.splice(from, 1));
  }

  hint() {
    return "Drag the entries, or move them with the arrows.";
  }

  panel() {
    const last = this.order.length - 1;
    const cards = this.options.every((option) => this.isThing(option));
    const entry = (/** @type {number} */ index, /** @type {number} */ place) => h("li", {
      key: index,
      draggable: "true",
      ondragstart: () => (this.dragged = place),
      ondragover: (/** @type {Event} */ event) => event.preventDefault(),
      ondrop: () => this.move(this.dragged, place),
    },
    this.drawOption(this.options[index]),
    h("span.stepper", null,
      button(cards ? "←" : "↑", () => this.move(place, place - 1), { "aria-label": "Earlier", disabled: place === 0 }),
      h("b", null, place + 1),
      button(cards ? "→" : "↓", () => this.move(place, place + 1), { "aria-label": "Later", disabled: place === last })));
    return h("ol.options", { class: [!cards && "list"] }, this.order.map(entry));
  }

  actions() {
    return [{ label: "Confirm", key: "Space", run: () => this.host.answer(this.order) }];
  }
}
