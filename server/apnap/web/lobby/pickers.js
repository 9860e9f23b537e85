/** Which deck and format the player has chosen, and the fields that choose them. */

import { prefer, preferences } from "../preferences.js";
import { currentRoute } from "../routes.js";
import { capital, dropDown, formatName } from "../ui/widgets.js";
import { faultOf, learnFits } from "./fits.js";

/**
 * @import { Session } from "../session.js"
 * @import { DeckEntry } from "../wire/records.js"
 * @typedef {DeckEntry & {id: string, saved: boolean, toPlay: string, fault?: string}} Deck
 */

/** The format in which the player last picked their deck. */
let pickedFor = "";

/** @param {Session} session */
export const chosenFormat = (session) => (session.welcome?.formats.includes(preferences.format) ? preferences.format : "freeform");

/** At a table, decks are picked for its format. @param {Session} session */
function formatInView(session) {
  const format = currentRoute().screen === "match" && session.match?.table.settings.format;
  return format && session.welcome?.formats.includes(format) ? format : chosenFormat(session);
}

/** The built-in ones that do not fit the format come last. @param {Session} session @returns {Deck[]} */
export function allDecks(session, format = formatInView(session)) {
  const { saved, builtin } = session.decks;
  learnFits(session, format);
  const decks = [
    ...saved.map((deck) => ({ ...deck, id: `saved ${deck.title}`, saved: true, toPlay: deck.text, fault: faultOf(format, "saved", deck.title) })),
    ...builtin.map((deck) => ({
      ...deck, title: capital(deck.title), id: `built-in ${deck.title}`, saved: false, toPlay: deck.title, fault: faultOf(format, "builtin", deck.title),
    })),
  ];
  return decks.sort((a, b) => Number(!a.saved && Boolean(a.fault)) - Number(!b.saved && Boolean(b.fault)));
}

/**
 * A bot always gets a deck that fits. So does the player, unless they want one of their own, or insist.
 * @param {Session} session @param {"deck" | "botDeck"} whose
 */
export function chosenDeck(session, whose, format = formatInView(session)) {
  const decks = allDecks(session, format);
  const liked = decks.find(({ id }) => id === preferences[whose]);
  if (liked && (!liked.fault || (whose === "deck" && (liked.saved || pickedFor === format)))) return liked;
  const fitting = decks.filter(({ saved, fault }) => !saved && !fault);
  return fitting[Number(whose === "botDeck")] ?? fitting[0] ?? decks.find(({ fault }) => !fault) ?? decks[0];
}

/** @param {Session} session @param {"deck" | "botDeck"} whose @param {string} id */
export function pickDeck(session, whose, id, format = formatInView(session)) {
  if (whose === "deck") pickedFor = format;
  prefer({ [whose]: id });
}

/** @param {string} format */
export const misfitWords = (format) => (format === "freeform" ? "not playable" : `not for ${formatName(format)}`);

/** @param {Session} session @param {string} label @param {"deck" | "botDeck"} whose */
export function deckPicker(session, label, whose, format = formatInView(session)) {
  const chosen = chosenDeck(session, whose, format);
  const decks = allDecks(session, format).filter(({ id, fault }) => whose === "deck" || !fault || id === chosen.id);
  return dropDown(label, decks.map(({ id, title, fault }) => [id, fault ? `${title} (${misfitWords(format)})` : title]), chosen?.id,
    (id) => pickDeck(session, whose, id, format));
}

/** @param {Session} session @param {() => unknown} [changed] */
export function formatPicker(session, changed, shown = chosenFormat(session)) {
  return dropDown("Format", (session.welcome?.formats ?? []).map((format) => [format, formatName(format)]), shown, (format) => {
    prefer({ format });
    return changed?.();
  });
}
