/** The player's name, ratings and past matches. */

import { linkTo } from "../routes.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, field, fileButton, form, formatName, textBox } from "../ui/widgets.js";

/**
 * @import { Session } from "../session.js"
 * @import { Table } from "../wire/records.js"
 */

const UNRATED = { rating: 1500, deviation: 350 };

/** @param {Session} session */
export function nameButton(session) {
  let { name } = session.profile;
  const rename = () => openDialog("Your name", () => form("stacked", () => session.connection.request("rename", { name }).then(closeDialog),
    field("Name", textBox(name, (text) => (name = text), { maxlength: 40, required: true })),
    h("div.buttons", null, h("button.button.main", null, "Save"))));
  return button([h("span.muted", null, "Playing as "), h("bdi", null, name)], rename, { title: "Change your name" });
}

/** @param {Session} session */
function ratings(session) {
  return Object.entries(session.profile.ratings).map(([format, known]) => {
    const { rating, deviation } = { ...UNRATED, ...known };
    return h("span.tag", { title: `Glicko-2 rating, ± ${Math.round(2 * deviation)}` }, `${formatName(format)} ${Math.round(rating)}`);
  });
}

/** @param {Session} session */
export function historyPanel(session) {
  const row = (/** @type {Table} */ table) => {
    const own = table.seats.findIndex(({ player }) => player === session.welcome?.player);
    const winner = table.result?.winner ?? null;
    const drew = winner === null && !table.seats[own]?.lost && !table.seats[own]?.left;
    const [word, mood] = drew ? ["Draw", "muted"] : winner === own ? ["Won", "good"] : ["Lost", "bad"];
    const others = table.seats.filter((_, seat) => seat !== own).map(({ name }) => name).join(", ");
    return h("li", { key: table.match },
      h("b.result", { class: [mood] }, word),
      h("div.summary", null,
        h("bdi", null, others),
        h("small", null, `${formatName(table.settings.format)} · ${new Date(1000 * table.created).toLocaleDateString()}`)),
      h("a.button.quiet", { href: linkTo("replay", table.match, table.settings.private ? table.invite : "") }, "Replay"));
  };
  const { history } = session.profile;
  return h("section.panel.history", { "aria-label": "Match history" },
    h("header", null, h("h2", null, "History"), fileButton("Open a replay…", (file) => session.openReplay(file))),
    h("span.tags", null, ratings(session)),
    history.length ? h("ul.entries", null, history.map(row)) : h("p.empty", null, "Your finished matches will be here."));
}
