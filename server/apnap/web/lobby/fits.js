/** Which decks fit which format. Only the server can tell, so it is asked as the need arises. */

import { redraw } from "../ui/dom.js";

/**
 * @import { Session } from "../session.js"
 * @typedef {{builtin: Record<string, string>, saved: Record<string, string>}} Misfits
 */

const RETRY_MS = 2000;

/** @type {Map<string, Misfits>} */
const known = new Map();
/** The requests made since the decks or the cards last changed. @type {Map<string, Promise<unknown>>} */
const asked = new Map();

/** What is known stands until the server has been asked again. */
export const doubtFits = () => asked.clear();

/** Settles once `faultOf` is up to date, or cannot be. @param {Session} session @param {string} format */
export function learnFits({ connection }, format) {
  const again = () => setTimeout(() => asked.delete(format) && connection.online && redraw(), RETRY_MS);
  if (!asked.has(format)) asked.set(format, connection.request("fit_decks", { format }).then((reply) => known.set(format, reply) && redraw(), again));
  return asked.get(format);
}

/** Why the deck cannot be played in the format, or "". @param {string} format @param {keyof Misfits} kind @param {string} title */
export function faultOf(format, kind, title) {
  const faults = known.get(format)?.[kind] ?? {};
  return Object.hasOwn(faults, title) ? faults[title] : "";
}
