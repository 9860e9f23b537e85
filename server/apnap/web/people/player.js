/** One player's profile. */

import { UNRATED, historyRow } from "../lobby/profile.js";
import { tableRow } from "../lobby/screen.js";
import { h } from "../ui/dom.js";
import { formatName } from "../ui/widgets.js";
import { readTable } from "../wire/records.js";
import { friendButtons, ignoreButtons, moderatorButtons } from "./actions.js";
import { challengeButton } from "./challenges.js";
import { ratingGraph } from "./graph.js";
import { listOr, nameOf, personRow, standing, tabs, when } from "./parts.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Child } from "../ui/dom.js"
 * @import { Rating, Table } from "../wire/records.js"
 * @import { Someone } from "./circle.js"
 * @typedef {{who: Someone, ratings: Record<string, Rating>, graphs: Record<string, [number, number][]>, history: Table[],
 *   playing: Table[], bots: Someone[], owner?: Someone, registered?: number}} Profile
 */

/** `asked` is the name or id in the address. @type {{asked: string, profile: Profile} | null} */
let shown = null;

/** @param {Session} session @param {string} asked */
async function load({ connection }, asked) {
  const page = await connection.request("get_player", { who: decodeURIComponent(asked) });
  shown = { asked, profile: { ...page, history: page.history.map(readTable), playing: page.playing.map(readTable) } };
}

/** @param {string} title @param {Child} content */
const panel = (title, content) => h("section.panel", { "aria-label": title }, h("header", null, h("h2", null, title)), content);

/** The format most played comes first. @param {Profile} profile */
function ratingsPanel({ ratings, graphs }) {
  const formats = Object.entries(ratings).map(([format, known]) => ({ format, ...UNRATED, ...known })).sort((a, b) => b.matches - a.matches);
  const parts = formats.map(({ format, rating, deviation, matches }) => h("div.stacked", { key: format },
    h("h3", null, `${formatName(format)} `, h("span.accent", null, Math.round(rating)),
      h("small", null, ` ± ${Math.round(2 * deviation)} · ${matches} rated ${matches === 1 ? "match" : "matches"}`)),
    ratingGraph(graphs[format] ?? [], matches)));
  return panel("Ratings", parts.length ? parts : h("p.empty", null, "No rated match yet. Quick matches are rated."));
}

/** @param {Session} session @param {Profile} profile @param {string} asked */
function content(session, profile, asked) {
  const { who, history, playing, bots, owner, registered } = profile;
  const own = who.player === session.circle.me.player;
  return [
    h("section.panel.portrait", { "aria-label": "Player" },
      h("header", null,
        h("div.summary", null, h("h2", null, nameOf(who)), standing(who), registered ? h("small", null, `Here since ${when(registered)}`) : null),
        !own && h("div.buttons", null,
          challengeButton(session, who), friendButtons(session, who), ignoreButtons(session, who), moderatorButtons(session, who, () => load(session, asked))))),
    h("div.columns", null,
      h("div.column", null,
        ratingsPanel(profile),
        owner && panel("Its owner", h("ul.entries", null, personRow(owner))),
        bots.length > 0 && panel("Bots", h("ul.entries", null, bots.map((bot) => personRow(bot, challengeButton(session, bot)))))),
      h("div.column", null,
        playing.length > 0 && panel("At the table", h("ul.entries", null, playing.map((table) => tableRow(table, own)))),
        panel("History", listOr(history.map((table) => historyRow(table, who.player)), "No finished match yet.")))),
  ];
}

/** @type {Page} */
export const playerPage = {
  under: "players",
  load: (session, { match }) => load(session, match || session.circle.me.player),

  hear(_session, message) {
    if (message.t === "welcome") shown = null; // it may have been another player's own view
  },

  draw(session, _welcome, { match }) {
    const asked = match || session.circle.me.player;
    return h("main.page.people", { key: `player ${asked}` }, tabs(session), shown?.asked === asked ? content(session, shown.profile, asked) : h("p.empty", null, "Loading…"));
  },
};
