/** The page of players: friends and who is online, and under it the leaders and moderation. */

import { register } from "../accounts/signing.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";
import { friendButtons, ignoreButtons, moderatorButtons } from "./actions.js";
import { challengeButton } from "./challenges.js";
import { has } from "./circle.js";
import { leaderboards, loadLeaders } from "./leaders.js";
import { listOr, personRow, tabs } from "./parts.js";
import { Search } from "./search.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Someone } from "./circle.js"
 */

/** @type {{people: Someone[], count: number} | null} */
let online = null;
let search = new Search();

/** @param {Session} session */
function friendsPanel(session) {
  const { me, friends, received, sent } = session.circle;
  const asking = (/** @type {Someone} */ who) => personRow(who, friendButtons(session, who));
  const rows = [...received.map(asking), ...friends.map((who) => personRow(who, challengeButton(session, who))), ...sent.map(asking)];
  return h("section.panel", { "aria-label": "Friends" },
    h("header", null, h("h2", null, "Friends")),
    me.account ? listOr(rows, "Open a player’s profile to add them as a friend.") : [
      h("p.muted", null, "Friends need an account. A guest can still challenge anyone."),
      h("div.fields", null, button("Create an account", () => register(session))),
    ]);
}

/** @param {Session} session */
function ignoredPanel(session) {
  const { circle } = session;
  const people = [...circle.blocked, ...circle.muted.filter((who) => !has(circle, "blocked", who))];
  return people.length > 0 && h("section.panel", { "aria-label": "Muted and blocked" },
    h("header", null, h("h2", null, "Muted and blocked")),
    h("ul.entries", null, people.map((who) => personRow(who, ignoreButtons(session, who)))));
}

/** @param {Session} session */
function onlinePanel(session) {
  const rows = (search.found ?? online?.people ?? []).map((who) => personRow(who, challengeButton(session, who)));
  const unlisted = !search.found && online ? online.count - online.people.length : 0;
  return h("section.panel", { "aria-label": "Players" },
    h("header", null, h("h2", null, search.found ? "Found" : "Online"), online && h("span.tag", null, `${online.count} online`)),
    h("div.fields", null, search.box(session.connection)),
    listOr(rows, search.found ? "No name starts like that." : "Loading…"),
    unlisted > 0 && h("p.muted", null, `And ${unlisted} more, whom you can find by name.`));
}

/** @param {Session} session */
function moderationPanel(session) {
  const row = (/** @type {Someone} */ who) =>
    personRow(who, moderatorButtons(session, who, () => search.run(session.connection)), { detail: h("small", null, `id ${who.player}`) });
  return h("section.panel.narrow", { "aria-label": "Moderation" },
    h("header", null, h("h2", null, "Moderation")),
    session.circle.me.moderator ? [
      h("p.muted", null, "This finds accounts, banned ones too, and the guests of the last week. A mute or a ban covers an account’s bots."),
      h("div.fields", null, search.box(session.connection)),
      search.found && listOr(search.found.map(row), "No name starts like that."),
    ] : h("p", null, "This page is for moderators, whom the server’s operator appoints."));
}

/** @type {Page} */
export const playersPage = {
  label: "Players",
  live: true,
  waiting: ({ circle }) => circle.received.length,

  async load(session, route) {
    const { connection } = session;
    if (route.match === "leaders") await loadLeaders(session, route.invite);
    else if (!route.match) [online] = await Promise.all([connection.request("list_online"), connection.request("get_circle")]);
  },

  hear(_session, message) {
    if (message.t === "welcome") search = new Search(); // what a moderator found is not for the next player
  },

  draw(session, _welcome, { match: part, invite: format }) {
    const content = part === "leaders" ? leaderboards(session, format) : part === "moderation" ? moderationPanel(session)
      : h("div.columns", null, h("div.column", null, friendsPanel(session), ignoredPanel(session)), onlinePanel(session));
    return h("main.page.people", { key: `players ${part}` }, tabs(session), content);
  },
};
