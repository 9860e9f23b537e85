/** The full card that appears beside whatever the pointer or the keyboard is on. */

import { mount } from "./dom.js";

/** @import { Child } from "./dom.js" */

const GAP = 10;
const panel = /** @type {HTMLElement} */ (document.getElementById("peek"));
const show = mount(panel);
/** @type {WeakMap<Element, () => Child>} */
const contents = new WeakMap();
/** @type {Element | null} */
let subject = null;

/** Props for an element that has more to show. @param {() => Child} content */
export const peek = (content) => ({
  "data-peek": true,
  drawn: (/** @type {Element} */ element) => contents.set(element, content),
});

export function drawPeek() {
  const content = subject?.isConnected && contents.get(subject)?.();
  show(content);
  if (!subject || !content) return;
  const box = (subject.closest(".sidebar") ?? subject).getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = panel;
  let left = box.right + GAP + width > innerWidth ? box.left - GAP - width : box.right + GAP;
  let top = subject.getBoundingClientRect().top - height / 3;
  if (subject.closest(".hand")) {
    left = box.left + (box.width - width) / 2;
    top = (document.querySelector(".prompt") ?? subject).getBoundingClientRect().top - GAP - height;
  }
  panel.style.left = `${Math.max(GAP, Math.min(left, innerWidth - GAP - width))}px`;
  panel.style.top = `${Math.max(GAP, Math.min(top, innerHeight - GAP - height))}px`;
}

/** @param {EventTarget | null} target */
function lookAt(target) {
  const next = target instanceof Element ? target.closest("[data-peek]") : null;
  if (next === subject) return;
  subject = next;
  drawPeek();
}

addEventListener("pointermove", (event) => lookAt(event.target));
addEventListener("pointerdown", (event) => lookAt(event.pointerType === "touch" ? event.target : null));
addEventListener("keyup", (event) => event.key === "Tab" && lookAt(event.target));
document.documentElement.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && lookAt(null));
