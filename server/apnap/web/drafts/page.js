/** One draft's page: the room before it, picking, building, and the matches afterwards. */

import { botPicker, chosenBot } from "../lobby/play.js";
import { invitation } from "../lobby/room.js";
import { currentRoute, go, linkTo } from "../routes.js";
import { hearNotice } from "../site/notices.js";
import { h } from "../ui/dom.js";
import { button, mainButton, plural } from "../ui/widgets.js";
import { NOBODY } from "../wire/records.js";
import { buildingScreen, isHandedIn } from "./building.js";
import { Draft } from "./draft.js";
import { leaveButton, replacedCards, seatList } from "./parts.js";
import { pickingScreen, reviewScreen } from "./picking.js";
import { draftTerms, readDraftTable, titleOfDraft } from "./records.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Raw, Welcome } from "../wire/records.js"
 * @import { DraftSeat } from "./records.js"
 */

/** @type {Draft | null} */
let current = null;
/** Whether the socket attends it. */
let attending = false;

/** @param {Draft} draft */
const heading = ({ table }) => [h("h2", null, h("bdi", null, titleOfDraft(table))), h("p.muted", null, draftTerms(table))];

/** @param {Draft} draft @param {string} invite */
function room(draft, invite) {
  const { table, seat, replaced } = draft;
  const free = table.settings.seats - table.seats.length;
  return h("section.panel.room", { "data-situation": `${seat} ${free}` },
    heading(draft),
    seatList(draft, ({ name, player }, at) =>
      seat === 0 && at > 0 && button("Remove", () => draft.ask("remove_drafter", { player }), { class: ["quiet"], "aria-label": `Remove ${name}` })),
    h("p.muted", null, `${plural(free, "seat")} free. It starts when all are taken, or when `, h("bdi", null, seat === 0 ? "you" : table.seats[0].name), seat === 0 ? " give" : " gives", " them to bots."),
    replacedCards(replaced),
    invitation(linkTo("draft", table.draft, table.invite || invite)),
    draft.chat.draw(),
    h("div.buttons", null,
      seat === NOBODY ? mainButton("Take a seat", () => draft.ask("join_draft", { invite })) : leaveButton(draft),
      seat === 0 && mainButton("Start with bots", () => draft.ask("start_draft"))));
}

/** For an onlooker, for one who has left, and once it is closed. @param {Draft} draft */
function outside(draft) {
  const { phase } = draft.table;
  return h("section.panel.room", null,
    heading(draft),
    h("p", null, phase === "closed" ? "This table has closed." : "You have no seat here, and only its players see their cards."),
    phase !== "closed" && seatList(draft, ({ ready, picks }) => h("small", null, ready ? "has a deck" : phase === "picking" ? plural(picks, "pick") : "building")),
    h("div.buttons", null, button("Back to the drafts", () => go("drafts"))));
}

/** @param {Draft} draft @param {Welcome} welcome */
function playScreen(draft, welcome) {
  const { table, matches } = draft;
  const own = table.seats[draft.seat];
  const play = (/** @type {number} */ seat) => () => draft.ask("play_seat", { seat, number: matches.length, bot: chosenBot(welcome) });
  const action = (/** @type {DraftSeat} */ other, /** @type {number} */ seat) => {
    if (!other.ready || !own.ready || table.event || seat === draft.seat) return h("small", null, other.ready ? "has a deck" : "building…");
    if (own.challenges === seat) return button("Stop asking", play(NOBODY));
    if (other.challenges !== draft.seat) return button("Play", play(seat), { "aria-label": `Play ${other.name}` });
    return mainButton("Accept the challenge", play(seat), { "aria-label": `Accept the challenge of ${other.name}` });
  };
  const hint = table.event ? "The tournament makes the matches, once everyone has a deck." : "Choose an opponent. A bot plays at once, and a person has to accept.";
  return h("section.panel.room", null,
    heading(draft),
    h("p", null, own.ready ? hint : "Hand in a deck, and then you can play."),
    own.ready && !isHandedIn(draft) && h("p.accent", null, "You have changed your deck since you handed it in. Hand it in again to play with the changes."),
    seatList(draft, action),
    !table.event && table.seats.some(({ player, left }) => !player || left) && h("div.fields", null, botPicker(welcome)),
    matches.length > 0 && h("div.tags", null, matches.map((match, at) => h("a.button", { href: linkTo("match", match) }, `Match ${at + 1}`))),
    draft.chat.draw(),
    h("div.buttons", null, leaveButton(draft), own.ready && button("Save among my decks", () => draft.saveDeck())));
}

/** @param {Draft} draft @param {Welcome} welcome */
function afterPicks(draft, welcome) {
  const { seats, settings } = draft.table;
  const tab = draft.tab || (seats[draft.seat].ready ? "play" : "pool");
  const challenged = seats.some(({ challenges }) => challenges === draft.seat);
  const link = (/** @type {string} */ name, /** @type {string} */ label, /** @type {string[]} */ classes = []) =>
    button(label, () => (name === "review" ? draft.openReview() : void (draft.tab = name)), { class: classes, "aria-pressed": String(tab === name) });
  return [
    h("nav.draft-tabs", { "aria-label": "Draft" },
      link("pool", "Pool"), link("deck", "Deck", ["narrow-only"]), link("play", challenged ? "● Matches" : "Matches"),
      !settings.sealed && link("review", "Your picks")),
    tab === "play" ? playScreen(draft, welcome) : tab === "review" && draft.review ? reviewScreen(draft.review) : buildingScreen(draft, tab),
  ];
}

/** @param {Session} session @param {Raw} state */
function take(session, state) {
  const draft = (current = current?.table.draft === state.table.draft ? /** @type {Draft} */ (current) : new Draft(session.connection, state));
  const { matches, pool, pack, table: { phase } } = draft;
  draft.replace(state);
  const { screen, match: id } = currentRoute();
  const shown = screen === "draft" && id === draft.table.draft;
  const match = attending && draft.matches.length > matches.length && draft.matches.at(-1);
  const dealt = attending && (draft.pack.length > pack.length || (draft.table.settings.sealed && draft.pool.length > pool.length));
  const built = attending && phase !== "finished" && draft.table.phase === "finished";
  if (built && shown && draft.table.event) go("tournament", draft.table.event, draft.table.invite);
  else if (match && shown) go("match", match);
  else if (match) hearNotice({ text: "Your match has begun.", link: `match/${match}` });
  else if (dealt && !shown) hearNotice({ text: "Your cards are waiting for you.", link: `draft/${draft.table.draft}` });
  attending = true;
}

/** @type {Page} */
export const draftPage = {
  load: (session, { match, invite }) => {
    attending = false;
    return session.connection.request("open_draft", { draft: match, invite });
  },

  hear(session, message) {
    if (message.t === "draft_state") take(session, message);
    else if (["seated", "welcome", "tournament_state"].includes(message.t)) attending = false;
    else if (message.t === "draft_changed" && current) current.table = readDraftTable(message.table);
    else if (message.t === "chat" && !message.lobby && attending) current?.chat.add(message.line);
  },

  draw(_session, welcome, { match, invite }) {
    const draft = current;
    if (draft?.table.draft !== match) return h("main.centred.muted", null, "Connecting…");
    const { phase, seats } = draft.table;
    const playing = phase !== "closed" && draft.seat !== NOBODY && !seats[draft.seat].left;
    const content = phase === "open" ? room(draft, invite) : !playing ? outside(draft) : phase === "picking" ? pickingScreen(draft) : afterPicks(draft, welcome);
    return h("main.page.draft", { key: phase === "finished" ? "building" : phase }, content);
  },
};
