/** Mana symbols and the other small drawings, each a path in a 24 by 24 box. */

import { h } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/** @type {Record<string, string>} */
const GLYPHS = {
  W: "M12 7.6a4.4 4.4 0 1 0 .01 0zM12 1l1.7 5.3h-3.4zM12 23l1.7-5.3h-3.4zM1 12l5.3 1.7v-3.4zM23 12l-5.3 1.7v-3.4zM4.2 4.2l5 2.6-2.4 2.4zM19.8 4.2l-5 2.6 2.4 2.4zM4.2 19.8l5-2.6-2.4-2.4zM19.8 19.8l-5-2.6 2.4-2.4z",
  U: "M12.5 2C11 7 5.5 11 5.5 15.5a6.5 6.5 0 0 0 13 0C18.5 11 13 7.5 12.5 2z",
  B: "M12 3C7 3 3.5 6.3 3.5 10.7c0 2.8 1.5 4.5 3.8 5.5V21h2.3v-2.5h1.3V21h2.2v-2.5h1.3V21h2.3v-4.8c2.3-1 3.8-2.7 3.8-5.5C20.5 6.3 17 3 12 3zM8.3 9a2.2 2.2 0 1 1-.01 0zM15.7 9a2.2 2.2 0 1 1-.01 0zM12 13.2l1.3 2.6h-2.6z",
  R: "M13 1.5c.8 4.5 6.5 7 6.5 13a7.5 7.5 0 0 1-15 0c0-2.5 1.2-4.5 3-6.2.1 1.7.7 2.8 1.7 3.3C9 7.5 10.3 4 13 1.5zM12.3 13c-1.5 1.5-3 2.8-3 4.6a2.8 2.8 0 0 0 5.6 0c0-1.8-1.9-2.6-2.6-4.6z",
  G: "M12 2a4.6 4.6 0 0 0-4.5 3.8 4.3 4.3 0 0 0-2.6 4.4A3.6 3.6 0 0 0 7 16.5h3.5c0 2.5-.8 4-3 5.3h9c-2.2-1.3-3-2.8-3-5.3H17a3.6 3.6 0 0 0 2.1-6.3 4.3 4.3 0 0 0-2.6-4.4A4.6 4.6 0 0 0 12 2z",
  C: "M12 1.5Q15.5 8.5 22.5 12 15.5 15.5 12 22.5 8.5 15.5 1.5 12 8.5 8.5 12 1.5zM12 7.5 7.5 12l4.5 4.5 4.5-4.5z",
  S: "M12 1l2 7.5 7.5-2L16 12l5.5 5.5-7.5-2-2 7.5-2-7.5-7.5 2L8 12 2.5 6.5l7.5 2zM12 10a2 2 0 1 0 .01 0z",
  P: "M11 1h2v4.6a6.5 6.5 0 0 1 0 12.8V23h-2v-4.6a6.5 6.5 0 0 1 0-12.8zM11 7.8a4.3 4.3 0 0 0 0 8.4zM13 7.8v8.4a4.3 4.3 0 0 0 0-8.4z",
  T: "M4 19C2 11 6 5 12.5 5c2 0 3.5.6 4.8 1.6L20 4v10H10l3.6-3.6C10 8.5 6.8 12 8.5 19z",
  Q: "M20 5c2 8-2 14-8.5 14-2 0-3.5-.6-4.8-1.6L4 20V10h10l-3.6 3.6c3.6 1.9 6.8-1.6 5.1-8.6z",
  Creature: "M9 2C4 7 2.5 12 3 18 5.5 12.5 7.5 8 9 2zM15.5 2C10 8 7.5 15 8 22c3-7 5.8-12.5 7.5-20zM21.5 5c-4.5 5-7 10.5-7 16.5 3-5.5 5.5-10.5 7-16.5z",
  Artifact: "M5 3h14c0 6-2 9.5-5.7 10.5V18l4.2 3h-11l4.2-3v-4.5C7 12.5 5 9 5 3z",
  Enchantment: "M10 4q1.5 7.5 9 9-7.5 1.5-9 9-1.5-7.5-9-9 7.5-1.5 9-9zM19 1q.7 3.3 4 4-3.3.7-4 4-.7-3.3-4-4 3.3-.7 4-4z",
  Instant: "M15 1 4 14h6.5L9 23 20 9.5h-6.5z",
  Sorcery: "M22 2 15 17a6.5 6.5 0 1 1-8-8.5L14 5l-2 3.5zM9 11.5a3.3 3.3 0 1 0 .01 0z",
  Planeswalker: "M12 1l2 10 2.5-7 1.5 8 3-5c0 7-2 10-6.5 11.5L12 23l-2.5-4.5C5 17 3 14 3 7l3 5 1.5-8L10 11z",
  Battle: "M12 2l9 3c0 8-2.5 13.5-9 17C5.5 18.5 3 13 3 5z",
  Land: "M1 20 9 5l4.5 8L16.5 9 23 20z",
  sword: "M22 2l-1 5-9.5 9.5 2 2L12 20l-3-3-4.5 4.5-2-2L7 15l-3-3 1.5-1.5 2 2L17 3z",
  heart: "M12 21C5 15.5 2 12.3 2 8.5a5.2 5.2 0 0 1 10-2 5.2 5.2 0 0 1 10 2c0 3.8-3 7-10 12.5z",
  hand: "M1 7l6-2.5V19l-1 1zM8.5 3h7v17h-7zM23 7l-6-2.5V19l1 1z",
  library: "M4 2h13v17H4zM18.5 5H21v17H7v-1.5h11.5z",
  graveyard: "M5 19V9a7 7 0 0 1 14 0v10h2v3H3v-3zM11 6v3H8.5v2H11v5h2v-5h2.5V9H13V6z",
  exile: "M12 2a10 10 0 1 0 .01 0zM12 5a7 7 0 1 1-.01 0zM12 8.5a3.5 3.5 0 1 0 .01 0z",
  sideboard: "M2 9h6v12H2zM10 3h12v18H10z",
  command: "M2 6l5.5 5L12 3l4.5 8L22 6l-2 14H4z",
  eye: "M1 12q11-14 22 0-11 14-22 0zM12 8a4 4 0 1 0 .01 0z",
};
GLYPHS.E = GLYPHS.Instant;

/** @param {string} name */
export const hasGlyph = (name) => Object.hasOwn(GLYPHS, name);

/** @param {string} name */
export const glyph = (name) =>
  h("svg.glyph", { viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: GLYPHS[name] }));

/** @param {string} code what stands between the braces, as "2", "G", "G/U" or "W/P" */
export function symbol(code) {
  const parts = code.split("/");
  const halves = parts.filter((part) => part !== "P");
  const tint = (/** @type {string | undefined} */ part) => `var(--mana-${part && /^[WUBRG]$/.test(part) ? part : "C"})`;
  const marks = parts.includes("P") ? ["P"] : halves;
  const style = { "--first": tint(halves[0]), "--second": tint(halves.at(-1)) };
  return h("span.symbol", { class: [marks.length > 1 && "hybrid"], style, role: "img", "aria-label": `{${code}}` },
    marks.map((mark) => (hasGlyph(mark) ? glyph(mark) : h("b", null, mark))));
}

/** Text in which each `{...}` symbol is drawn. @param {string} text @returns {Child[]} */
export function withSymbols(text) {
  return text.split(/\{([A-Z\d]{1,3}(?:\/[A-Z]){0,2})\}/).map((part, index) => (index % 2 ? symbol(part) : part));
}
