/** The page of one's own account: its sessions, password, bots and data. */

import { personRow, tabs, when } from "../people/parts.js";
import { go } from "../routes.js";
import { askFirst, closeAllDialogs } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { button, mainButton, notify } from "../ui/widgets.js";
import { ask, showRecoveryCode, showSecret } from "./forms.js";
import { register, signIn } from "./signing.js";

/**
 * @import { Someone } from "../people/circle.js"
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Child } from "../ui/dom.js"
 * @typedef {{id: string, label?: string, created?: number, used?: number, current?: boolean}} Device
 */

/** @type {{sessions: Device[], bots: Someone[]}} */
let account = { sessions: [], bots: [] };

/** @param {Session} session @param {string} t @param {object} fields */
async function change({ connection }, t, fields) {
  const reply = await connection.request(t, fields);
  connection.request("get_account").catch(() => {}); // the page asks again shortly
  return reply;
}

/** @param {string} title @param {Child} action @param {Child[]} content */
const panel = (title, action, ...content) => h("section.panel", { "aria-label": title }, h("header", null, h("h2", null, title), action), content);

/** It tells a password manager whose password is meant. @param {Session} session */
const username = ({ profile }) => h("input", { hidden: true, autocomplete: "username", value: profile.name });

/** @param {Session} session */
function sessionsPanel(session) {
  const row = (/** @type {Device} */ { id, label, created, used, current }) => h("li", { key: id },
    h("div.summary", null,
      h("b", null, h("bdi", null, label || "Unknown device")),
      h("small", null, [current ? "This one" : used && `Last used ${when(used)}`, created && `since ${when(created)}`].filter(Boolean).join(" · "))),
    current ? button("Sign out", () => session.connection.quit("end_session", {})) : button("End", () => change(session, "end_session", { session: id })));
  const sessions = [...account.sessions].sort((a, b) => Number(b.current ?? 0) - Number(a.current ?? 0) || (b.used ?? 0) - (a.used ?? 0));
  return panel("Sessions", sessions.length > 1 && button("End all the others", () => change(session, "end_session", { others: true })),
    h("ul.entries", null, sessions.map(row)));
}

/** @param {Session} session */
function passwordPanel(session) {
  const rekey = (/** @type {string} */ t) => async (/** @type {object} */ values) => {
    const reply = await change(session, t, values);
    closeAllDialogs();
    showRecoveryCode(session.profile.name, reply.recovery_code);
  };
  const changePassword = () => ask("Change the password", "Change it", (entries) => [
    h("p", null, "This signs out your other devices, and gives you a new recovery code."),
    username(session),
    entries.password("Present password", "password", "current"),
    entries.password("New password", "new_password", "new"),
    entries.advice(),
  ], rekey("change_password"));
  const renew = () => ask("New recovery code", "Make a code",
    (entries) => [username(session), entries.password("Password", "password", "current")], rekey("renew_recovery_code"));
  return panel("Signing in", null,
    h("p.muted", null, "The server has no e-mail address for you. If you forget your password, only your recovery code lets you back in."),
    h("div.fields", null, button("Change the password", changePassword), button("New recovery code", renew)));
}

/** @param {Session} session */
function botsPanel(session) {
  const make = async (/** @type {string} */ name) => {
    const { token } = await change(session, "make_bot", { name });
    closeAllDialogs();
    showSecret("Bot token", token, [
      h("p", null, "Whoever has this token plays as ", h("b", null, h("bdi", null, name)), ". It is shown only now. Start the bot with:"),
      h("p.shell-line", null, `apnap bot --url ${location.origin} --token TOKEN`),
    ], token);
  };
  const add = () => ask("New bot", "Make its token", (entries) => entries.text("Name", "name", { autocomplete: "off", maxlength: 40 }), async ({ name }) => {
    if (!account.bots.some((bot) => bot.name.toLowerCase() === name.trim().toLowerCase())) return make(name);
    return renew(name);
  });
  const renew = (/** @type {string} */ name) => askFirst("Replace its token?", [h("bdi", null, name), " is disconnected, and its present token stops working."], "Replace it", () => make(name));
  const remove = (/** @type {string} */ name) =>
    askFirst("Delete this bot?", [h("bdi", null, name), " loses its name, ratings and history for good."], "Delete it", () => change(session, "delete_bot", { name }));
  return panel("Your bots", button("New bot", add),
    h("p.muted", null, "A program that you write plays under a name of its own, with its own ratings and leaderboard."),
    h("ul.entries", null, account.bots.map((bot) => personRow(bot, [button("New token", () => renew(bot.name)), button("Delete", () => remove(bot.name))]))));
}

/** @param {Session} session */
function dataPanel(session) {
  const { connection, circle } = session;
  const download = async () => saveFile("apnap-data.json", (await connection.request("export_data")).json);
  const erase = () => ask("Delete everything?", "Delete for good", (entries) => [
    h("p", null, `Your name, decks, ratings${circle.me.account ? ", history, friends and bots" : " and history"} are erased, and nobody can bring them back.`),
    circle.me.account && [username(session), entries.password("Password", "password", "current")],
  ], async (values) => {
    await connection.quit("delete_account", values);
    go("lobby");
    notify("Your data has been deleted.");
  });
  return panel("Your data", null,
    h("p.muted", null, "The export is a JSON file with your decks, ratings, history and lists of people."),
    h("div.fields", null, button("Export", download), button(circle.me.account ? "Delete the account" : "Delete my data", erase, { class: ["danger"] })));
}

/** @param {Session} session */
const guestPanel = (session) => panel("You are a guest", null,
  h("p.muted", null, "Only this browser can reach your decks and ratings. An account keeps them on any device, has its name to itself, and can have friends."),
  h("div.fields", null, mainButton("Create an account", () => register(session)), button("Sign in", () => signIn(session))));

/** @type {Page} */
export const accountPage = {
  under: "players",
  live: true,
  load: ({ connection }) => connection.request("get_account"),

  hear(_session, message) {
    if (message.t === "account") account = message;
    else if (message.t === "welcome") account = { sessions: [], bots: [] };
  },

  draw: (session) => h("main.page.people", { key: "account" }, tabs(session), session.circle.me.account
    ? h("div.columns", null,
      h("div.column", null, sessionsPanel(session), passwordPanel(session)),
      h("div.column", null, botsPanel(session), dataPanel(session)))
    : h("div.columns", null, guestPanel(session), dataPanel(session))),
};
