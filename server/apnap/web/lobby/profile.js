/** The player's name, ratings and past matches. */

import { register, signIn } from "../accounts/signing.js";
import { linkTo } from "../routes.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, field, fileButton, form, formatName, textBox } from "../ui/widgets.js";

/**
 * @import { Session } from "../session.js"
 * @import { Table } from "../wire/records.js"
 */

export const UNRATED = { rating: 1500, deviation: 350, matches: 0 };

/** @param {Session} session */
function nameButton(session) {
  let { name } = session.profile;
  const rename = () => openDialog("Your name", () => form("stacked", () => session.connection.request("rename", { name }).then(closeDialog),
    field("Name", textBox(name, (text) => (name = text), { maxlength: 40, required: true })),
    h("div.buttons", null, h("button.button.main", null, "Save"))));
  return button([h("span.muted", null, "Playing as "), h("bdi", null, name)], rename, { title: "Change your name" });
}

/** Who the player is, and for a guest the ways to an account. @param {Session} session */
export function selfButtons(session) {
  if (session.circle.me.account) return h("a.button", { href: linkTo("account"), title: "Your account" }, h("bdi", null, session.profile.name));
  return [nameButton(session), button("Sign in", () => signIn(session)), button("Register", () => register(session), { class: ["registers"] })];
}

/** @param {Session} session */
function ratings(session) {
  return Object.entries(session.profile.ratings).map(([format, known]) => {
    const { rating, deviation } = { ...UNRATED, ...known };
    return h("span.tag", { title: `Glicko-2 rating, ± ${Math.round(2 * deviation)}` }, `${formatName(format)} ${Math.round(rating)}`);
  });
}

/** A finished match, from one player's side. @param {Table} table @param {string} player */
export function historyRow(table, player) {
  const own = table.seats.findIndex((seat) => seat.player === player);
  const { lost, left, rating, change } = table.seats[own] ?? {};
  const winner = table.result?.winner ?? null;
  const drew = winner === null && !lost && !left;
  const [word, mood] = drew ? ["Draw", "muted"] : winner === own ? ["Won", "good"] : ["Lost", "bad"];
  const others = table.seats.filter((_, seat) => seat !== own);
  const rival = others.length === 1 && others[0].player;
  const moved = rating > 0 && h("small", { class: [change > 0 ? "good" : change < 0 && "bad"], title: `From ${rating} to ${rating + change}` },
    `${change < 0 ? "−" : "+"}${Math.abs(change)}`);
  return h("li", { key: table.match },
    h("div.verdict-of", null, h("b.result", { class: [mood] }, word), moved),
    h(rival ? "a.summary" : "div.summary", { href: rival ? linkTo("player", rival) : null },
      h("bdi", null, others.map(({ name }) => name).join(", ")),
      h("small", null, formatName(table.settings.format), table.rated && " · rated", ` · ${new Date(1000 * table.created).toLocaleDateString()}`)),
    h("a.button.quiet", { href: linkTo("replay", table.match, table.settings.private ? table.invite : "") }, "Replay"));
}

/** @param {Session} session */
export function historyPanel(session) {
  const row = (/** @type {Table} */ table) => historyRow(table, session.circle.me.player);
  const { history } = session.profile;
  return h("section.panel.history", { "aria-label": "Match history" },
    h("header", null, h("h2", null, "History"), fileButton("Open a replay…", (file) => session.openReplay(file))),
    h("span.tags", null, ratings(session)),
    history.length ? h("ul.entries", null, history.map(row)) : h("p.empty", null, "Your finished matches will be here."));
}
