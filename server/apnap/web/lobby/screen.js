/** The lobby. */

import { linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { dropZone } from "../ui/widgets.js";
import { decksPanel, openDeckFile } from "./decks.js";
import { playPanel } from "./play.js";
import { historyPanel } from "./profile.js";
import { terms } from "./room.js";

/**
 * @import { Session } from "../session.js"
 * @import { Table, Welcome } from "../wire/records.js"
 */

/** @param {Table} table @param {boolean} own */
export function tableRow(table, own) {
  const { match, settings, phase, invite } = table;
  const names = table.seats.map(({ name }) => name).filter(Boolean);
  const players = names.join(phase === "open" ? ", " : " vs ");
  const verb = own ? "Return" : phase === "open" ? "Join" : "Watch";
  return h("li", { key: match },
    h("div.summary", null,
      h("b", null, h("bdi", null, settings.title || players)),
      h("small", null, settings.title && [h("bdi", null, players), " · "], terms(table))),
    h("span.tag", { class: [phase === "open" && "good"] }, phase === "open" ? `${names.length} of ${settings.seats} seats` : "playing"),
    h("a.button", { class: [own && "main"], href: linkTo("match", match, settings.private ? invite : "") }, verb));
}

/** @param {Session} session */
function tablesPanel({ profile, lobby }) {
  const others = lobby.tables.filter(({ match }) => !profile.playing.some((table) => table.match === match));
  const rows = [...profile.playing.map((table) => tableRow(table, true)), ...others.map((table) => tableRow(table, false))];
  return h("section.panel.tables", { "aria-label": "Tables" },
    h("header", null, h("h2", null, "Tables")),
    rows.length ? h("ul.entries", null, rows) : h("p.empty", null, "No tables yet. Open one, and send a friend the link."));
}

/** @param {Session} session @param {Welcome} welcome */
export function lobbyScreen(session, welcome) {
  const dropped = (/** @type {File} */ file) => (file.name.endsWith(".replay") ? session.openReplay(file) : openDeckFile(session, file));
  return h("main.lobby", dropZone(dropped),
    decksPanel(session),
    h("div.column", null, playPanel(session, welcome), tablesPanel(session)),
    h("div.column", null, historyPanel(session), h("section.panel.talk", null, h("header", null, h("h2", null, "Chat")), session.chat.draw())),
    h("footer", null, "Unofficial fan software. Magic: The Gathering belongs to Wizards of the Coast, which has not approved or endorsed it."));
}
