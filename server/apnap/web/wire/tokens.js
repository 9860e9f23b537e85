/** The secret by which the server knows this browser. */

import { Kept } from "../kept.js";

const TOKEN = "apnap.token";

/** The guest who was here before an account signed in, and whose decks and ratings would otherwise be lost. */
const guest = new Kept(localStorage, "apnap.guest.v1", { token: "" });

export const storedToken = () => localStorage.getItem(TOKEN) ?? "";

/** @param {string} token */
export const storeToken = (token) => localStorage.setItem(TOKEN, token);

/** Puts an account's token in place of the guest's. @param {string} token */
export function storeAccountToken(token) {
  guest.value = { token: guest.value.token || storedToken() };
  storeToken(token);
}

/** Goes back to the guest, if there was one. Another tab may have done so already. @param {string} token one that has ended */
export function dropToken(token) {
  if (token !== storedToken()) return;
  storeToken(guest.value.token);
  localStorage.removeItem(guest.key);
}
