/** The hand, the stack, and the zones that open on request. */

import { rulesText, tint, titleOf } from "../cards/frames.js";
import { withSymbols } from "../cards/symbols.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { inZone } from "../wire/view.js";
import { gameCard, piece } from "./pieces.js";

/**
 * @import { Child } from "../ui/dom.js"
 * @import { ObjectView } from "../wire/records.js"
 * @import { Scene } from "./scene.js"
 */

/** A longer stack shows only its top. */
const STACK_SHOWN = 100;

/** @param {Scene} scene @param {number} seat @param {string} zone */
export function openZone(scene, seat, zone) {
  const onclick = (/** @type {Event} */ event) => {
    if (event.target instanceof Element && event.target.closest("[role=button]")) closeDialog();
  };
  const cards = () => inZone(scene.view, zone, seat).reverse().sort((a, b) => a.position - b.position);
  openDialog(`${scene.nameOf(seat)}: ${zone}`, () =>
    h("div.spread", { onclick }, cards().map((object) => gameCard(scene, object))), { wide: true });
}

/** The viewer's hand, then their commanders, their top card if known, and whatever they can play from elsewhere. @param {Scene} scene */
export function hand(scene) {
  const { view, control } = scene;
  const cost = (/** @type {ObjectView} */ object) => {
    const face = scene.faceOf(object);
    return face.types.includes("Land") ? -1 : face.mana_value;
  };
  const held = inZone(view, "hand", view.seat).sort((a, b) => cost(a) - cost(b) || a.face - b.face);
  const onTop = (/** @type {ObjectView} */ object) => object.zone === "library" && object.position === 0;
  const elsewhere = [...view.objects.values()].filter((object) => !scene.inSight(object.id) &&
    ((object.owner === view.seat && (object.zone === "command" || onTop(object))) || control?.offersFromAfar(object.id)));
  return h("div.hand", { role: "group", "aria-label": "Your hand" },
    held.map((object) => h("div.slot", { key: object.id }, gameCard(scene, object))),
    elsewhere.map((object) => h("div.slot.elsewhere", { key: object.id }, gameCard(scene, object, onTop(object) ? "top of library" : object.zone))));
}

/** Top first. @param {Scene} scene @param {(object: ObjectView) => Child} [extra] goes under an entry */
export function stack(scene, extra) {
  const objects = inZone(scene.view, "stack").reverse();
  const entry = (/** @type {ObjectView} */ object) => {
    const face = scene.faceOf(object);
    const source = scene.view.objects.get(object.source);
    return h("li", { key: object.id, "data-seat": String(object.controller) },
      h("div.spell", { ...piece(scene, [object.id]), style: tint(source ? scene.faceOf(source) : face) },
        h("span.title", null,
          h("span.card-name", null, titleOf(face)),
          h("span.cost", null, face.types.includes("Ability") ? h("i", null, "ability") : withSymbols(face.cost))),
        h("span.text", null, rulesText(face.text || face.types.join(" "))),
        h("span.aims", null,
          scene.named(object.controller),
          object.notes.map((note) => [" · ", scene.prose(note)]),
          object.targets.map((ref, index) => [index ? ", " : " → ", scene.named(ref)]))),
      extra?.(object));
  };
  return objects.length > 0 && h("section.stack", { "aria-label": "Stack" },
    h("h3", null, `Stack (${objects.length})`, h("small", null, "the top resolves first")),
    h("ol", null, objects.slice(0, STACK_SHOWN).map(entry)));
}
