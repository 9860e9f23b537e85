/** Having priority (117), and paying mana (601.2g). Both are played by clicking cards. */

import { costOf, rulesText, typeLine } from "../cards/frames.js";
import { preferences } from "../preferences.js";
import { stepName } from "../table/steps.js";
import { h } from "../ui/dom.js";
import { capital, plural } from "../ui/widgets.js";
import { BY_HAND } from "../wire/records.js";
import { inZone } from "../wire/view.js";
import { Control } from "./control.js";

/**
 * @import { Option } from "../wire/records.js"
 * @import { Action, Mark } from "./control.js"
 */

/** Being allowed to cast a card from elsewhere is not a different way to cast it. @param {string} way */
const isPlain = (way) => way === "" || way === "permitted";

/** A click on a card takes its one option, or opens a menu of its several. */
class CardMenu extends Control {
  /** @type {number[]} */
  menu = [];
  shifted = false;

  /** @param {number} index */
  take(index) {
    this.host.answer([index]);
  }

  /** @param {number[]} refs @param {{shiftKey: boolean}} event */
  click([ref], { shiftKey }) {
    const indexes = this.indexesOf(ref);
    this.shifted = shiftKey;
    this.folded = false;
    this.menu = indexes.length === 1 && this.takesOneClick(this.options[indexes[0]]) ? [] : indexes;
    if (!this.menu.length) this.take(indexes[0]);
  }

  /** A stray click should not use a loyalty ability, sacrifice something, or play a card's other face. @param {Option} option */
  takesOneClick({ action, label, ref, way }) {
    if (action === "land" || action === "cast") return isPlain(way) && label === this.scene.nameOf(ref);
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
  wording({ action, label, way }) {
    if (way === "face up" && !label.includes(way)) return `${label}: turn it face up`;
    if (action !== "cast" && action !== "land") return label;
    return `${action === "cast" ? "Cast" : "Play"} ${label}${isPlain(way) ? "" : ` (${way})`}`;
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

  /** The options after the first that belong to no card. @returns {Action[]} */
  looseActions() {
    return this.options.flatMap(({ label, ref }, index) =>
      (index && !this.scene.view.objects.has(ref) ? [{ label: this.scene.prose(label), run: () => this.take(index) }] : []));
  }
}

export class Priority extends CardMenu {
  /** @param {number} index */
  take(index) {
    const preview = preferences.confirmPayment !== this.shifted && ["cast", "activate", "special"].includes(this.options[index].action);
    this.host.answer(preview ? [index, BY_HAND] : [index]);
  }

  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    const offered = this.options.filter((option) => option.ref === ref);
    return offered.some(({ action }) => action !== "mana") ? "playable" : offered.length ? "usable" : "";
  }

  prompt() {
    const { view } = this.scene;
    const top = inZone(view, "stack").at(-1);
    if (top) {
      const ability = this.scene.faceOf(top).types.includes("Ability");
      return ["Respond to ", ability && "the ability of ", top.controller === view.seat && "your own ", this.scene.named(top.id), "?"];
    }
    const { active, step } = view.moment;
    return [capital(stepName(step)), " · ", active === view.seat ? "your turn" : [this.scene.named(active), "’s turn"]];
  }

  hint() {
    const able = this.options.some(({ action }) => action !== "pass" && action !== "mana");
    return able ? "You have priority. Click a glowing card, or pass." : "You have priority, and nothing to play.";
  }

  actions() {
    return [
      ...this.looseActions(),
      { label: "Pass the turn", key: "E", run: () => this.host.answer([0], true) },
      { label: inZone(this.scene.view, "stack").length ? "Resolve" : "Pass", key: "Space", run: () => this.host.answer([0]) },
    ];
  }
}

/** The first option pays automatically, and names what that would tap. */
export class Payment extends CardMenu {
  /** @param {number} ref @returns {Mark} */
  mark(ref) {
    if (!this.indexesOf(ref).length) return "";
    return this.options[0].targets.includes(ref) ? "chosen" : "choosable";
  }

  hint() {
    const { targets, amount: life } = this.options[0];
    const names = targets.map((ref) => this.scene.nameOf(ref));
    const used = [...new Set(names)].map((name) => `${names.filter((other) => other === name).length} × ${name}`);
    if (life) used.push(`${life} life`);
    if (!used.length) return "Your mana pool covers it.";
    return `Uses ${used.length > 4 ? plural(targets.length, "source") : used.join(", ")}. To pay another way, click your sources.`;
  }

  actions() {
    return [...this.looseActions(), { label: "Pay", key: "Space", run: () => this.take(0) }];
  }
}
