/** A control holds the answer to one decision while the player puts it together. */

import { card } from "../cards/frames.js";
import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { closeUp, piece } from "../table/pieces.js";
import { FIRST_OBJECT } from "../wire/records.js";

/**
 * @import { Link } from "../table/arrows.js"
 * @import { Scene } from "../table/scene.js"
 * @import { Child, Props } from "../ui/dom.js"
 * @import { Connection } from "../wire/connection.js"
 * @import { Decision, ObjectView, Option } from "../wire/records.js"
 * @typedef {"" | "usable" | "playable" | "choosable" | "chosen"} Mark how a thing glows; any but "" can be clicked
 * @typedef {{label: Child, run: () => unknown, key?: string, disabled?: boolean}} Action
 *   the action whose `key` is Space is the main one
 * @typedef {{scene: Scene, answer: (picks: number[], untilEndOfTurn?: boolean) => void, request: Connection["request"]}} Host
 */

/** Ways whose names tell a player nothing: being allowed to cast a card from elsewhere is not a different way to cast it. */
const UNNAMED_WAYS = ["permitted", "permitted this way", "alternative", "free"];

/** How an option plays its card and at what cost, unless that is as usual. @param {Option} option */
export function wayOf({ action, way, cost }) {
  if (action !== "cast" && action !== "land") return "";
  const price = cost === "{0}" && UNNAMED_WAYS.includes(way) ? "without paying its mana cost" : cost;
  return UNNAMED_WAYS.includes(way) && (price || way === "permitted") ? price : [way, price].filter(Boolean).join(": ");
}

export class Control {
  /** Whether the panel is folded away, to show the board. */
  folded = false;
  #severalZones;

  /** @param {Decision} decision @param {Host} host */
  constructor(decision, host) {
    this.decision = decision;
    this.options = decision.options;
    this.host = host;
    this.scene = host.scene;
    this.#severalZones = new Set(this.options.flatMap(({ ref }) => this.scene.view.objects.get(ref)?.zone ?? [])).size > 1;
  }

  /** @returns {Child} */
  prompt() {
    return this.scene.prose(this.decision.prompt);
  }

  /** How to answer. @returns {Child} */
  hint() {
    return "";
  }

  /** @returns {Action[]} */
  actions() {
    return [];
  }

  /** Whatever cannot be done on the board itself. @returns {Child} */
  panel() {
    return null;
  }

  /** @param {number} _ref @returns {Mark} */
  mark(_ref) {
    return "";
  }

  /** @param {number[]} _refs the thing clicked, or the like things in its pile @param {{shiftKey: boolean}} _event */
  click(_refs, _event) {}

  /** Like permanents share a pile only while this is equal. @param {number} ref @returns {unknown} */
  standing(ref) {
    return this.mark(ref);
  }

  /** Attacks and blocks that are planned but not yet declared. @returns {Link[]} */
  links() {
    return [];
  }

  /** Whether a card out of sight should be laid beside the hand. @param {number} _ref */
  offersFromAfar(_ref) {
    return false;
  }

  /** Steps back within the decision. Returns whether there was anything to undo. */
  escape() {
    return false;
  }

  /** @param {number} ref */
  indexesOf(ref) {
    return this.options.flatMap((option, index) => (option.ref === ref ? [index] : []));
  }

  /** Whether the option is a card or player as such, and not one of its abilities. @param {Option} option */
  isThing({ label, ref }) {
    if (ref < FIRST_OBJECT) return label === `$${ref}`;
    const object = this.scene.view.objects.get(ref);
    return object !== undefined && (object.face_down || label === this.scene.faceOf(object).name);
  }

  /** An option in a panel, as a card if it is one and else as words. @param {Option} option @param {Props} [props] */
  drawOption(option, props) {
    const { scene } = this;
    const object = scene.view.objects.get(option.ref);
    const { drawn, "data-peek": peeks } = piece(scene, [option.ref]);
    const whose = object && object.controller !== scene.view.seat && scene.named(object.controller);
    const zone = object && this.#severalZones && object.zone;
    const way = wayOf(option) && scene.prose(wayOf(option));
    const content = object && this.isThing(option)
      ? card(scene.knownFace(object), object, {}, h("span.captions", null, [whose, zone, way].map((words) => words && h("span", null, words))))
      : h("span.words", null, object && [scene.named(object.id), ": "], scene.prose(option.label), way && [" (", way, ")"]);
    const pile = this.decision.kind === "choose" ? option.targets.flatMap((ref) => scene.view.objects.get(ref) ?? []) : [];
    return h(props?.onclick ? "button.option" : "div.option", { ...props, drawn, "data-peek": peeks },
      pile.length ? h("span.words.heap", null, pile.map((member) => this.#member(member))) : content);
  }

  /** A card in a pile that is chosen whole (700.3). @param {ObjectView} object */
  #member(object) {
    return card(this.scene.knownFace(object), object, peek(() => closeUp(this.scene, object)));
  }
}
