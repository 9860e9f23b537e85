/** What this browser remembers of the player's choices. */

import { Kept } from "./kept.js";

const stored = new Kept(localStorage, "apnap.preferences.v1", {});

const INITIAL = {
  deck: "",
  botDeck: "",
  bot: "heuristic",
  format: "freeform",
  bestOf: 1,
  queueBots: false,
  pictures: false,
  confirmPayment: true,
  passing: "auto",
  passTriggers: true,
  ownStops: ["main1", "main2"],
  otherStops: ["begin_combat", "end"],
};

/** @type {typeof INITIAL} */
export const preferences = { ...INITIAL, ...stored.value };

/** Only the changes are stored, so that what another tab has chosen stands. @param {Partial<typeof INITIAL>} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  stored.value = { ...stored.value, ...changes };
}
