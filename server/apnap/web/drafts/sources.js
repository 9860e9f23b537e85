/** Choosing a set or a cube, for a draft or a tournament. */

import { Kept } from "../kept.js";
import { readText } from "../lobby/editor.js";
import { act, h } from "../ui/dom.js";
import { button, capital, dropDown, field, fileButton, inputOf, notify, plural, sum, textBox } from "../ui/widgets.js";
import { Refusal } from "../wire/connection.js";
import { SETTINGS } from "./records.js";

/**
 * @import { Session } from "../session.js"
 * @import { Connection } from "../wire/connection.js"
 * @import { SourceReport } from "./records.js"
 */

const PASTED = "pasted";
const MOST_CHARACTERS = 100_000;
const TYPING_PAUSE_MS = 400;
/** A saved list with fewer lines is a deck. */
const CUBE_LINES = 90;

const stored = new Kept(localStorage, "apnap.new-draft.v1", {});
/** The choice of cards, with the rest of the last new draft's settings. */
export const form = { ...SETTINGS, source: "starter", cube: "", cubeTitle: "", ...stored.value };
/** Of the server's sets and cubes, by name. @type {Record<string, string>} */
let titles = {};
/** The server's word on a source. With neither `report` nor `fault`, it is awaited. @type {{source: string, report?: SourceReport, fault?: string}} */
let checked = { source: "" };

/** @param {Partial<typeof form>} changes */
export function change(changes) {
  stored.value = Object.assign(form, changes);
}

/** About how many cards a list with counts has. @param {string} text */
const listed = (text) => sum((text.match(/^\d+/gm) ?? []).map(Number));

/** Each with what the form calls it, its label, and what the server is sent. @param {Session} session */
function sources({ decks }) {
  const cubes = decks.saved.filter(({ text }) => text.split("\n").length >= CUBE_LINES || listed(text) >= 2 * CUBE_LINES);
  return [
    ...Object.entries(titles).map(([id, label]) => ({ id, label, source: id })),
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
export async function loadCube(file) {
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

/** @param {SourceReport} report @param {number} most @param {boolean} sealed */
function findings({ cards, unknown, unsupported, notes }, most, sealed) {
  const faults = [
    ...Object.entries(unknown).map(([name, near]) => h("li", null, h("b", null, name), " is not a known card.", near.length > 0 && ` Did you mean ${near.join(" or ")}?`)),
    ...Object.entries(unsupported).map(([name, why]) => h("li", null, h("b", null, name), `: ${why}`)),
  ];
  return [
    h("p", { class: [most < 2 ? "bad" : "muted"] }, plural(cards, "card"), most < 2 ? `, and two seats need ${sealed ? 180 : 90}.` : most < SETTINGS.seats ? `, enough for ${most} seats.` : "."),
    faults.length > 0 && h("details", null, h("summary.accent", null, `${plural(faults.length, "card")} cannot be played, and will be replaced`), h("ul.findings", null, faults)),
    notes.length > 0 && h("details", null, h("summary.muted", null, plural(notes.length, "note")), h("ul.findings", null, notes.map((note) => h("li", null, capital(note))))),
  ];
}

/** Gives the server's whole reply. @param {Connection} connection */
export async function loadSources(connection) {
  const reply = await connection.request("list_drafts");
  titles = reply.sources;
  return reply;
}

export const hasSets = () => Object.keys(titles).length > 1;

/** `name` is that of the player's own cube, and `most` the seats that it has cards for. @param {Session} session */
export function chosenSource(session, sealed = false) {
  const offered = sources(session);
  const { id, source } = offered.find((each) => each.id === form.source) ?? offered[0];
  check(session, source);
  const { report } = checked;
  const most = (sealed ? report?.sealed_seats : report?.draft_seats) ?? SETTINGS.seats;
  const name = id === PASTED ? form.cubeTitle : id.startsWith("saved ") ? id.slice("saved ".length) : "";
  return { id, source, name, most, usable: Boolean(report) && most > 1 };
}

/** @param {Session} session */
export const sourcePicker = (session) =>
  dropDown("Cards", sources(session).map(({ id, label }) => [id, label]), chosenSource(session).id, (source) => change({ source }));

/** A pasted cube's list, and what the server says of the choice. @param {Session} session @param {boolean} sealed */
export function sourceFields(session, sealed) {
  const { id, source, most } = chosenSource(session, sealed);
  const { report, fault } = checked;
  return [
    id === PASTED && cubeFields(session),
    h("div.source-report", { role: "status" }, report ? findings(report, most, sealed) : fault ? h("p.bad", null, capital(fault)) : source.trim() && h("p.muted", null, "Checking…")),
  ];
}
