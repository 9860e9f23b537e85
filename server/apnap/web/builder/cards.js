/** Asking the server after cards, and the dialog in which one is read whole. */

import { card } from "../cards/frames.js";
import { allRulings } from "../cards/rulings.js";
import { openDialog } from "../ui/dialogs.js";
import { h, redraw } from "../ui/dom.js";
import { dropPeek } from "../ui/peek.js";
import { button, capital } from "../ui/widgets.js";
import { readFace } from "../wire/records.js";
import { PARTS } from "./list.js";
import { seen } from "./work.js";

/**
 * @import { Session } from "../session.js"
 * @import { Part } from "./list.js"
 * @import { Found, Work } from "./work.js"
 */

/** @type {Set<string>} */
const sought = new Set();

/** @param {Session} session @param {string} query @returns {Promise<{total: number, cards: Found[]}>} */
export async function findCards(session, query, offset = 0, limit = 5) {
  const reply = await session.connection.request("search_cards", { query, offset, limit });
  for (const found of reply.cards) seen.set(found.name, Object.assign(found, { faces: found.faces.map(readFace) }));
  return reply;
}

/** Undefined until the server has been asked. @param {Session} session @param {string} name */
export function foundCard(session, name) {
  if (!seen.has(name) && !sought.has(name)) {
    sought.add(name);
    findCards(session, `!"${name.replace(/["“”]/g, "")}"`).then(redraw, () => sought.delete(name));
  }
  return seen.get(name);
}

/** @param {Work} work */
export const takesCommanders = ({ format }) => format === "freeform" || format.endsWith("commander");

/** The buttons around a card's count in one part. @param {Work} work @param {string} name @param {Part} part */
export function stepper(work, name, part) {
  const count = work.list?.[part].get(name) ?? 0;
  const where = part === "Commander" ? "commanders" : part.toLowerCase();
  const step = (/** @type {number} */ more) => () => work.change(name, { [part]: more });
  return h("span.counter-keys", null,
    button("−", step(-1), { class: ["quiet"], "aria-label": `One less ${name} in the ${where}`, disabled: !count }),
    h("b", null, count),
    button("+", step(1), { class: ["quiet"], "aria-label": `One more ${name} in the ${where}`, disabled: part === "Commander" && count > 0 }));
}

/** @param {Session} session @param {Work} work @param {string} name */
export function studyCard(session, work, name) {
  dropPeek();
  openDialog(name, () => {
    const found = foundCard(session, name);
    const parts = PARTS.filter((part) => part !== "Commander" || work.list?.Commander.has(name) || (found?.commander && takesCommanders(work)));
    return [
      h("div.copies-in", null, parts.map((part) => h("div", null, h("span.muted", null, part), stepper(work, name, part)))),
      found?.refusal && h("p.bad", null, capital(found.refusal)),
      h("div.study", null, found?.faces.map((face) => card(face)), allRulings(name)),
    ];
  }, { wide: true });
}
