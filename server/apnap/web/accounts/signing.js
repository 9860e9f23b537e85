/** The ways into an account: registering, signing in, and the recovery code. */

import { closeAllDialogs } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, checkBox, mainButton, notify, plural } from "../ui/widgets.js";
import { Refusal } from "../wire/connection.js";
import { ask, showRecoveryCode } from "./forms.js";

/**
 * @import { Session } from "../session.js"
 * @import { DeckEntry } from "../wire/records.js"
 */

const LONGEST_TITLE = 100;
const THROTTLED_MS = 1000;
const NAME = { autocomplete: "username", maxlength: 40 };
// Each says that it is those after it too, so the order matters.
const BROWSERS = Object.entries({ Edge: /Edg/, Opera: /OPR/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ });
const SYSTEMS = Object.entries({ Android: /Android/, iPhone: /iPhone/, iPad: /iPad/, Windows: /Windows/, ChromeOS: /CrOS/, macOS: /Mac/, Linux: /Linux/ });

/** As in "Firefox on Android", for the list of sessions. */
function device() {
  return [BROWSERS, SYSTEMS].flatMap((known) => known.find(([, sign]) => sign.test(navigator.userAgent))?.[0] ?? []).join(" on ");
}

/** @param {string} label @param {() => void} open */
const instead = (label, open) => button(label, () => {
  closeAllDialogs();
  open();
}, { class: ["quiet"] });

/** @param {Session} session */
export function register(session) {
  ask("Create an account", "Create the account", (entries) => [
    h("p", null, "You keep your decks, ratings and history, and can reach them from any device. No e-mail is needed."),
    entries.text("Name", "name", NAME),
    h("small", null, "2 to 24 characters. It is yours alone, and cannot be changed."),
    entries.password("Password", "password", "new"),
    entries.advice(),
  ], async ({ name, password }) => {
    const reply = await session.connection.request("register", { name, password, device: device() });
    session.connection.signedOut = false;
    closeAllDialogs();
    showRecoveryCode(name, reply.recovery_code);
  }, instead("I have an account", () => signIn(session)));
}

/** No deck of the account's is replaced: one whose title is taken gets a number. @param {Session} session @param {DeckEntry[]} decks */
async function copyDecks({ connection }, decks) {
  const insist = async (/** @type {string} */ t, /** @type {object} */ fields) => {
    for (;;) {
      try {
        return await connection.request(t, fields);
      } catch (error) {
        if (!(error instanceof Refusal && error.code === "rate")) throw error;
        await new Promise((done) => setTimeout(done, THROTTLED_MS));
      }
    }
  };
  /** @type {DeckEntry[]} */
  let saved = (await insist("list_decks", {})).saved;
  for (const { title: wish, text } of decks) {
    if (saved.some((deck) => deck.text === text)) continue;
    let title = wish;
    for (let n = 2; saved.some((deck) => deck.title === title); n++) title = `${[...wish].slice(0, LONGEST_TITLE - 6).join("")} (${n})`;
    saved = (await insist("save_deck", { title, text })).saved;
  }
}

/** What becomes of the guest who signs in. @param {Session} session */
function handover(session) {
  const decks = session.decks.saved;
  let copy = decks.length > 0;
  return {
    draw: () => [
      decks.length > 0 && checkBox(`Copy this guest’s ${plural(decks.length, "deck")} to the account`, copy, (on) => (copy = on)),
      session.profile.playing.length > 0 && h("p.accent", null, "You have a match as a guest. It stays with the guest, who forfeits by staying away."),
    ],
    async become(/** @type {string} */ token) {
      await session.connection.become(token);
      if (copy) await copyDecks(session, decks).catch((error) => notify(`Not every deck was copied: ${error.message}. The guest still has them all.`));
    },
  };
}

/** @param {Session} session */
export function signIn(session) {
  const guest = handover(session);
  ask("Sign in", "Sign in", (entries) => [
    entries.text("Name", "name", NAME),
    entries.password("Password", "password", "current"),
    guest.draw(),
  ], async ({ name, password }) => {
    const { token } = await session.connection.request("sign_in", { name, password, device: device() });
    closeAllDialogs();
    await guest.become(token);
  }, [instead("Create an account", () => register(session)), instead("Forgot the password?", () => recover(session))]);
}

/** @param {Session} session */
export function signedOutBar(session) {
  const { connection } = session;
  return connection.signedOut && connection.online && h("div.call", { key: "signed out", role: "alert" },
    h("p", null, "Your session has ended, so you are now a guest."),
    h("div.buttons", null,
      mainButton("Sign in again", () => signIn(session)),
      button("✕", () => (connection.signedOut = false), { class: ["quiet"], "aria-label": "Dismiss" })));
}

/** @param {Session} session */
function recover(session) {
  const guest = handover(session);
  ask("Recover an account", "Set the password", (entries) => [
    h("p", null, "Your recovery code sets a new password, and signs out every device."),
    entries.text("Name", "name", NAME),
    entries.text("Recovery code", "code", { autocomplete: "off" }),
    entries.password("New password", "password", "new"),
    entries.advice(),
    guest.draw(),
  ], async ({ name, code, password }) => {
    const reply = await session.connection.request("recover", { name, code, password, device: device() });
    closeAllDialogs();
    showRecoveryCode(name, reply.recovery_code);
    await guest.become(reply.token);
  });
}
