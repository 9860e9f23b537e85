/** The tournament that the page attends. */

import { leaders, readEntrant, readInfo, readStanding } from "./records.js";

/**
 * @import { Connection } from "../wire/connection.js"
 * @import { Raw } from "../wire/records.js"
 * @import { Entrant, Pairing, Standing } from "./records.js"
 */

export class Tournament {
  /** @type {Map<number, Entrant>} */
  entrants = new Map();
  /** @type {Pairing[]} */
  pairings = [];
  /** @type {Standing[]} */
  standings = [];
  /** When the break ends, by `performance.now()`. @type {number | null} */
  deadline = null;
  invite = "";
  /** What the player has chosen to look at. Until then, the page follows the event. */
  view = { tab: "", round: 0 };

  /** @param {Connection} connection @param {string} player whose page it is @param {Raw} state */
  constructor(connection, player, state) {
    this.connection = connection;
    this.player = player;
    this.info = readInfo(state.info);
    this.invite = state.invite ?? "";
    /** The cards of its set or cube that cannot be played. @type {string[]} */
    this.replaced = state.replaced ?? [];
    this.change(state);
  }

  /** @param {Raw} changed */
  change({ info, entrants = {}, gone = [], pairings = {}, standings, left }) {
    this.info = readInfo(info);
    for (const [number, who] of Object.entries(entrants)) this.entrants.set(Number(number), readEntrant(who));
    for (const number of gone) this.entrants.delete(number);
    Object.assign(this.pairings, pairings);
    if (standings) this.standings = standings.map(readStanding);
    this.deadline = left === undefined ? null : performance.now() + left;
  }

  /** @param {string} t */
  ask(t, fields = {}) {
    return this.connection.request(t, { tournament: this.info.tournament, ...fields });
  }

  /** @param {number} number */
  who(number) {
    return /** @type {Entrant} */ (this.entrants.get(number));
  }

  /** The player's number, or -1 if they have not entered. */
  get own() {
    return [...this.entrants].find(([, { player }]) => player === this.player)?.[0] ?? -1;
  }

  get organises() {
    return this.info.organiser.player === this.player;
  }

  /** The draft or the match that the player should be at. @returns {[screen: string, id: string] | null} */
  get duty() {
    const { own, info: { stage } } = this;
    if (own < 0 || this.who(own).dropped) return null;
    if (stage === "drafting") return ["draft", this.who(own).draft];
    const match = stage === "playing" && this.pairings.find(({ players, score }) => !score && players.includes(own))?.match;
    return match ? ["match", match] : null;
  }

  /** @param {number} round */
  tables(round) {
    return this.pairings.filter((pairing) => pairing.round === round);
  }

  /** Each round of the bracket. One that is yet to come has those who are known to be in it. @returns {Pairing[][]} */
  get bracket() {
    const size = this.info.settings.structure === "pods" ? 4 : 2;
    const winner = (/** @type {Pairing} */ { players, score }) => (score ? leaders(score).slice(0, 1).map((seat) => players[seat]) : []);
    const columns = [this.tables(this.info.rounds + 1)];
    for (let before = columns[0]; before.length > 1; columns.push(before)) {
      const [round, earlier] = [before[0].round + 1, before];
      const expected = (/** @type {number} */ at) => ({ round, players: earlier.slice(at * size, (at + 1) * size).flatMap(winner) });
      before = round <= this.info.round ? this.tables(round) : Array.from({ length: earlier.length / size }, (_, at) => expected(at));
    }
    return columns[0].length ? columns : [];
  }

  /** @param {number} round */
  roundName(round) {
    const tables = this.bracket[round - this.info.rounds - 1]?.length;
    const duels = this.info.settings.structure !== "pods";
    if (!tables) return `Round ${round}`;
    return tables === 1 ? "Final" : duels && tables <= 4 ? `${tables === 2 ? "Semi" : "Quarter"}finals` : `Top ${tables * (duels ? 2 : 4)}`;
  }
}
