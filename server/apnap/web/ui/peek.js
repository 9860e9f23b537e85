/** The full card that appears beside whatever the pointer or the keyboard is on, or that a finger holds. */

import { mount } from "./dom.js";

/** @import { Child } from "./dom.js" */

const GAP = 10;
const HOLD_MS = 350;
const panel = /** @type {HTMLElement} */ (document.getElementById("peek"));
const show = mount(panel);
/** @type {WeakMap<Element, () => Child>} */
const contents = new WeakMap();
/** @type {Element | null} */
let subject = null;
/** The touch that is on the screen, or was last. Null once a mouse or a key is used. @type {{y: number, timer: number, held: boolean} | null} */
let finger = null;

/** Props for an element that has more to show. @param {() => Child} content */
export const peek = (content) => ({
  "data-peek": true,
  drawn: (/** @type {Element} */ element) => contents.set(element, content),
});

/** Beside the subject, and clear of the prompt if that is in the hand. @param {Element} subject */
function besidePointer(subject) {
  const own = subject.getBoundingClientRect();
  const sidebar = subject.closest(".sidebar")?.getBoundingClientRect();
  const box = sidebar?.width ? sidebar : own;
  const { offsetWidth: width, offsetHeight: height } = panel;
  if (subject.closest(".hand")) return [box.left + (box.width - width) / 2, (promptBox() ?? own).top - GAP - height];
  return [box.right + GAP + width > innerWidth ? box.left - GAP - width : box.right + GAP, own.top - height / 3];
}

/** At the far side of the screen from the finger, and clear of the prompt. @param {Element} subject @param {number} y */
function awayFromFinger(subject, y) {
  const { offsetWidth: width, offsetHeight: height } = panel;
  const [own, prompt] = [subject.getBoundingClientRect(), promptBox()];
  const floor = prompt && !prompt.left ? prompt.top : innerHeight;
  const wall = prompt?.left || innerWidth;
  if (innerWidth > innerHeight) return [own.left < wall / 2 ? wall - GAP - width : 0, (floor - height) / 2];
  return [(innerWidth - width) / 2, y < floor / 2 ? floor - GAP - height : 0];
}

const promptBox = () => document.querySelector(".prompt")?.getBoundingClientRect();

export function drawPeek() {
  const content = subject?.isConnected && contents.get(subject)?.();
  show(content);
  panel.classList.toggle("touched", finger !== null);
  if (!subject || !content) return;
  const [left, top] = finger ? awayFromFinger(subject, finger.y) : besidePointer(subject);
  panel.style.left = `${Math.max(GAP, Math.min(left, innerWidth - GAP - panel.offsetWidth))}px`;
  panel.style.top = `${Math.max(GAP, Math.min(top, innerHeight - GAP - panel.offsetHeight))}px`;
}

/** @param {EventTarget | null} target */
function lookAt(target) {
  const next = target instanceof Element ? target.closest("[data-peek]") : null;
  if (next === subject) return;
  subject = next;
  drawPeek();
}

export const dropPeek = () => lookAt(null);

/** @param {EventTarget | null} target */
function point(target) {
  finger = null;
  lookAt(target);
}

/** @param {PointerEvent} event */
function touch({ target, clientY }) {
  if (target instanceof Node && panel.contains(target)) return void (finger &&= { ...finger, held: false });
  lookAt(null);
  const hold = () => {
    lookAt(target);
    if (finger) finger.held = subject !== null;
  };
  clearTimeout(finger?.timer);
  finger = { y: clientY, timer: setTimeout(hold, HOLD_MS), held: false };
}

function lift() {
  clearTimeout(finger?.timer);
  if (finger?.held) lookAt(null);
}

/**
 * Holding a card only reads it. A tap reads one that cannot be used, until the next tap, but not
 * while something on the board is to be chosen, which it might cover.
 * @param {MouseEvent} event
 */
function tapped(event) {
  const { target, detail } = event;
  if (!finger || !detail || !(target instanceof Element)) return;
  if (finger.held) event.stopPropagation();
  else lookAt(target.closest("button, [role=button]") || document.querySelector(".board .choosable") ? null : target);
}

addEventListener("pointermove", (event) => event.pointerType !== "touch" && point(event.target));
addEventListener("pointerdown", (event) => (event.pointerType === "touch" ? touch(event) : point(null)));
addEventListener("pointerup", lift);
addEventListener("pointercancel", lift);
addEventListener("click", tapped, true);
addEventListener("contextmenu", (event) => finger && event.target instanceof Element && event.target.closest("[data-peek]") && event.preventDefault());
addEventListener("keyup", (event) => event.key === "Tab" && point(event.target));
document.documentElement.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && lookAt(null));
