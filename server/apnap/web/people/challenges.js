/** Making a challenge, and being told of one. It is a private table that waits for one player. */

import { chosenDeck, chosenFormat, deckPicker, formatPicker } from "../lobby/pickers.js";
import { CLOCKS, lengthPicker } from "../lobby/play.js";
import { terms } from "../lobby/room.js";
import { preferences } from "../preferences.js";
import { currentRoute, linkTo } from "../routes.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, dropDown, form } from "../ui/widgets.js";
import { NOBODY } from "../wire/records.js";
import { has } from "./circle.js";
import { nameOf } from "./parts.js";

/**
 * @import { Session } from "../session.js"
 * @import { Someone } from "./circle.js"
 */

/** @param {Session} session @param {Someone} who */
function challenge(session, who) {
  let clock = 0;
  const send = () => session.connection.request("challenge", {
    who: who.player,
    deck: chosenDeck(session, "deck").toPlay,
    settings: { format: chosenFormat(session), best_of: preferences.bestOf, clock },
  });
  openDialog("Challenge", () => form("stacked", send,
    h("p", null, "An unrated, private duel with ", nameOf(who), ".", !who.online && " They are offline, and will see it if they come while you wait."),
    h("div.fields", null, deckPicker(session, "Your deck", "deck"), formatPicker(session)),
    h("div.fields", null, lengthPicker(), dropDown("Clock", CLOCKS, clock, (seconds) => (clock = seconds))),
    h("div.buttons", null, h("button.button.main", null, "Send the challenge"))));
}

/** @param {Session} session @param {Someone} who */
export const challengeButton = (session, who) =>
  who.player !== session.circle.me.player && !has(session.circle, "blocked", who) && button("Challenge", () => challenge(session, who));

/** @param {Session} session @param {string} match */
export const decline = ({ connection }, match) => connection.request("decline_challenge", { match });

/** The oldest one. A game that is being played shows none, or any stranger could move its board about. @param {Session} session */
export function challengeBar(session) {
  const { match: attended } = session;
  const playing = attended && attended.seat !== NOBODY && ["playing", "sideboarding"].includes(attended.table.phase);
  if (playing && attended.table.match === currentRoute().match) return null;
  const [table, ...others] = session.circle.challenges.filter(({ match }) => match !== currentRoute().match);
  if (!table) return null;
  const { match, invite, seats } = table;
  return h("div.call", { key: `challenge ${match}`, role: "alert", "data-situation": match },
    h("p", null, nameOf(seats[0]), ` challenges you: ${terms(table)}.`, others.length > 0 && ` ${others.length} more waiting.`),
    h("div.buttons", null,
      h("a.button.main", { href: linkTo("match", match, invite) }, "Choose a deck"),
      button("Decline", () => decline(session, match))));
}
