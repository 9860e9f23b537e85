/** The page on which drafts are started and found. */

import { Kept } from "../kept.js";
import { readText } from "../lobby/editor.js";
import { go, linkTo } from "../routes.js";
import { act, h } from "../ui/dom.js";
import { button, capital, checkBox, dropDown, dropZone, field, fileButton, inputOf, mainButton, notify, plural, sum, textBox } from "../ui/widgets.js";
import { Refusal } from "../wire/connection.js";
import { SETTINGS, draftTerms, readDraftTable, titleOfDraft } from "./records.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { DraftTable, SourceReport } from "./records.js"
 */

const PASTED = "pasted";
const MOST_CHARACTERS = 100_000;
const TYPING_PAUSE_MS = 400;
/** A saved list with fewer lines is a deck. */
const CUBE_LINES = 90;
/** @type {Record<string, string>} */
const PHASES = { picking: "picking", building: "building", finished: "decks built" };

const stored = new Kept(localStorage, "apnap.new-draft.v1", {});
const form = { ...SETTINGS, source: "starter", cube: "", cubeTitle: "", ...stored.value };
/** @type {{open: DraftTable[], own: DraftTable[], sources: Record<string, string>} | null} */
let listing = null;
/** The server's word on a source. With neither `report` nor `fault`, it is awaited. @type {{source: string, report?: SourceReport, fault?: string}} */
let checked = { source: "" };

/** @param {Partial<typeof form>} changes */
function change(changes) {
  stored.value = Object.assign(form, changes);
}

/** About how many cards a list with counts has. @param {string} text */
const listed = (text) => sum((text.match(/^\d+/gm) ?? []).map(Number));

/** Each with what the form calls it, its label, and what the server is sent. @param {Session} session */
function sources({ decks }) {
  const cubes = decks.saved.filter(({ text }) => text.split("\n").length >= CUBE_LINES || listed(text) >= 2 * CUBE_LINES);
  return [
    ...Object.entries(listing?.sources ?? {}).map(([id, label]) => ({ id, label, source: id })),
    ...cubes.map(({ title, text }) => ({ id: `saved ${title}`, label: `${title} (saved)`, source: text })),
    { id: PASTED, label: "Your own cube…", source: form.cube },
  ];
}

/** @param {Session} session @param {string} source */
function check(session, source) {
  if (checked.source === source) return;
  /** @type {typeof checked} */
  const asked = (checked = { source });
  const ask = async () => {
    if (checked !== asked || !source.trim()) return;
    try {
      asked.report = await session.connection.request("check_source", { source });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (["offline", "unavailable", "rate"].includes(error.code)) setTimeout(() => act(ask), 5 * TYPING_PAUSE_MS);
      else asked.fault = error.message;
    }
  };
  setTimeout(() => act(ask), form.source === PASTED ? TYPING_PAUSE_MS : 0);
}

/** @param {File} file */
async function loadCube(file) {
  const cube = await readText(file);
  if (cube.length > MOST_CHARACTERS) throw new Error(`${file.name} is too long: a list has at most ${MOST_CHARACTERS.toLocaleString()} characters.`);
  change({ source: PASTED, cube, cubeTitle: file.name.replace(/\.\w+$/, "").slice(0, 100) });
}

/** @param {Session} session */
function cubeFields(session) {
  const title = form.cubeTitle.trim();
  const taken = session.decks.saved.some((deck) => deck.title === title);
  const save = () => session.connection.request("save_deck", { title, text: form.cube }).then(() => notify("The cube is saved among your decks."));
  const oninput = (/** @type {Event} */ event) => change({ cube: inputOf(event).value });
  return [
    field("Cube list", h("textarea", { value: form.cube, oninput, rows: 6, maxlength: MOST_CHARACTERS, spellcheck: "false", placeholder: "A card on each line" })),
    h("div.fields", null,
      field("Cube's name", textBox(form.cubeTitle, (cubeTitle) => change({ cubeTitle }), { maxlength: 100 })),
      fileButton("Open a file…", loadCube),
      button(taken ? "Replace the saved list" : "Save", save, { disabled: !title || !form.cube.trim() })),
  ];
}

