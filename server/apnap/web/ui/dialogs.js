/** Dialogs. One may open over another, and only the top one takes clicks and keys. */

import { h } from "./dom.js";
import { button, mainButton } from "./widgets.js";

/**
 * @import { Child } from "./dom.js"
 * @typedef {{title: string, content: () => Child, wide: boolean, sticky: boolean, opener: Element | null}} Dialog
 */

/** @type {Dialog[]} */
const dialogs = [];
/** Where the keyboard was before the dialog that has just closed. @type {Element | null} */
let returnTo = null;

/** A click outside closes it, unless it is `sticky`. @param {string} title @param {() => Child} content */
export function openDialog(title, content, { wide = false, sticky = false } = {}) {
  const opener = document.activeElement?.matches(":focus-visible") ? document.activeElement : null;
  dialogs.push({ title, content, wide, sticky, opener });
}

/** Closes the top one. */
export function closeDialog() {
  returnTo = dialogs.pop()?.opener ?? null;
}

export function closeAllDialogs() {
  while (dialogs.length) closeDialog();
}

export const dialogIsOpen = () => dialogs.length > 0;

/** @param {string} question @param {Child} detail @param {string} verb @param {() => unknown} confirmed */
export function askFirst(question, detail, verb, confirmed) {
  const yes = () => {
    closeDialog();
    return confirmed();
  };
  openDialog(question, () => [
    h("p", null, detail),
    h("div.buttons", null, button("Go back", closeDialog), mainButton(verb, yes)),
  ]);
}

/** Tab goes round, where the browser would leave for its own toolbar. @param {KeyboardEvent} event */
function keepTabInside(event) {
  if (event.key !== "Tab") return;
  const dialog = /** @type {HTMLElement} */ (event.currentTarget);
  const stops = [...dialog.querySelectorAll("*")].filter((part) =>
    part instanceof HTMLElement && part.tabIndex >= 0 && !part.matches(":disabled") && part.getClientRects().length);
  const [edge, other] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.target !== edge && !(event.shiftKey && event.target === dialog)) return;
  event.preventDefault();
  /** @type {HTMLElement} */ (other).focus();
}

/** To be called after each drawing. */
export function placeFocus() {
  if (returnTo instanceof HTMLElement) returnTo.focus();
  returnTo = null;
  const top = /** @type {HTMLElement | null} */ (document.querySelector(".veil:not([inert]) .dialog"));
  if (top && !top.contains(document.activeElement)) top.focus();
}

export function drawDialogs() {
  return dialogs.map(({ title, content, wide, sticky }, depth) => {
    const onclick = () => !sticky && closeDialog();
    const props = { class: [wide && "wide"], role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1, onkeydown: keepTabInside };
    return h("div.veil", { key: `${depth} ${title}`, inert: depth < dialogs.length - 1, "data-situation": title },
      h("div.backdrop", { onclick }),
      h("section.dialog", props,
        h("header", null, h("h2", null, title), button("✕", closeDialog, { class: ["quiet"], "aria-label": "Close" })),
        content()));
  });
}
