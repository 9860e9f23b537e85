/** One moment of a game as it is drawn, whether live or from a replay. */

import { UNSEEN, titleOf } from "../cards/frames.js";
import { withSymbols } from "../cards/symbols.js";
import { h } from "../ui/dom.js";
import { FIRST_OBJECT, NOBODY } from "../wire/records.js";

/**
 * @import { Control } from "../decisions/control.js"
 * @import { Child } from "../ui/dom.js"
 * @import { ObjectView, Table } from "../wire/records.js"
 * @import { View } from "../wire/view.js"
 */

export class Scene {
  /** The answer being put together, if the viewer must decide. @type {Control | null} */
  control = null;
  waiting = NOBODY;
  /** Each seat's milliseconds left. @type {number[]} */
  clocks = [];
  live = false;
  /** The view when the player last acted, or a step earlier in a replay. @type {View | null} */
  before = null;
  /** The opponent whose battlefield a phone shows, and the turn in which that was settled. */
  looking = { seat: NOBODY, turn: NOBODY };
  /** Whether the log and chat are open, where the screen has no room to show them always. */
  journalOpen = false;
  /** Why a card cannot be played now. @type {(ref: number) => string[]} */
  whyNot = () => [];

  /** @param {View} view @param {Table} table */
  constructor(view, table) {
    this.view = view;
    this.table = table;
  }

  /** @param {ObjectView} object */
  faceOf(object) {
    return this.view.faces.get(object.face) ?? UNSEEN;
  }

  /** The face that the viewer would call it by: their own face-down cards are no secret to them. @param {ObjectView} object */
  knownFace(object) {
    return (object.face_down && this.view.faces.get(object.other_face)) || this.faceOf(object);
  }

  /** @param {number} ref a seat or an object */
  nameOf(ref) {
    if (ref < FIRST_OBJECT) return this.table.seats[ref]?.name || `Player ${ref + 1}`;
    const object = this.view.objects.get(ref);
    return object ? titleOf(this.faceOf(object)) : "something that has gone";
  }

  /** A name, in its seat's colour if it is a player's. @param {number} ref */
  named(ref) {
    return h("b.name", { "data-seat": ref < FIRST_OBJECT && String(ref) }, h("bdi", null, this.nameOf(ref)));
  }

  /**
   * The engine's text, with players' names for `$0`, `$1`... and with symbols drawn.
   * @param {string} text @param {(text: string) => Child} [plain] draws what lies between the names
   * @returns {Child[]}
   */
  prose(text, plain = withSymbols) {
    return text.split(/\$(\d)/).map((part, index) => (index % 2 ? this.named(Number(part)) : plain(part)));
  }

  /** Whether the thing can be clicked without opening a zone. @param {number} ref */
  inSight(ref) {
    if (ref < FIRST_OBJECT) return ref !== NOBODY;
    const object = this.view.objects.get(ref);
    if (object?.zone === "hand") return object.owner === this.view.seat;
    if (object?.zone === "command") return !object.commander;
    return object?.zone === "battlefield" || object?.zone === "stack";
  }
}
