/** The protocol's records of drafts, with their defaults. */

import { plural } from "../ui/widgets.js";
import { NOBODY, readFace } from "../wire/records.js";

/** @import { Face, Raw } from "../wire/records.js" */

export const SETTINGS = { title: "", sealed: false, seats: 8, pick_seconds: 0, build_seconds: 0, best_of: 1, private: false, bots: false };
const SEAT = { name: "", player: "", bot: false, connected: false, left: false, picks: 0, packs: 0, ready: false, challenges: NOBODY };

/**
 * @typedef {typeof SEAT} DraftSeat
 * @typedef {{draft: string, phase: string, settings: typeof SETTINGS, source: string, seats: DraftSeat[],
 *   created: number, invite: string, event: string}} DraftTable
 * @typedef {{round: number, pack: string[], card: string, automatic?: boolean}} DraftPick
 * @typedef {{title: string, cards: number, draft_seats: number, sealed_seats: number,
 *   unknown: Record<string, string[]>, unsupported: Record<string, string>, notes: string[]}} SourceReport
 */

/** @param {Raw} raw @returns {DraftTable} */
export function readDraftTable(raw) {
  const seats = raw.seats.map((/** @type {Raw} */ seat) => ({ ...SEAT, ...seat }));
  return { invite: "", event: "", ...raw, settings: { ...SETTINGS, ...raw.settings }, seats };
}

/** A frame hides the cost of a name with two slashes, and a drafter needs it. @param {Raw} raw @returns {Record<string, Face>} */
export const readFaces = (raw = {}) =>
  Object.fromEntries(Object.entries(raw).map(([name, face]) => [name, { ...readFace(face), name: name.replaceAll(" // ", " / ") }]));

/** @param {DraftTable} table */
export const titleOfDraft = ({ settings, source }) => settings.title || `${source} ${settings.sealed ? "sealed" : "draft"}`;

/** @param {DraftTable} table */
export function draftTerms({ settings, source }) {
  const { title, sealed, seats, pick_seconds: pick, build_seconds: build, best_of: bestOf } = settings;
  return [
    title && `${source} ${sealed ? "sealed" : "draft"}`, plural(seats, "seat"), pick && !sealed && `${pick} s a pick`,
    build && `${Math.round(build / 60)} min to build`, bestOf > 1 && `best of ${bestOf}`,
  ].filter(Boolean).join(" · ");
}
