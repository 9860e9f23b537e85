/** The page on which drafts are started and found. */

import { go, linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { button, checkBox, dropDown, dropZone, field, mainButton, textBox } from "../ui/widgets.js";
import { draftTerms, readDraftTable, titleOfDraft } from "./records.js";
import { change, chosenSource, form, hasSets, loadCube, loadSources, sourceFields, sourcePicker } from "./sources.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { DraftTable } from "./records.js"
 */

/** @type {Record<string, string>} */
const PHASES = { picking: "picking", building: "building", finished: "decks built" };

/** @type {{open: DraftTable[], own: DraftTable[]} | null} */
let listing = null;

/** @param {Session} session */
function newDraft(session) {
  const { source, name, most, usable } = chosenSource(session, form.sealed);
  const seats = Math.max(2, Math.min(form.seats, most));
  const create = async (/** @type {boolean} */ alone) => {
    const { title, sealed, pick_seconds, build_seconds, best_of, bots } = form;
    const settings = { title: title || name, sealed, seats, pick_seconds, build_seconds, best_of, bots, private: alone || form.private };
    const { table } = await session.connection.request("create_draft", { source, settings });
    if (alone) await session.connection.request("start_draft", { draft: table.draft });
    go("draft", table.draft);
  };
  /** @param {number[]} values @param {(value: number) => string} label @returns {[number, string][]} */
  const choices = (values, label) => values.map((value) => [value, value ? label(value) : "None"]);
  const disabled = !usable;
  return h("section.panel.stacked", { "aria-label": "New draft", ...dropZone(loadCube) },
    h("h2", null, "Draft or sealed"),
    h("div.fields", null,
      sourcePicker(session),
      dropDown("Kind", [[false, "Draft"], [true, "Sealed"]], form.sealed, (sealed) => change({ sealed }))),
    sourceFields(session, form.sealed),
    h("div.fields", null,
      dropDown("Seats", choices([2, 3, 4, 5, 6, 7, 8].filter((count) => count <= Math.max(2, most)), String), seats, (count) => change({ seats: count })),
      !form.sealed && dropDown("Pick timer", choices([0, 20, 40, 60, 90], (time) => `${time} seconds`), form.pick_seconds, (time) => change({ pick_seconds: time })),
      dropDown("Time to build", choices([0, 300, 600, 1200, 1800], (time) => `${time / 60} minutes`), form.build_seconds, (time) => change({ build_seconds: time })),
      dropDown("Matches", [[1, "One game"], [3, "Best of three"]], form.best_of, (games) => change({ best_of: games }))),
    mainButton(form.sealed ? "Play sealed against bots" : "Draft against bots", () => create(true), { disabled }),
    h("a.button.quiet", { href: linkTo("tournaments") }, "For rounds and standings, hold a tournament"),
    h("div.way", null,
      h("h3", null, "With friends"),
      field("Title", textBox(form.title, (title) => change({ title }), { maxlength: 100, placeholder: "Optional" })),
      checkBox("Private: only those with the link can join", form.private, (on) => change({ private: on })),
      checkBox("Programs may take seats", form.bots, (on) => change({ bots: on })),
      button("Open a table", () => create(false), { disabled })),
    !hasSets() &&
      h("p.note", null, "To draft a real set, run ", h("code", null, "apnap cards fetch --set DOM"), " on the server."));
}

/** @param {string} title @param {DraftTable[]} tables @param {string} verb @param {string} otherwise */
function tableList(title, tables, verb, otherwise) {
  const row = (/** @type {DraftTable} */ table) => h("li", { key: table.draft },
    h("div.summary", null,
      h("b", null, h("bdi", null, titleOfDraft(table))),
      h("small", null, h("bdi", null, table.seats.filter(({ player }) => player).map(({ name }) => name).join(", ")), " · ", draftTerms(table))),
    h("span.tag", { class: [table.phase === "open" && "good"] }, PHASES[table.phase] ?? `${table.seats.length} of ${table.settings.seats}`),
    h("a.button", { href: linkTo("draft", table.draft) }, verb));
  return h("section.panel", { "aria-label": title }, h("h2", null, title), tables.length ? h("ul.entries", null, tables.map(row)) : h("p.empty", null, otherwise));
}

/** @type {Page} */
export const draftsPage = {
  label: "Draft",
  live: true,

  async load({ connection }) {
    const { open, own } = await loadSources(connection);
    listing = { open: open.map(readDraftTable), own: own.map(readDraftTable) };
  },

  draw(session) {
    if (!listing) return h("main.centred.muted", null, "Connecting…");
    const { open, own } = listing;
    return h("main.page.drafts", null,
      newDraft(session),
      h("div.column", { class: [own.some(({ phase }) => phase !== "finished") && "first"] },
        tableList("Your drafts", own, "Return", "Your drafts and pools will be here."),
        tableList("Open tables", open.filter(({ draft }) => !own.some((table) => table.draft === draft)), "Join", "Nobody is waiting for players.")));
  },
};
