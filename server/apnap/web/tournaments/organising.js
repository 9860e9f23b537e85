/** What only the organiser does. */

import { chosenDeck, deckPicker } from "../lobby/pickers.js";
import { botPicker, chosenBot } from "../lobby/play.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, checkBox, dropDown, form, mainButton, plural } from "../ui/widgets.js";
import { isOver, leaders } from "./records.js";

/**
 * @import { Session } from "../session.js"
 * @import { Welcome } from "../wire/records.js"
 * @import { Pairing } from "./records.js"
 * @import { Tournament } from "./tournament.js"
 */

const MOST_BOTS = 31;
const DRAW = -1;
const ALL_LOSE = -2;

/** @param {number} from @param {number} to @returns {[number, string][]} */
const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => [from + at, String(from + at)]);

/** @param {string} verb */
const submit = (verb) => h("div.buttons", null, h("button.button.main", null, verb));

/** @param {Tournament} event @param {Pairing} pairing */
export function askScore(event, pairing) {
  const { players, score: old } = pairing;
  const [index, seats, names] = [event.pairings.indexOf(pairing), [...players.keys()], players.map((number) => event.who(number).name)];
  const score = { wins: [...(old?.wins ?? seats.map(() => 0))], draws: old?.draws ?? 0, lost: old && !leaders(old).length ? seats : [] };
  const setWinner = (/** @type {number} */ winner) =>
    Object.assign(score, { wins: seats.map((seat) => Number(seat === winner)), draws: Number(winner === DRAW), lost: winner === ALL_LOSE ? seats : [] });
  const oneGame = () => dropDown("Outcome",
    [...seats.map((seat) => /** @type {[number, string]} */ ([seat, `${names[seat]} wins`])), [DRAW, "A draw"], [ALL_LOSE, "Everyone loses"]],
    score.lost.length ? ALL_LOSE : score.wins.indexOf(1), setWinner);
  const severalGames = () => [
    seats.map((seat) => dropDown(`Games won by ${names[seat]}`, numbers(0, 2), score.wins[seat], (wins) => (score.wins[seat] = wins))),
    dropDown("Drawn games", numbers(0, 5), score.draws, (draws) => (score.draws = draws)),
    checkBox("Everyone loses the match", score.lost.length > 0, (on) => (score.lost = on ? seats : [])),
  ];
  openDialog("Set the result", () => form("stacked", () => event.ask("set_score", { pairing: index, score }).then(closeDialog),
    event.info.settings.best_of === 1 ? oneGame() : severalGames(),
    !old && h("p.accent", null, "This ends the match."),
    submit("Save the result")));
}

/** @param {Tournament} event */
function askExtension(event) {
  const { round, extension } = event.info;
  let more = 300;
  openDialog("Extend the round", () => form("stacked", () => event.ask("extend_round", { round, seconds: extension + more }).then(closeDialog),
    h("p", null, "Each player of an unfinished match gets this much more on the clock, and to arrive."),
    dropDown("More time", [1, 3, 5, 10, 20].map((minutes) => [60 * minutes, plural(minutes, "minute")]), more, (seconds) => (more = seconds)),
    submit("Extend")));
}

/** @param {Session} session @param {Welcome} welcome @param {Tournament} event @param {number} present @param {number} room */
function askBots(session, welcome, event, present, room) {
  const { format } = event.info.settings;
  let more = 1;
  const add = () => event.ask("enter_bots", { count: present + more, bot: chosenBot(welcome), deck: event.info.source ? "" : chosenDeck(session, "botDeck", format).toPlay });
  openDialog("Add bots", () => form("stacked", () => add().then(closeDialog),
    h("div.fields", null,
      dropDown("How many", numbers(1, room), more, (count) => (more = count)),
      botPicker(welcome),
      !event.info.source && deckPicker(session, "Their deck", "botDeck", format)),
    submit("Add them")));
}

/** @param {Session} session @param {Welcome} welcome @param {Tournament} event */
export function organiserButtons(session, welcome, event) {
  const { stage, round, settings, lists_open: listsOpen } = event.info;
  const bots = [...event.entrants.values()].filter(({ player }) => !player).length;
  const room = Math.min(MOST_BOTS - bots, settings.players - event.entrants.size);
  const begin = () => event.ask("begin_round", { round: round + 1 });
  const careful = (/** @type {string} */ verb, /** @type {string} */ detail, /** @type {() => unknown} */ action) =>
    button(verb, () => askFirst(`${verb}?`, detail, verb, action));
  return [
    stage === "open" && room > 0 && button("Add bots", () => askBots(session, welcome, event, bots, room)),
    stage === "open" && mainButton("Start", () => event.ask("start_tournament"), { disabled: event.entrants.size < 2 }),
    stage === "drafting" && careful("Finish the decks now", "Bots make every pick and deck that is still to be made.", begin),
    stage === "break" && mainButton("Begin the next round", begin),
    stage === "playing" && button("Extend the round", () => askExtension(event)),
    !listsOpen && !["open", "drafting", "cancelled"].includes(stage) && careful("Open the lists", "Everyone can then see every deck. This cannot be undone.", () => event.ask("open_lists")),
    !isOver(event.info) && careful("End the tournament", "Matches under way are called off, and the results so far stand.", () => event.ask("end_tournament")),
  ];
}
