/** Which deck and format the player has chosen, and the fields that choose them. */

import { prefer, preferences } from "../preferences.js";
import { capital, dropDown, formatName } from "../ui/widgets.js";

/**
 * @import { Session } from "../session.js"
 * @import { DeckEntry } from "../wire/records.js"
 * @typedef {DeckEntry & {id: string, saved: boolean, toPlay: string}} Deck
 */

/** @param {Session} session @returns {Deck[]} */
export function allDecks({ decks }) {
  return [
    ...decks.saved.map((deck) => ({ ...deck, id: `saved ${deck.title}`, saved: true, toPlay: deck.text })),
    ...decks.builtin.map((deck) => ({ ...deck, title: capital(deck.title), id: `built-in ${deck.title}`, saved: false, toPlay: deck.title })),
  ];
}

/** @param {Session} session @param {"deck" | "botDeck"} whose */
export function chosenDeck(session, whose) {
  const decks = allDecks(session);
  const builtin = decks.filter(({ saved }) => !saved);
  return decks.find(({ id }) => id === preferences[whose]) ?? builtin[Number(whose === "botDeck")] ?? builtin[0];
}

/** @param {Session} session @param {string} label @param {"deck" | "botDeck"} whose */
export function deckPicker(session, label, whose) {
  return dropDown(label, allDecks(session).map(({ id, title }) => [id, title]), chosenDeck(session, whose)?.id, (id) => prefer({ [whose]: id }));
}

/** @param {Session} session */
export const chosenFormat = (session) => (session.welcome?.formats.includes(preferences.format) ? preferences.format : "freeform");

/** @param {Session} session @param {() => unknown} [changed] */
export function formatPicker(session, changed) {
  return dropDown("Format", (session.welcome?.formats ?? []).map((format) => [format, formatName(format)]), chosenFormat(session), (format) => {
    prefer({ format });
    return changed?.();
  });
}
