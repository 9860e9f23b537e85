/**
 * The protocol's records. The server leaves out fields that have their default, so each record is
 * given here with its defaults, which also define its type.
 */

export const VERSION = 1;
export const REPLAY_VERSION = 1;
export const NOBODY = -1;
export const FIRST_OBJECT = 10;
export const CANCEL = -1;
export const BY_HAND = 1;
export const REVERSIBLY = 2;

/** @typedef {Record<string, number>} Counts */

/** @type {string[]} */
const WORDS = [];
/** @type {number[]} */
const NUMBERS = [];
/** @type {Counts} */
const COUNTS = {};
const NO_NUMBER = /** @type {number | null} */ (null);
const EVERY_STEP = /** @type {string[] | null} */ (null);

export const DEFAULTS = {
  Face: {
    key: 0, name: "", cost: "", mana_value: 0, colors: "", supertypes: WORDS, types: WORDS,
    subtypes: WORDS, text: "", keywords: WORDS, power: NO_NUMBER, toughness: NO_NUMBER,
    loyalty: 0, image: "",
  },
  ObjectView: {
    id: 0, zone: "", face: 0, owner: 0, controller: 0, power: NO_NUMBER, toughness: NO_NUMBER,
    tapped: false, sick: false, damage: 0, counters: COUNTS, attached_to: NOBODY,
    attacking: NOBODY, blocking: NUMBERS, blocked: false, token: false, face_down: false,
    phased_out: false, commander: false, other_face: 0, source: NOBODY, targets: NUMBERS,
    position: NOBODY, notes: WORDS,
  },
  PlayerView: {
    seat: 0, life: 0, hand: 0, library: 0, pool: "", counters: COUNTS, commander_damage: COUNTS,
    notes: WORDS, lost: false,
  },
  Moment: { turn: 0, step: "", active: 0, priority: NOBODY, notes: WORDS },
  LogEvent: { kind: "", text: "", rule: "" },
  Option: { label: "", ref: NOBODY, action: "", way: "", targets: NUMBERS, amount: 0, cost: "" },
  Decision: {
    kind: "", seat: 0, prompt: "", default: NUMBERS, min: 1, max: 1, source: NOBODY, topic: "",
    cancellable: false, acts_for: NOBODY, limits: /** @type {string[]} */ ([]), untaps: NOBODY,
  },
  Settings: { title: "", format: "freeform", seats: 2, best_of: 1, clock: 0, private: false, fast_passing: false },
  Seat: {
    name: "", player: "", bot: false, connected: false, deciding: false, left: false, wins: 0,
    rematch: false, lost: false, account: false, rating: 0, change: 0,
  },
  Table: { match: "", phase: "", created: 0, rated: false, seeded: false, invite: "", rematch: "", event: "", bots: false },
  Flow: { passing: "auto", own_stops: EVERY_STEP, other_stops: EVERY_STEP, pass_own: false, yields: NUMBERS, pass_triggers: false },
};

/**
 * @typedef {typeof DEFAULTS.Face} Face
 * @typedef {typeof DEFAULTS.ObjectView} ObjectView
 * @typedef {typeof DEFAULTS.PlayerView} PlayerView
 * @typedef {typeof DEFAULTS.Moment} Moment
 * @typedef {typeof DEFAULTS.Option} Option
 * @typedef {typeof DEFAULTS.Decision & {options: Option[]}} Decision
 * @typedef {typeof DEFAULTS.Settings} Settings
 * @typedef {typeof DEFAULTS.Seat} Seat
 * @typedef {typeof DEFAULTS.Flow} Flow
 * @typedef {{winner: number | null, reason: string, rule?: string}} Result
 * @typedef {{seed_hash: string, result?: Result, turns?: number, seed?: string}} GameRecord
 * @typedef {typeof DEFAULTS.Table &
 *   {settings: Settings, seats: Seat[], games: GameRecord[], result?: Result,
 *   challenged?: import("../people/circle.js").Someone}} Table
 * @typedef {typeof DEFAULTS.LogEvent} LogEvent
 * @typedef {{name: string, text: string, seat?: number, player?: string, account?: boolean}} ChatLine
 * @typedef {{option: Option, cause: string, rule: string}} Reason
 * @typedef {{title: string, text: string, description?: string, colors?: string}} DeckEntry
 * @typedef {{rating?: number, deviation?: number, matches?: number}} Rating
 * @typedef {{main: Counts, sideboard: Counts, faces: Record<string, Face>}} DeckCards
 * @typedef {DeckCards & {chooses: boolean, seconds: number}} Sideboarding
 * @typedef {DeckCards & {playable: boolean, title: string, commanders: string[],
 *   unknown: Record<string, string[]>, unsupported: Record<string, string>, problems: string[],
 *   notes: string[]}} DeckReport
 * @typedef {{player: string, token: string, name: string, formats: string[], bots: string[],
 *   cards: number, builtin_only: boolean}} Welcome
 * @typedef {any} Raw a record as it was decoded
 */

/**
 * The commonest records travel as arrays, with their fields in the order of `DEFAULTS`.
 * @template {object} T @param {T} defaults @param {Raw[]} row @returns {T}
 */
export function readRow(defaults, row) {
  const given = Object.keys(defaults).slice(0, row.length).map((key, n) => [key, row[n]]);
  return { ...defaults, ...Object.fromEntries(given) };
}

/** @param {Raw[] | undefined} rows @returns {LogEvent[]} */
export const readLog = (rows) => (rows ?? []).map((row) => readRow(DEFAULTS.LogEvent, row));

/** @param {Raw} raw @returns {Reason} */
export const readReason = (raw) => ({ ...raw, option: readRow(DEFAULTS.Option, raw.option) });

/** @param {Raw} raw @returns {Face} */
export const readFace = (raw) => ({ ...DEFAULTS.Face, ...raw });

/** @param {Raw} raw @returns {Flow} */
export const readFlow = (raw) => ({ ...DEFAULTS.Flow, ...raw });

/** @param {Raw} raw @returns {Decision} */
export function readDecision(raw) {
  const options = raw.options.map((/** @type {Raw} */ option) => readRow(DEFAULTS.Option, option));
  return { ...DEFAULTS.Decision, ...raw, options };
}

/** @param {Raw} raw @returns {Table} */
export function readTable(raw) {
  const seats = raw.seats.map((/** @type {Raw} */ seat) => ({ ...DEFAULTS.Seat, ...seat }));
  const settings = { ...DEFAULTS.Settings, ...raw.settings };
  return { ...DEFAULTS.Table, games: [], ...raw, settings, seats };
}

/** @template {DeckCards} T @param {T} raw @returns {T} */
export function readDeckCards(raw) {
  for (const [name, face] of Object.entries(raw.faces)) raw.faces[name] = readFace(face);
  return raw;
}
