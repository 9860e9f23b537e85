/** Declaring attackers (508) and blockers (509). */

import { byTouch } from "../ui/device.js";
import { plural } from "../ui/widgets.js";
import { NOBODY } from "../wire/records.js";
import { Control } from "./control.js";

/**
 * @import { Link } from "../table/arrows.js"
 * @import { Child } from "../ui/dom.js"
 * @import { Action, Mark } from "./control.js"
 */

class Declaration extends Control {
  creatures = new Map(this.options.map((option) => [option.ref, option]));
  /** It starts as the default, which obeys any "must attack" or "must block". @type {Link[]} */
  pairs = this.decision.default.flatMap((pick, at, picks) =>
    (at % 2 ? [] : [this.pair(this.options[pick].ref, this.options[pick].targets[picks[at + 1]])]));

  /** @param {number} from @param {number} to @returns {Link} */
  pair(from, to) {
    return { from, to, kind: this.decision.kind === "attack" ? "attack" : "block" };
  }

  links() {
    return this.pairs;
  }

  /** @param {number} creature */
  targetsOf(creature) {
    return this.creatures.get(creature)?.targets ?? [];
  }

  /** @param {number} creature */
  declared(creature) {
    return this.pairs.filter(({ from }) => from === creature).map(({ to }) => to);
  }

  /** @param {number} creature */
  withdraw(creature) {
    this.pairs = this.pairs.filter(({ from }) => from !== creature);
  }

  /** @param {number} ref */
  standing(ref) {
    return [this.mark(ref), this.declared(ref), this.targetsOf(ref)];
  }

  escape() {
    return this.pairs.splice(0).length > 0;
  }

  /** @param {string} verb @returns {Action} */
  confirm(verb) {
    const count = new Set(this.pairs.map(({ from }) => from)).size;
    const picks = () => this.pairs.flatMap(({ from, to }) => [this.indexesOf(from)[0], this.targetsOf(from).indexOf(to)]);
    return { label: count ? `${verb} with ${count}` : `No ${verb.toLowerCase()}s`, key: "Space", run: () => this.host.answer(picks()) };
  }
}

export class Attack extends Declaration {
  defenders = [...new Set(this.options.flatMap(({ targets }) => targets))];
  /** Whom the next creature clicked will attack. */
  aim = this.defenders[0] ?? NOBODY;

  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    if (this.creatures.has(ref)) return this.declared(ref).length ? "chosen" : "choosable";
    if (this.defenders.length < 2 || !this.defenders.includes(ref)) return "";
    return ref === this.aim ? "chosen" : "choosable";
  }

  /** @param {number} creature */
  send(creature) {
    const targets = this.targetsOf(creature);
    this.withdraw(creature);
    this.pairs.push(this.pair(creature, targets.includes(this.aim) ? this.aim : targets[0]));
  }

  /** @param {number[]} refs @param {{shiftKey: boolean}} event */
  click(refs, { shiftKey }) {
    if (!this.creatures.has(refs[0])) this.aim = refs[0];
    else {
      for (const creature of shiftKey ? refs : refs.slice(-1)) {
        if (this.declared(creature).length) this.withdraw(creature);
        else this.send(creature);
      }
    }
  }

  /** @returns {Child} */
  hint() {
    if (this.defenders.length < 2) return ["Choose the creatures that attack.", !byTouch() && " Shift-click takes a whole pile."];
    return ["Choose the creatures that attack ", this.scene.named(this.aim), ", or another outlined defender first."];
  }

  actions() {
    const home = [...this.creatures.keys()].filter((creature) => !this.declared(creature).length);
    return [
      { label: "All attack", key: "A", disabled: !home.length, run: () => home.forEach((creature) => this.send(creature)) },
      this.confirm("Attack"),
    ];
  }
}

export class Block extends Declaration {
  /** Blockers that wait to be given an attacker. @type {number[]} */
  ready = [];

  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    if (this.ready.includes(ref)) return "chosen";
    if (this.creatures.has(ref)) return this.declared(ref).length ? "usable" : "choosable";
    return this.ready.some((blocker) => this.canBlock(blocker, ref)) ? "choosable" : "";
  }

  /** @param {number} blocker @param {number} attacker */
  canBlock(blocker, attacker) {
    return this.targetsOf(blocker).includes(attacker) && !this.declared(blocker).includes(attacker);
  }

  /** @param {number} blocker */
  pick(blocker) {
    const targets = this.targetsOf(blocker);
    const most = Math.min(targets.length, this.creatures.get(blocker)?.amount ?? 1);
    if (this.ready.includes(blocker) || this.declared(blocker).length >= most) {
      this.ready = this.ready.filter((other) => other !== blocker);
      this.withdraw(blocker);
    } else if (targets.length === 1) this.pairs.push(this.pair(blocker, targets[0]));
    else this.ready.push(blocker);
  }

  /** @param {number[]} refs @param {{shiftKey: boolean}} event */
  click(refs, { shiftKey }) {
    const [ref] = refs.slice(-1);
    if (this.creatures.has(ref)) return (shiftKey ? refs : [ref]).forEach((blocker) => this.pick(blocker));
    const able = this.ready.filter((blocker) => this.canBlock(blocker, ref));
    this.pairs.push(...able.map((blocker) => this.pair(blocker, ref)));
    this.ready = this.ready.filter((blocker) => !able.includes(blocker));
  }

  escape() {
    return this.ready.splice(0).length > 0 || super.escape();
  }

  hint() {
    if (this.ready.length) return `${plural(this.ready.length, "blocker")} ready: now choose the attacker to block.`;
    return "Choose a blocker, then the attacker that it blocks. Choose it again to take it back.";
  }

  actions() {
    return [{ ...this.confirm("Block"), disabled: this.ready.length > 0 }];
  }
}
