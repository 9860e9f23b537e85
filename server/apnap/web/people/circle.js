/** Who the player is, and whom they have befriended, muted, blocked or been challenged by. */

import { readTable } from "../wire/records.js";

/**
 * @import { Raw, Table } from "../wire/records.js"
 * @typedef {{player: string, name: string, account?: boolean, bot?: boolean, online?: boolean,
 *   moderator?: boolean, muted?: boolean, banned?: boolean}} Someone
 * @typedef {"friends" | "sent" | "received" | "muted" | "blocked"} Tie
 * @typedef {Record<Tie, Someone[]> & {me: Someone, challenges: Table[]}} Circle
 */

/** @param {Raw} raw @returns {Circle} */
export const readCircle = (raw) =>
  ({ friends: [], sent: [], received: [], muted: [], blocked: [], ...raw, challenges: (raw.challenges ?? []).map(readTable) });

/** @param {Circle} circle @param {Tie} tie @param {Someone} who */
export const has = (circle, tie, who) => circle[tie].some(({ player }) => player === who.player);
