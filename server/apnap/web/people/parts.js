/** What the pages about people share. */

import { linkTo } from "../routes.js";
import { h } from "../ui/dom.js";

/**
 * @import { Session } from "../session.js"
 * @import { Child } from "../ui/dom.js"
 * @import { Someone } from "./circle.js"
 */

/** @param {number} seconds */
export const when = (seconds) => new Date(1000 * seconds).toLocaleDateString(undefined, { dateStyle: "medium" });

/** An account's name has a mark, which no text can imitate. @param {Someone} who */
export const nameOf = ({ name, account }) => h("b", { class: [account && "account"] }, h("bdi", null, name));

/** @param {Someone} who */
export function standing({ account, bot, online, moderator, muted, banned }) {
  const words = [bot ? "bot" : !account && "guest", moderator && "moderator"];
  return h("small.standing-of", null,
    online ? h("span.good", null, "● online") : h("span", null, "offline"),
    words.map((word) => word && h("span", null, word)),
    [muted && "muted", banned && "banned"].map((word) => word && h("span.bad", null, word)));
}

/** @param {Someone} who @param {Child} [actions] @param {{before?: Child, detail?: Child}} [more] */
export function personRow(who, actions, { before, detail } = {}) {
  return h("li.person", { key: who.player }, before,
    h("a.summary", { href: linkTo("player", who.player) }, nameOf(who), standing(who), detail),
    actions && h("div.buttons", null, actions));
}

/** @param {Child[]} rows @param {string} none */
export const listOr = (rows, none) => (rows.length ? h("ul.entries", null, rows) : h("p.empty", null, none));

/** @param {Session} session */
export function tabs({ circle: { me } }) {
  const tab = (/** @type {string} */ label, /** @type {string} */ href, current = location.href.startsWith(href)) =>
    h("a.button", { href, "aria-current": current && "page" }, label);
  return h("nav.tabs", { "aria-label": "People" },
    tab("People", linkTo("players"), location.href === linkTo("players")),
    tab("Leaders", linkTo("players", "leaders")),
    tab("Profile", linkTo("player", me.player)),
    tab("Account", linkTo("account")),
    me.moderator && tab("Moderation", linkTo("players", "moderation")));
}
