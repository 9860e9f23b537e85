/** A table that is waiting for players. An invite link leads here. */

import { decline } from "../people/challenges.js";
import { go, linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { button, capital, checkBox, field, formatName, inputOf, mainButton, notify } from "../ui/widgets.js";
import { NOBODY } from "../wire/records.js";
import { addDeckButton } from "./decks.js";
import { chosenDeck, deckPicker } from "./pickers.js";
import { botPicker, chosenBot } from "./play.js";
import { selfButtons } from "./profile.js";

/**
 * @import { Session } from "../session.js"
 * @import { Match } from "../table/match.js"
 * @import { Seat, Table, Welcome } from "../wire/records.js"
 */

/** @param {Table} table */
export function terms({ settings, rated, seeded, bots }) {
  const { format, seats, best_of: bestOf, clock } = settings;
  return [
    formatName(format), seats > 2 && `${seats} players`, bestOf > 1 && `best of ${bestOf}`,
    clock && `${Math.round(clock / 60)} min each`, rated && "rated", seeded && "chosen seed",
    settings.fast_passing && "fast passing", bots && "bots allowed",
  ].filter(Boolean).join(" · ");
}

/** The clipboard is there only on HTTPS and localhost; elsewhere the box serves. @param {string} link */
export function invitation(link) {
  const copy = () => navigator.clipboard.writeText(link).then(() => notify("The link is copied."));
  return h("div.fields", null,
    field("Invite link", h("input", { value: link, readonly: true, onfocus: (/** @type {Event} */ event) => inputOf(event).select() })),
    navigator.clipboard && button("Copy", copy));
}

/** @param {Session} session @param {Welcome} welcome @param {Match} match @param {string} invite */
export function roomScreen(session, welcome, match, invite) {
  const { table, connection } = match;
  const open = table.phase === "open";
  const { challenged } = table;
  const guest = open && match.seat === NOBODY;
  const host = open && !guest && match.seat === table.seats.findIndex(({ player }) => player); // the server's bots have no identity
  const fills = host && !challenged;
  const addBot = (/** @type {number} */ seat) =>
    connection.request("add_bot", { seat, bot: chosenBot(welcome), deck: chosenDeck(session, "botDeck").toPlay });
  const join = () => connection.request("join", { match: table.match, invite, deck: chosenDeck(session, "deck").toPlay });
  const row = (/** @type {Seat} */ { name, bot, account }, /** @type {number} */ seat) => h("li", null,
    name ? h("b.name", { "data-seat": String(seat), class: [account && "account"] }, h("bdi", null, name))
      : challenged ? h("span.searching", null, "Waiting for ", h("bdi", null, challenged.player === welcome.player ? "you" : challenged.name)) : h("span.muted", null, "Empty seat"),
    name ? h("span.muted", null, seat === match.seat ? "you" : bot && "bot") : fills && button("Add a bot", () => addBot(seat)),
    name && host && seat !== match.seat && button("Remove", () => connection.request("remove_player", { seat }), { "aria-label": `Remove ${name}` }));
  const turnDown = () => decline(session, table.match).then(() => go("lobby"));
  return h("main.centred", null, h("section.panel.room", { "data-situation": `${match.seat} ${table.seats.filter(({ name }) => name).length}` },
    h("header", null, h("h2", null, h("bdi", null, table.settings.title || (challenged ? "Challenge" : "Table"))), guest && h("div.self", null, selfButtons(session))),
    h("p.muted", null, terms(table), open ? ". The match starts when every seat is taken." : ". This table has closed."),
    !open && table.result && h("p", { role: "alert" }, `${capital(table.result.reason)}.`),
    h("ul.entries", { "aria-label": "Seats" }, table.seats.map(row)),
    fills && h("div.fields", null, botPicker(welcome), deckPicker(session, "Its deck", "botDeck")),
    fills && checkBox("Bots allowed: other people’s programs may take a seat", table.bots, (allowed) => {
      table.bots = allowed;
      return connection.request("allow_bots", { allowed });
    }),
    open && !challenged && invitation(linkTo("match", table.match, table.settings.private ? table.invite || invite : "")),
    guest && h("div.fields", null, deckPicker(session, "Your deck", "deck"), addDeckButton(session, table.settings.format)),
    match.chat.draw(),
    h("div.buttons", null,
      guest && challenged?.player === welcome.player && button("Decline", turnDown),
      open ? button(host && challenged ? "Withdraw" : "Leave", () => session.leave()) : button("Back to the lobby", () => go("lobby")),
      guest && mainButton("Take a seat", join))));
}
