/** The standings, and the list of players with their decks. */

import { cardRows } from "../cards/lists.js";
import { nameOf } from "../people/parts.js";
import { askFirst, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { button, plural } from "../ui/widgets.js";
import { readDeckCards } from "../wire/records.js";
import { isOver } from "./records.js";

/**
 * @import { Entrant, Standing } from "./records.js"
 * @import { Tournament } from "./tournament.js"
 */

/** @type {["omw" | "gw" | "ogw", string][]} */
const TIEBREAKS = [["omw", "opponents’ match wins"], ["gw", "game wins"], ["ogw", "opponents’ game wins"]];
/** @type {Record<string, string>} */
const DROPS = { left: "dropped", absent: "dropped for absence", removed: "dropped by the organiser" };

/** @param {number} share */
const percent = (share) => `${(100 * share).toFixed(2)}%`;

/** @param {Tournament} event @param {number} number */
function named(event, number) {
  const { player, bot, dropped } = event.who(number);
  const remarks = [number === event.own && "you", bot && player && "program", DROPS[dropped]].filter(Boolean);
  return [nameOf(event.who(number)), " ", h("small", null, remarks.join(", "))];
}

/** The mark at its start tells a spreadsheet that it is UTF-8. @param {Tournament} event */
async function downloadCsv(event) {
  const { text } = await event.ask("get_standings_csv", { invite: event.invite });
  saveFile(`standings-${event.info.tournament}.csv`, `\ufeff${text}`);
}

/** @param {Tournament} event */
export function standingsView(event) {
  const { stage, round } = event.info;
  const { own } = event;
  const row = (/** @type {Standing} */ standing, /** @type {number} */ at) => h("tr", { key: String(standing.entrant), class: [standing.entrant === own && "selected"] },
    h("td", null, at + 1),
    h("th", { scope: "row" }, named(event, standing.entrant),
      h("small.tiebreaks", null, TIEBREAKS.map(([key]) => h("span", null, `${key.toUpperCase()} ${percent(standing[key])}`)))),
    h("td", null, h("b", null, standing.points)),
    h("td", null, `${standing.wins}–${standing.losses}–${standing.draws}`),
    TIEBREAKS.map(([key]) => h("td.tiebreak", null, percent(standing[key]))));
  return h("section.panel", { "aria-label": "Standings" },
    h("header", null,
      h("h3", null, stage === "finished" ? "Final standings" : `After round ${round - Number(stage === "playing")}`),
      button("Download CSV", () => downloadCsv(event))),
    h("table.standings", null,
      h("thead", null, h("tr", null,
        ["Rank", "Player", "Points", "W–L–D"].map((heading) => h("th", { scope: "col" }, heading)),
        TIEBREAKS.map(([key]) => h("th.tiebreak", { scope: "col" }, key.toUpperCase())))),
      h("tbody", null, event.standings.map(row))),
    h("small", null, "Ties go by ", TIEBREAKS.map(([key, words]) => `${words} (${key.toUpperCase()})`).join(", then "), ".",
      event.info.rounds > 0 && event.info.settings.cut > 0 && " The cut decides the top ranks, and adds no points."));
}

/** @param {Tournament} event @param {number} entrant */
async function showList(event, entrant) {
  const { main, sideboard, commanders, faces } = readDeckCards(await event.ask("get_list", { entrant, invite: event.invite }));
  const parts = [["Commander", Object.fromEntries(commanders.map((/** @type {string} */ name) => [name, 1]))], ["Deck", main], ["Sideboard", sideboard]];
  const part = (/** @type {any[]} */ [title, counts]) => Object.keys(counts).length > 0 && [h("h3", null, title), cardRows(counts, faces)];
  openDialog(`The list of ${event.who(entrant).name}`, () => parts.map(part));
}

/** @param {Tournament} event */
export function playersView(event) {
  const { info, own, organises } = event;
  const hasLists = !info.source || !["open", "drafting", "cancelled"].includes(info.stage);
  const row = (/** @type {[number, Entrant]} */ [entrant, { name, dropped }]) => {
    const outcome = info.stage === "open" ? "They cannot enter again." : "They forfeit a match under way, and are not paired again.";
    const drop = () => askFirst(`Drop ${name}?`, outcome, "Drop the player", () => event.ask("drop_entrant", { entrant }));
    const takeBack = () => event.ask("drop_entrant", { entrant, dropped: false });
    const quiet = (/** @type {string} */ label) => ({ class: ["quiet"], "aria-label": `${label} ${name}` });
    return h("li", { key: String(entrant), class: [entrant === own && "selected"] },
      h("span.sitter", null, named(event, entrant)),
      hasLists && (info.lists_open || entrant === own) && button("List", () => showList(event, entrant), quiet("List of")),
      organises && !isOver(info) && entrant !== own && (dropped ? button("Take back", takeBack, quiet("Take back")) : button("Drop", drop, quiet("Drop"))));
  };
  return h("section.panel", { "aria-label": "Players" },
    h("header", null,
      h("h3", null, plural(event.entrants.size, "player")),
      h("small", null, info.lists_open ? "The lists are open." : "Lists are hidden until the organiser opens them.")),
    event.entrants.size ? h("ul.entries.entrants", null, [...event.entrants].map(row)) : h("p.empty", null, "Nobody has entered yet."));
}
