/** The list of decks, and the ways into the editor. */

import { build } from "../builder/work.js";
import { symbol } from "../cards/symbols.js";
import { h } from "../ui/dom.js";
import { button, capital } from "../ui/widgets.js";
import { Editor, drafts } from "./editor.js";
import { allDecks, chosenDeck, chosenFormat, misfitWords, pickDeck } from "./pickers.js";
import { fetchOffer, poolSize } from "./pool.js";

/**
 * @import { Session } from "../session.js"
 * @import { Draft } from "./editor.js"
 * @import { Deck } from "./pickers.js"
 */

/** @param {Session} session @param {File} file */
export const openDeckFile = (session, file) => new Editor(session, {}).open().load(file);

/** @param {Session} session @param {string} [format] of the table that the deck is for */
export const addDeckButton = (session, format) => button("Add a deck", () => Editor.resume(session, undefined, format));

/** @param {Session} session @param {Draft} draft */
function draftRow(session, draft) {
  return h("li", { key: draft.id },
    h("div.summary", null, h("b.deck-title", null, h("bdi", null, draft.title || "New deck")), h("small.accent", null, "Not saved yet")),
    button("Continue", () => new Editor(session, draft).open().check(), { class: ["quiet"] }));
}

/** @param {Session} session */
export function decksPanel(session) {
  const chosen = chosenDeck(session, "deck");
  const row = (/** @type {Deck} */ deck) => h("li", { key: deck.id, class: [deck.id === chosen.id && "selected", deck.fault && "misfit"] },
    h("button.pick", { "aria-pressed": String(deck.id === chosen.id), onclick: () => pickDeck(session, "deck", deck.id) },
      h("span.deck-title", null, h("bdi", null, deck.title), h("span.cost", null, [...(deck.colors ?? "")].map(symbol))),
      deck.fault
        ? h("small", { title: capital(deck.fault) }, capital(misfitWords(chosenFormat(session))))
        : h("small", null, deck.description || (deck.saved ? "Saved deck" : "Built in"))),
    button(deck.saved ? "Edit" : "View", () => Editor.resume(session, deck), { class: ["quiet"] }));
  return h("section.panel.decks", { "aria-label": "Decks" },
    h("header", null, h("h2", null, "Your deck"), h("div.buttons", null, button("Build", () => build(new Editor(session, {})), { "aria-label": "Build a deck" }), addDeckButton(session))),
    fetchOffer(session),
    h("ul.entries", null, drafts.value.map((draft) => draftRow(session, draft)), allDecks(session).map(row)),
    h("p.note", null, poolSize(session), "Drop a deck file anywhere to add it."));
}
