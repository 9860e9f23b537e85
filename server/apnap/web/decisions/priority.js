/** Having priority (117), and paying mana (601.2g). Both are played by clicking cards. */

import { costOf, rulesText, typeLine } from "../cards/frames.js";
import { preferences } from "../preferences.js";
import { stepName } from "../table/steps.js";
import { byTouch, onPhone } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { capital, plural, sum } from "../ui/widgets.js";
import { BY_HAND, CANCEL, NOBODY, REVERSIBLY } from "../wire/records.js";
import { inZone } from "../wire/view.js";
import { Control, wayOf } from "./control.js";

/**
 * @import { Option } from "../wire/records.js"
 * @import { Action, Mark } from "./control.js"
 */

const LONGEST_BUTTON = 40;

/** A click on a card takes its one option, or opens a menu of its several. */
class CardMenu extends Control {
  /** @type {number[]} */
  menu = [];
  shifted = false;

  /** @param {number} index */
  take(index) {
    this.host.answer([index]);
  }

  untap() {
    this.host.answer([CANCEL, this.decision.untaps]);
  }

  /** The source that was tapped last can be clicked again. @param {number} ref @returns {Mark} */
  mark(ref) {
    return ref === this.decision.untaps ? "usable" : "";
  }

  /** @param {number[]} refs @param {{shiftKey: boolean}} event */
  click([ref], { shiftKey }) {
    const indexes = this.indexesOf(ref);
    if (!indexes.length) return this.untap();
    this.shifted = shiftKey;
    this.folded = false;
    this.menu = indexes.length === 1 && this.takesOneClick(this.options[indexes[0]]) ? [] : indexes;
    if (!this.menu.length) this.take(indexes[0]);
  }

  /** A stray click should not use a loyalty ability, sacrifice something, or play a card's other face. @param {Option} option */
  takesOneClick(option) {
    const { action, label, ref } = option;
    if (action === "land" || action === "cast") return !wayOf(option) && label === this.scene.nameOf(ref);
    return this.decision.kind === "pay" || (action === "mana" && label.startsWith("{T}:"));
  }

  /** For a card with two faces, the one that the option plays. @param {Option} option */
  detail({ label, ref }) {
    const { objects, faces } = this.scene.view;
    const object = objects.get(ref);
    const face = object?.other_face && [object.face, object.other_face].map((key) => faces.get(key)).find((one) => one?.name === label);
    return face ? h("small.detail", null, costOf(face), " ", typeLine(face), rulesText(face.text)) : null;
  }

  /** @param {Option} option */
  wording(option) {
    const { action, label, way } = option;
    if (way === "face up" && !label.includes(way)) return `${label}: turn it face up`;
    if (action !== "cast" && action !== "land") return label;
    return `${action === "cast" ? "Cast" : "Play"} ${label}${wayOf(option) && ` (${wayOf(option)})`}`;
  }

  panel() {
    const entry = (/** @type {number} */ index) => {
      const option = this.options[index];
      return h("button.option", { onclick: () => this.take(index) }, h("span.words", null, this.scene.prose(this.wording(option)), this.detail(option)));
    };
    return this.menu.length > 0 && h("div.options.list", null, this.menu.map(entry));
  }

  escape() {
    return this.menu.splice(0).length > 0;
  }

  /** @param {number} ref */
  offersFromAfar(ref) {
    return this.mark(ref) !== "";
  }

  /** The options after the first that belong to no card. Long wordings are read in the menu. @returns {Action[]} */
  looseActions() {
    const loose = [...this.options.keys()].filter((index) => index && !this.scene.view.objects.has(this.options[index].ref));
    const opener = (/** @type {string} */ label, /** @type {number[]} */ indexes) =>
      (indexes.length ? [{ label, run: () => (this.menu = indexes) }] : []);
    const repeats = loose.filter((index) => this.options[index].action === "repeat");
    const others = loose.filter((index) => !repeats.includes(index));
    const brief = others.length === 1 && this.options[others[0]].label.length <= LONGEST_BUTTON;
    const { untaps } = this.decision;
    return [
      ...(untaps === NOBODY ? [] : [{ label: onPhone() ? "Untap" : `Untap ${this.scene.nameOf(untaps)}`, key: "U", run: () => this.untap() }]),
      ...opener("Repeat…", repeats),
      ...(brief ? [{ label: this.scene.prose(this.options[others[0]].label), run: () => this.take(others[0]) }] : opener("More…", others)),
    ];
  }
}