/** @param {SourceReport} report @param {number} most */
function findings({ cards, unknown, unsupported, notes }, most) {
  const faults = [
    ...Object.entries(unknown).map(([name, near]) => h("li", null, h("b", null, name), " is not a known card.", near.length > 0 && ` Did you mean ${near.join(" or ")}?`)),
    ...Object.entries(unsupported).map(([name, why]) => h("li", null, h("b", null, name), `: ${why}`)),
  ];
  return [
    h("p", { class: [most < 2 ? "bad" : "muted"] }, plural(cards, "card"), most < 2 ? `, and two seats need ${form.sealed ? 180 : 90}.` : most < SETTINGS.seats ? `, enough for ${most} seats.` : "."),
    faults.length > 0 && h("details", null, h("summary.accent", null, `${plural(faults.length, "card")} cannot be played, and will be replaced`), h("ul.findings", null, faults)),
    notes.length > 0 && h("details", null, h("summary.muted", null, plural(notes.length, "note")), h("ul.findings", null, notes.map((note) => h("li", null, capital(note))))),
  ];
}

/** @param {Session} session */
function newDraft(session) {
  const offered = sources(session);
  const { id, source } = offered.find((each) => each.id === form.source) ?? offered[0];
  check(session, source);
  const { report, fault } = checked;
  const most = (form.sealed ? report?.sealed_seats : report?.draft_seats) ?? SETTINGS.seats;
  const seats = Math.max(2, Math.min(form.seats, most));
  const create = async (/** @type {boolean} */ alone) => {
    const { title, sealed, pick_seconds, build_seconds, best_of, bots } = form;
    const cubeName = id === PASTED ? form.cubeTitle : id.startsWith("saved ") ? id.slice("saved ".length) : "";
    const settings = { title: title || cubeName, sealed, seats, pick_seconds, build_seconds, best_of, bots, private: alone || form.private };
    const { table } = await session.connection.request("create_draft", { source, settings });
    if (alone) await session.connection.request("start_draft", { draft: table.draft });
    go("draft", table.draft);
  };
  /** @param {number[]} values @param {(value: number) => string} label @returns {[number, string][]} */
  const choices = (values, label) => values.map((value) => [value, value ? label(value) : "None"]);
  const disabled = !report || most < 2;
  return h("section.panel.stacked", { "aria-label": "New draft", ...dropZone(loadCube) },
    h("h2", null, "Draft or sealed"),
    h("div.fields", null,
      dropDown("Cards", offered.map((each) => [each.id, each.label]), id, (chosen) => change({ source: chosen })),
      dropDown("Kind", [[false, "Draft"], [true, "Sealed"]], form.sealed, (sealed) => change({ sealed }))),
    id === PASTED && cubeFields(session),
    h("div.source-report", { role: "status" }, report ? findings(report, most) : fault ? h("p.bad", null, capital(fault)) : source.trim() && h("p.muted", null, "Checking…")),
    h("div.fields", null,
      dropDown("Seats", choices([2, 3, 4, 5, 6, 7, 8].filter((count) => count <= Math.max(2, most)), String), seats, (count) => change({ seats: count })),
      !form.sealed && dropDown("Pick timer", choices([0, 20, 40, 60, 90], (time) => `${time} seconds`), form.pick_seconds, (time) => change({ pick_seconds: time })),
      dropDown("Time to build", choices([0, 300, 600, 1200, 1800], (time) => `${time / 60} minutes`), form.build_seconds, (time) => change({ build_seconds: time })),
      dropDown("Matches", [[1, "One game"], [3, "Best of three"]], form.best_of, (games) => change({ best_of: games }))),
    mainButton(form.sealed ? "Play sealed against bots" : "Draft against bots", () => create(true), { disabled }),
    h("div.way", null,
      h("h3", null, "With friends"),
      field("Title", textBox(form.title, (title) => change({ title }), { maxlength: 100, placeholder: "Optional" })),
      checkBox("Private: only those with the link can join", form.private, (on) => change({ private: on })),
      checkBox("Programs may take seats", form.bots, (on) => change({ bots: on })),
      button("Open a table", () => create(false), { disabled })),
    Object.keys(listing?.sources ?? {}).length < 2 &&
      h("p.note", null, "To draft a real set, run ", h("code", null, "apnap cards fetch --set DOM"), " on the server and start it again."));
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
    const { open, own, sources: named } = await connection.request("list_drafts");
    listing = { open: open.map(readDraftTable), own: own.map(readDraftTable), sources: named };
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
