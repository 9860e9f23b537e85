/** The leaderboards of one format. */

import { chosenFormat } from "../lobby/pickers.js";
import { go } from "../routes.js";
import { h } from "../ui/dom.js";
import { dropDown, formatName } from "../ui/widgets.js";
import { listOr, personRow } from "./parts.js";

/**
 * @import { Session } from "../session.js"
 * @import { Someone } from "./circle.js"
 * @typedef {{who: Someone, rating: number, matches: number}} Leader
 */

/** By format. @type {Map<string, {people: Leader[], bots: Leader[], established: number}>} */
const boards = new Map();

/** @param {Session} session @param {string} asked the format in the address, if any */
export async function loadLeaders(session, asked) {
  const format = asked || chosenFormat(session);
  boards.set(format, await session.connection.request("get_leaders", { format }));
}

/** @param {Leader} leader @param {number} index */
const row = ({ who, rating, matches }, index) =>
  personRow(who, h("span.rating", null, h("b", null, rating), h("small", null, `${matches} matches`)), { before: h("b.rank", null, index + 1) });

/** @param {Session} session @param {string} asked */
export function leaderboards(session, asked) {
  const format = asked || chosenFormat(session);
  const board = boards.get(format);
  const panel = (/** @type {string} */ title, /** @type {Leader[]} */ leaders = []) => h("section.panel.leaders", { "aria-label": title },
    h("header", null, h("h2", null, title)),
    listOr(leaders.map(row), board ? "Nobody has played enough yet." : "Loading…"));
  return [
    h("div.fields.leading", null,
      dropDown("Format", (session.welcome?.formats ?? []).map((each) => [each, formatName(each)]), format, (each) => go("players", "leaders", each)),
      board && h("p.muted", null, `An account is listed after ${board.established} rated matches in the format.`)),
    h("div.columns", null, panel("Best people", board?.people), panel("Best bots", board?.bots)),
  ];
}