export class Priority extends CardMenu {
  /** @param {number} index */
  take(index) {
    const { action } = this.options[index];
    const preview = preferences.confirmPayment !== this.shifted && ["cast", "activate", "special"].includes(action);
    this.host.answer(action === "mana" ? [index, REVERSIBLY] : preview ? [index, BY_HAND] : [index]);
  }

  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    const offered = this.options.filter((option) => option.ref === ref);
    return offered.some(({ action }) => action !== "mana") ? "playable" : offered.length ? "usable" : super.mark(ref);
  }

  prompt() {
    const { view } = this.scene;
    const top = inZone(view, "stack").at(-1);
    if (top) {
      const own = top.controller === view.seat;
      if (!this.scene.faceOf(top).types.includes("Ability")) return ["Respond to ", own && "your own ", this.scene.named(top.id), "?"];
      return ["Respond to ", own ? "your" : [this.scene.named(top.controller), "’s"], " “", this.scene.named(top.id), "” ability?"];
    }
    const { active, step } = view.moment;
    return [capital(stepName(step)), " · ", active === view.seat ? "your turn" : [this.scene.named(active), "’s turn"]];
  }

  hint() {
    const able = this.options.some(({ action }) => action !== "pass" && action !== "mana");
    if (!able) return "You have priority, and nothing to play.";
    return byTouch() ? "Touch a glowing card, or hold any card to read it." : "You have priority. Click a glowing card, or pass.";
  }

  actions() {
    return [
      ...this.looseActions(),
      { label: "Pass the turn", key: "E", run: () => this.host.answer([0], true) },
      { label: inZone(this.scene.view, "stack").length ? "Resolve" : "Pass", key: "Space", run: () => this.host.answer([0]) },
    ];
  }
}

/**
 * The symbols of a cost that a pool leaves unpaid. The choosiest symbols take their mana first.
 * @param {string} cost @param {string} pool a letter for each mana
 */
function unpaid(cost, pool) {
  const mana = [...pool];
  const symbols = [...cost.matchAll(/\{([^}]+)\}/g)].map(([, code]) => code);
  const owed = symbols.filter((code) => isNaN(Number(code))).sort((a, b) => a.length - b.length).filter((code) => {
    const at = mana.findIndex((color) => code.split("/").includes(color));
    return at < 0 || !mana.splice(at, 1);
  });
  const generic = sum(symbols.map((code) => Number(code) || 0)) - mana.length;
  return [...(generic > 0 ? [generic] : []), ...owed].map((code) => `{${code}}`).join("");
}

/** The first option pays automatically, and names what that would tap. */
export class Payment extends CardMenu {
  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    if (!this.indexesOf(ref).length) return super.mark(ref);
    return this.options[0].targets.includes(ref) ? "chosen" : "choosable";
  }

  prompt() {
    const { scene, decision } = this;
    const { pool } = scene.view.players[this.decision.acts_for] ?? scene.view.players[scene.view.seat];
    const left = pool && this.options[0].targets.length > 0 && unpaid(decision.prompt, pool);
    return [super.prompt(), left && h("span.accent", null, " · ", scene.prose(left), " left")];
  }

  hint() {
    const { targets, amount: life } = this.options[0];
    const names = targets.map((ref) => this.scene.nameOf(ref));
    const used = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} × ${name}`);
    if (life) used.push(`${life} life`);
    if (!used.length) return "Your mana pool covers it.";
    return `Uses ${used.length > 4 ? plural(targets.length, "source") : used.join(", ")}. To pay another way, choose your sources.`;
  }

  actions() {
    return [...this.looseActions(), { label: "Pay", key: "Space", run: () => this.take(0) }];
  }
}
