/** The protocol's records of tournaments, with their defaults, and their words. */

import { formatName, plural } from "../ui/widgets.js";

/** @import { Raw } from "../wire/records.js" */

export const SETTINGS = {
  title: "", structure: "swiss", format: "freeform", players: 256, rounds: 0, cut: 0, best_of: 1, clock: 1500, grace: 300,
  break_seconds: 30, manual: false, sealed: false, pick_seconds: 60, build_seconds: 1200, private: false, bots: false, fast_passing: false,
};
const INFO = { tournament: "", stage: "", created: 0, source: "", entered: 0, round: 0, rounds: 0, extension: 0, lists_open: false, winner: "" };
const ENTRANT = { name: "", player: "", bot: false, account: false, dropped: "", draft: "", seed: 0 };
const STANDING = { entrant: 0, points: 0, wins: 0, losses: 0, draws: 0, omw: 0, gw: 0, ogw: 0 };
/** @type {Record<string, string>} */
export const STRUCTURES = { swiss: "Swiss", elimination: "Single elimination", round_robin: "Round robin", pods: "Pods of four" };

/**
 * @typedef {typeof INFO & {settings: typeof SETTINGS, organiser: {player: string, name: string}}} Info
 * @typedef {typeof ENTRANT} Entrant
 * @typedef {typeof STANDING} Standing
 * @typedef {{wins: number[], draws?: number, lost?: number[]}} Score
 * @typedef {{round: number, players: number[], match?: string, score?: Score, corrected?: boolean}} Pairing
 */

/** @param {Raw} raw @returns {Info} */
export const readInfo = (raw) => ({ ...INFO, ...raw, settings: { ...SETTINGS, ...raw.settings } });

/** @param {Raw} raw @returns {Entrant} */
export const readEntrant = (raw) => ({ ...ENTRANT, ...raw });

/** @param {Raw} raw @returns {Standing} */
export const readStanding = (raw) => ({ ...STANDING, ...raw });

/** @param {Info} info */
export const isOver = ({ stage }) => stage === "finished" || stage === "cancelled";

/** The seat that won, or those that drew, or none if all lost. @param {Score} score */
export function leaders({ wins, lost = [] }) {
  const left = [...wins.keys()].filter((seat) => !lost.includes(seat));
  return left.filter((seat) => left.every((other) => wins[seat] >= wins[other]));
}

/** @param {Info} info */
const cardsOf = ({ source, settings }) => (source ? `${source} ${settings.sealed ? "sealed" : "draft"}` : formatName(settings.format));

/** @param {Info} info */
export const titleOfTournament = (info) => info.settings.title || `${cardsOf(info)} tournament`;

/** @param {Info} info */
export function tournamentTerms(info) {
  const { title, structure, cut, best_of: bestOf, clock } = info.settings;
  return [
    title && cardsOf(info), STRUCTURES[structure], info.rounds && plural(info.rounds, "round"), cut && `top ${cut}`,
    bestOf > 1 && `best of ${bestOf}`, clock && `${Math.round(clock / 60)} min each`,
  ].filter(Boolean).join(" · ");
}
