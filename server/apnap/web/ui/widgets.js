/** Buttons, form fields and passing notices. */

import { h, redraw } from "./dom.js";

/** @import { Child, Children, Props, Tree } from "./dom.js" */

const NOTICE_MS = 6000;

/** @type {string[]} */
let notices = [];

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Props} [props] */
export const button = (label, onclick, props) => h("button.button", { type: "button", onclick, ...props }, label);

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Props} [props] */
export const mainButton = (label, onclick, props) => button(label, onclick, { class: ["main"], ...props });

/** @param {string} label @param {Tree} input */
export const field = (label, input) => h("label.field", null, h("span", null, label), input);

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {string} value @param {(value: string) => unknown} set @param {Props} [props] */
export function textBox(value, set, props) {
  return h("input", { value, oninput: (/** @type {Event} */ event) => set(inputOf(event).value), ...props });
}

/** @param {Child} label @param {boolean} checked @param {(on: boolean) => unknown} set @param {Props} [props] */
export function checkBox(label, checked, set, props) {
  const onchange = (/** @type {Event} */ event) => set(inputOf(event).checked);
  return h("label.check", null, h("input", { type: "checkbox", checked, onchange, ...props }), h("span", null, label));
}

/**
 * @template T
 * @param {string} label @param {[T, string][]} choices @param {T} value @param {(value: T) => unknown} set
 */
export function dropDown(label, choices, value, set) {
  const onchange = (/** @type {Event} */ event) => set(choices[Number(inputOf(event).value)][0]);
  const chosen = String(choices.findIndex(([choice]) => choice === value));
  const options = choices.map(([, text], index) => h("option", { value: String(index) }, text));
  return field(label, h("select", { value: chosen, onchange, "aria-label": label }, options));
}

/** @param {string} kind a class @param {() => unknown} submit @param {Children} children */
export function form(kind, submit, ...children) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    return submit();
  };
  return h(`form.${kind}`, { onsubmit }, children);
}

/** @param {Child} label @param {(file: File) => unknown} chosen */
export function fileButton(label, chosen) {
  const onchange = (/** @type {Event} */ event) => {
    const [file] = inputOf(event).files ?? [];
    inputOf(event).value = "";
    return file && chosen(file);
  };
  return h("label.button", null, label, h("input.unseen", { type: "file", onchange }));
}

/** Props for an element that takes dropped files. @param {(file: File) => unknown} dropped */
export const dropZone = (dropped) => ({
  ondragover: (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  ondrop: (/** @type {DragEvent} */ event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    return dropped(file);
  },
});

/** A `drawn` hook: follows new lines, unless the reader has scrolled up. @param {HTMLElement} list */
export function followEnd(list) {
  list.onscroll ??= () => list.toggleAttribute("data-reading", list.scrollTop + list.clientHeight < list.scrollHeight - 40);
  if (!list.hasAttribute("data-reading")) list.scrollTop = list.scrollHeight;
}

/** @param {string} text */
export function notify(text) {
  if (notices.includes(text)) return;
  notices = [...notices.slice(-2), text];
  setTimeout(() => {
    notices = notices.filter((other) => other !== text);
    redraw();
  }, NOTICE_MS);
  redraw();
}

export const passingNotices = () => h("div.notices", { role: "status" }, notices.map((text) => h("p", { key: text }, capital(text))));

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** "Duel Commander" for "duel-commander". @param {string} format */
export const formatName = (format) => format.split("-").map(capital).join(" ");

/** @param {number} count @param {string} noun */
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Minutes and seconds. @param {number} ms */
export function clockText(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
