/** Choosing a number, and dividing one into shares. */

import { h } from "../ui/dom.js";
import { button, sum, textBox } from "../ui/widgets.js";
import { Control } from "./control.js";

/** @import { Mark } from "./control.js" */

/** Where a card sets no limit, the server's is this or more, and nobody wants the most. */
const ANY_NUMBER = 1000;

/** What is typed stays text until it is sent, so that a box can be empty on the way to a number. */
class Amounts extends Control {
  typed = this.decision.default.map(String);

  get amounts() {
    return this.typed.map((text) => (text.trim() ? Number(text) : NaN));
  }

  get inRange() {
    const { min, max } = this.decision;
    return this.amounts.every((amount) => Number.isInteger(amount) && amount >= min && amount <= max);
  }

  /** @param {number} index @param {number} change */
  adjust(index, change) {
    const { min, max } = this.decision;
    this.typed[index] = String(Math.max(min, Math.min(max, Math.round(this.amounts[index] || 0) + change)));
  }

  /** @param {number} index */
  stepper(index) {
    const { min, max } = this.decision;
    const onkeydown = (/** @type {KeyboardEvent} */ event) => {
      const [confirm] = this.actions();
      if (event.key === "Enter" && !confirm.disabled) confirm.run();
    };
    return h("span.stepper", null,
      button("−", () => this.adjust(index, -1), { "aria-label": "Less", disabled: this.amounts[index] <= min }),
      textBox(this.typed[index], (text) => (this.typed[index] = text), { type: "number", min, max, onkeydown, "aria-label": "Amount" }),
      button("+", () => this.adjust(index, 1), { "aria-label": "More", disabled: this.amounts[index] >= max }));
  }

  get complete() {
    return this.inRange;
  }

  actions() {
    return [{ label: "Confirm", key: "Space", disabled: !this.complete, run: () => this.host.answer(this.amounts) }];
  }
}

export class NumberChoice extends Amounts {
  hint() {
    return `From ${this.decision.min} to ${this.decision.max}.`;
  }

  panel() {
    const { max } = this.decision;
    if (!this.options.length) return h("div.options", null, this.stepper(0), max < ANY_NUMBER && button(`Most (${max})`, () => (this.typed = [String(max)])));
    return h("div.options", null, this.options.map((option) => this.drawOption(option, {
      "aria-pressed": String(option.amount === this.amounts[0]),
      onclick: () => (this.typed = [String(option.amount)]),
    })));
  }
}

export class Division extends Amounts {
  get left() {
    return this.decision.max - sum(this.amounts.map((amount) => amount || 0));
  }

  get complete() {
    return this.inRange && this.left === 0;
  }

  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    return this.indexesOf(ref).length ? "choosable" : "";
  }

  /** @param {number} ref */
  standing(ref) {
    return this.indexesOf(ref);
  }

  /** @param {number[]} refs */
  click([ref]) {
    this.adjust(this.indexesOf(ref)[0], 1);
  }

  hint() {
    const { min, max } = this.decision;
    const state = this.left > 0 ? `${this.left} left to assign` : this.left < 0 ? `${-this.left} too many` : "all assigned";
    return `Divide ${max}${min ? `, at least ${min} each` : ""}: ${state}.`;
  }

  panel() {
    const lethal = this.decision.topic === "combat damage";
    return h("ul.options", null, this.options.map((option, index) => h("li", null,
      this.drawOption(option),
      this.stepper(index),
      lethal && option.amount > 0 && h("small", null, `${option.amount} is lethal`))));
  }
}
