/** What one can do about another player. */

import { linkTo } from "../routes.js";
import { register } from "../accounts/signing.js";
import { askFirst, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, mainButton } from "../ui/widgets.js";
import { has } from "./circle.js";
import { nameOf } from "./parts.js";

/**
 * @import { Session } from "../session.js"
 * @import { Someone } from "./circle.js"
 */

/** @param {Session} session @param {Someone} who @param {string} action */
const relate = ({ connection }, who, action) => () => connection.request("relate", { who: who.player, action });

/** @param {Session} session @param {Someone} who */
export function friendButtons(session, who) {
  const { circle } = session;
  const [befriend, part] = [relate(session, who, "friend"), relate(session, who, "unfriend")];
  if (!who.account || has(circle, "blocked", who)) return [];
  if (has(circle, "received", who)) return [mainButton("Accept as a friend", befriend), button("Decline", part)];
  if (has(circle, "sent", who)) return [button("Withdraw the request", part)];
  if (has(circle, "friends", who)) return [button("Unfriend", () => askFirst("End this friendship?", [nameOf(who), " is not told."], "Unfriend", part))];
  return [button("Add as a friend", circle.me.account ? befriend : () => register(session))];
}

/** @param {Session} session @param {Someone} who */
export function ignoreButtons(session, who) {
  const { circle } = session;
  const block = () => askFirst("Block this player?",
    [nameOf(who), " can no longer chat to you, be your friend, challenge you, join a table that you host or be paired with you."],
    "Block", relate(session, who, "block"));
  if (has(circle, "blocked", who)) return [button("Unblock", relate(session, who, "unblock"))];
  return [
    has(circle, "muted", who) ? button("Unmute", relate(session, who, "unmute")) : button("Mute", relate(session, who, "mute"), { title: "Hide their chat" }),
    button("Block", block),
  ];
}

/** @param {Session} session @param {Someone} who @param {() => unknown} changed */
export function moderatorButtons({ circle, connection }, who, changed) {
  const impose = (/** @type {string} */ action) => () => connection.request("moderate", { who: who.player, action }).then(changed);
  const ban = () => askFirst("Ban this player?", [nameOf(who), " is disconnected, with any bots of theirs, and cannot come back until unbanned."], "Ban", impose("ban"));
  return circle.me.moderator && !who.moderator && [
    who.muted ? button("Let them chat", impose("unmute")) : button("Mute for everyone", impose("mute"), { class: ["danger"] }),
    who.banned ? button("Unban", impose("unban")) : button("Ban", ban, { class: ["danger"] }),
  ];
}

/** Those who sit at a table or have spoken in a chat. A profile opens in a new tab, so as not to leave a game.
 * @param {Session} session @param {Someone[]} people */
export function openCompany(session, people) {
  const others = [...new Map(people.map((who) => [who.player, who])).values()].filter(({ player }) => player && player !== session.circle.me.player);
  const row = (/** @type {Someone} */ who) => h("li.person", { key: who.player },
    h("a.summary", { href: linkTo("player", who.player), target: "_blank" }, nameOf(who), h("small", null, "Open their profile")),
    h("div.buttons", null, ignoreButtons(session, who)));
  openDialog("Mute or block", () => (others.length ? h("ul.entries", null, others.map(row)) : h("p.muted", null, "Nobody else has spoken here.")));
}
