/** The three ways to start: against a bot, by the queue, or at a new table. */

import { prefer, preferences } from "../preferences.js";
import { closeDialog, openDialog } from "../ui/dialogs.js";
import { act, h } from "../ui/dom.js";
import { button, capital, checkBox, dropDown, field, form, formatName, mainButton, textBox } from "../ui/widgets.js";
import { learnFits } from "./fits.js";
import { allDecks, chosenDeck, chosenFormat, deckPicker, formatPicker, misfitWords, pickDeck } from "./pickers.js";

/**
 * @import { Session } from "../session.js"
 * @import { Welcome } from "../wire/records.js"
 */

/** @type {[number, string][]} */
export const CLOCKS = [[0, "None"], ...[10, 25, 40, 60].map((minutes) => /** @type {[number, string]} */ ([60 * minutes, `${minutes} minutes each`]))];
const HOUR = 3600;
/** @type {Record<string, string>} */
const LEVELS = { random: "Easy", heuristic: "Normal", expert: "Hard" };

/** @param {Welcome} welcome */
export const chosenBot = ({ bots }) => (bots.includes(preferences.bot) ? preferences.bot : bots[0]);

/** @param {Welcome} welcome */
export function botPicker(welcome) {
  const chosen = chosenBot(welcome);
  const offered = welcome.bots.filter((bot) => bot in LEVELS || bot === chosen);
  return dropDown("Bot", offered.map((bot) => [bot, LEVELS[bot] ?? capital(bot)]), chosen, (bot) => prefer({ bot }));
}

export const lengthPicker = () => dropDown("Match", [[1, "One game"], [3, "Best of three"]], preferences.bestOf, (bestOf) => prefer({ bestOf }));

/** @param {Session} session @param {object} settings */
async function create(session, settings, bots = false) {
  await learnFits(session, chosenFormat(session));
  return session.connection.request("create", {
    bots,
    deck: chosenDeck(session, "deck").toPlay,
    settings: { format: chosenFormat(session), best_of: preferences.bestOf, ...settings },
  });
}

/** A bot does not mind waiting, so the player may be away for long. @param {Session} session @param {Welcome} welcome */
async function playBot(session, welcome) {
  const format = chosenFormat(session);
  await learnFits(session, format);
  const { toPlay: deck, fault } = chosenDeck(session, "botDeck");
  if (fault) throw new Error(`By this server’s card data, no deck here fits ${formatName(format)}: ${fault}`);
  await create(session, { private: true, grace: 24 * HOUR });
  await session.connection.request("add_bot", { bot: chosenBot(welcome), deck });
}

/** @param {Session} session */
function newTable(session) {
  const settings = { title: "", seats: 2, clock: 0, private: false, fast_passing: false };
  let bots = false;
  const sizes = () => (chosenFormat(session) === "duel-commander" ? [2] : [2, 3, 4, 5, 6]);
  const size = () => Math.min(settings.seats, Math.max(...sizes()));
  openDialog("New table", () => form("stacked", () => create(session, { ...settings, seats: size() }, bots).then(closeDialog),
    field("Title", textBox(settings.title, (title) => (settings.title = title), { maxlength: 100, placeholder: "Optional" })),
    h("div.fields", null, deckPicker(session, "Your deck", "deck"), formatPicker(session)),
    h("div.fields", null,
      dropDown("Players", sizes().map((seats) => [seats, String(seats)]), size(), (seats) => (settings.seats = seats)),
      lengthPicker(),
      dropDown("Clock", CLOCKS, settings.clock, (clock) => (settings.clock = clock))),
    checkBox("Private: only those with the link can join or watch", settings.private, (on) => (settings.private = on)),
    checkBox("Bots allowed: other people’s programs may take a seat", bots, (on) => (bots = on)),
    checkBox("Fast passing: quicker, but a pause shows that a player could act", settings.fast_passing, (on) => (settings.fast_passing = on)),
    h("div.buttons", null, h("button.button.main", null, "Open the table"))));
}

/** @param {Session} session */
function quickMatch(session) {
  const format = chosenFormat(session);
  const request = { deck: chosenDeck(session, "deck").toPlay, format, best_of: preferences.bestOf, bots: preferences.queueBots };
  const forThree = session.lobby.bestOfThree[format] ?? 0;
  const forOne = (session.lobby.queues[format] ?? 0) - forThree;
  const [alike, unlike, otherLength] = request.best_of === 1 ? [forOne, forThree, 3] : [forThree, forOne, 1];
  // The ticket follows what the page shows, however that was changed.
  const drawn = () => session.queued && JSON.stringify(session.queued) !== JSON.stringify(request) && act(() => session.enqueue(request));
  return h("div.way", { drawn, "data-situation": `${Boolean(session.queued)} ${otherLength}` },
    h("h3", null, "Quick match"),
    h("p.muted", { class: [session.queued && "searching"] },
      session.queued ? `Looking for a ${formatName(format)} opponent…` : `A rated duel with a player near your strength. ${alike} waiting.`),
    checkBox("Pair me with bots too", preferences.queueBots, (queueBots) => prefer({ queueBots })),
    unlike > 0 && button(`Switch to ${otherLength === 1 ? "one game" : "best of three"}: ${unlike} waiting`, () => prefer({ bestOf: otherLength })),
    session.queued ? button("Stop looking", () => session.dequeue()) : button("Find an opponent", () => session.enqueue(request)));
}

/** @param {Session} session */
function misfitWarning(session) {
  const { fault } = chosenDeck(session, "deck");
  const other = allDecks(session).find((deck) => !deck.fault);
  return fault && h("div.unfit", null,
    h("p.bad", null, `This deck is ${misfitWords(chosenFormat(session))}: ${fault}`),
    other && button(["Take ", h("bdi", null, other.title)], () => pickDeck(session, "deck", other.id)));
}

/** @param {Session} session @param {Welcome} welcome */
export function playPanel(session, welcome) {
  return h("section.panel.start", null,
    h("header", null,
      h("h2", null, "Play ", h("bdi.accent", null, chosenDeck(session, "deck").title)),
      h("div.fields", null, formatPicker(session), lengthPicker())),
    misfitWarning(session),
    h("div.ways", null,
      h("div.way.first", null,
        h("h3", null, "Against a bot"),
        h("div.fields", null, botPicker(welcome), deckPicker(session, "Its deck", "botDeck")),
        mainButton("Play against a bot", () => playBot(session, welcome))),
      quickMatch(session),
      h("div.way", null,
        h("h3", null, "With friends"),
        h("p.muted", null, "Two to six seats, for people or bots. Invite by link."),
        button("New table", () => newTable(session)))));
}
