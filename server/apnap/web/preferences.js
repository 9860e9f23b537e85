/** What this browser remembers of the player's choices. */

const KEY = "apnap.preferences.v1";

const INITIAL = {
  deck: "",
  botDeck: "",
  bot: "heuristic",
  format: "freeform",
  bestOf: 1,
  pictures: false,
  confirmPayment: true,
  passing: "auto",
  ownStops: ["main1", "main2"],
  otherStops: ["begin_combat", "end"],
};

/** @type {typeof INITIAL} */
export const preferences = { ...INITIAL, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };

/** @param {Partial<typeof INITIAL>} changes */
export function prefer(changes) {
  localStorage.setItem(KEY, JSON.stringify(Object.assign(preferences, changes)));
}
