/** What makes a drawn object or player part of the game: its glow, its click and its close-up. */

import { card, costOf, tint } from "../cards/frames.js";
import { someRulings } from "../cards/rulings.js";
import { withSymbols } from "../cards/symbols.js";
import { byTouch } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { capital, notify, plural } from "../ui/widgets.js";
import { NOBODY } from "../wire/records.js";

/**
 * @import { Child, Props } from "../ui/dom.js"
 * @import { ObjectView } from "../wire/records.js"
 * @import { Scene } from "./scene.js"
 */

/** What the frame leaves unsaid. @param {Scene} scene @param {ObjectView} object @returns {Child[]} */
function facts(scene, object) {
  const names = (/** @type {number[]} */ refs) => refs.map((ref, index) => [index > 0 && ", ", scene.named(ref)]);
  return [
    object.token && "Token",
    object.commander && "Commander",
    object.face_down && "Face down",
    object.tapped && "Tapped",
    object.sick && "Summoning sick (302.6)",
    object.phased_out && "Phased out",
    object.damage > 0 && `${object.damage} damage marked`,
    ...Object.entries(object.counters).map(([kind, count]) => plural(count, `${kind} counter`)),
    object.attached_to !== NOBODY && ["Attached to ", scene.named(object.attached_to)],
    object.attacking !== NOBODY && ["Attacking ", scene.named(object.attacking), object.blocked && ", blocked"],
    object.blocking.length > 0 && ["Blocking ", names(object.blocking)],
    object.targets.length > 0 && ["Targeting ", names(object.targets)],
    object.owner !== object.controller && ["Owned by ", scene.named(object.owner)],
    object.position !== NOBODY && (object.position ? `${object.position + 1} from the top` : "Top of the library"),
    ...object.notes.map((note) => scene.prose(capital(note))),
  ].filter(Boolean);
}

/** @param {Scene} scene @param {ObjectView} object */
export function closeUp(scene, object) {
  const other = scene.view.faces.get(object.other_face);
  const lines = [
    ...facts(scene, object).map((fact) => h("li", null, fact)),
    ...scene.whyNot(object.id).map((reason) => h("li.why-not", null, withSymbols(reason))),
  ];
  return [
    h("div.faces", null, card(scene.faceOf(object), object), other && card(other)),
    lines.length > 0 && h("ul.facts", null, lines),
    someRulings(scene.knownFace(object)),
  ];
}

/** Props for the element that stands for a player, an object, or a pile of like objects.
 * @param {Scene} scene @param {number[]} refs @returns {Props} */
export function piece(scene, refs) {
  const { control } = scene;
  const [ref] = refs;
  const object = scene.view.objects.get(ref);
  const mark = control?.mark(ref) ?? "";
  const onclick = (/** @type {MouseEvent | KeyboardEvent} */ event) => {
    if (mark) control?.click(refs, event);
    else if (!byTouch()) scene.whyNot(ref).slice(0, 1).forEach(notify); // a tap brings the close-up, which says it
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || event.target !== event.currentTarget) return;
    event.stopPropagation();
    onclick(event);
  };
  return {
    ...(object && peek(() => closeUp(scene, object))),
    key: ref,
    class: [mark],
    "data-refs": refs.join(" "),
    "data-name": scene.nameOf(ref),
    role: mark ? "button" : undefined,
    tabindex: 0,
    onclick,
    onkeydown,
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(), // a click must not take the keys' focus
  };
}

/** A whole card that takes part in the game. @param {Scene} scene @param {ObjectView} object @param {Child} [caption] */
export function gameCard(scene, object, caption) {
  const other = !object.face_down && scene.view.faces.get(object.other_face);
  const captions = [caption, object.face_down && object.other_face !== 0 && "face down", ...object.notes.map((note) => scene.prose(note)),
    ...Object.entries(object.counters).map(([kind, count]) => `${count} ${kind}`)];
  return card(scene.knownFace(object), object, piece(scene, [object.id]), [
    h("span.captions", null, captions.map((words) => words && h("span", null, words))),
    other && h("span.other-face", { style: tint(other) }, h("span.card-name", null, other.name), costOf(other)),
  ]);
}
