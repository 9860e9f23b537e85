/** One tournament's page: where it stands, what the player should do, and its tables. */

import { replacedCards } from "../drafts/parts.js";
import { addDeckButton } from "../lobby/decks.js";
import { chosenDeck, deckPicker } from "../lobby/pickers.js";
import { invitation } from "../lobby/room.js";
import { currentRoute, go, linkTo } from "../routes.js";
import { askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, clockText, mainButton, notify, plural } from "../ui/widgets.js";
import { organiserButtons } from "./organising.js";
import { isOver, titleOfTournament, tournamentTerms } from "./records.js";
import { bracketView, pairingsView } from "./rounds.js";
import { playersView, standingsView } from "./standings.js";
import { Tournament } from "./tournament.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Child } from "../ui/dom.js"
 */

/** @type {Tournament | null} */
let current = null;

/** To the player's draft or match in the tournament that the socket attends, or else to its page. */
export function goToTournament() {
  const [screen, id] = current?.duty ?? ["tournament", current?.info.tournament];
  go(screen, id);
}

/** @param {Tournament} event @returns {Child} */
function progress(event) {
  const { stage, round, settings, winner, extension } = event.info;
  if (stage === "open") return `It starts when the organiser says${settings.manual ? "" : `, or with ${settings.players} players`}.`;
  if (stage === "drafting") return settings.sealed ? "The players are building their decks." : "The players are drafting.";
  if (stage === "finished") return [h("bdi", null, winner), " wins the tournament."];
  if (stage === "cancelled") return "It was cancelled.";
  if (stage === "break") {
    const next = round ? `Round ${round} is over. The next` : "The decks are built. The first round";
    return event.deadline === null ? `${next} begins when the organiser says.`
      : [`${next} begins in `, h("span.clock.running", { role: "timer" }, clockText(event.deadline - performance.now()))];
  }
  const left = event.tables(round).filter(({ score }) => !score).length;
  return [`${event.roundName(round)}: ${plural(left, "table")} still playing.`, extension > 0 && ` Extended by ${clockText(1000 * extension)}.`];
}

/** @param {Session} session @param {Tournament} event */
function entry(session, event) {
  const { source, settings } = event.info;
  const entered = event.own >= 0;
  const format = source ? undefined : settings.format;
  const deck = chosenDeck(session, "deck", format);
  const enter = () => event.ask("enter_tournament", { deck: source ? "" : deck.toPlay, invite: event.invite })
    .then(() => source || notify(`You are entered with ${deck.title}.`));
  return h("div.fields", { "data-situation": `entered ${entered}` },
    !source && [deckPicker(session, "Your deck", "deck", format), addDeckButton(session, format)],
    entered ? !source && button("Change to this deck", enter) : mainButton("Enter", enter, { disabled: event.entrants.size >= settings.players }),
    entered && button("Withdraw", () => event.ask("leave_tournament")));
}

/** @param {Tournament} event */
function ownButtons(event) {
  const { duty, info, bracket } = event;
  const { dropped, draft, seed } = event.who(event.own);
  const drop = () => askFirst("Drop from the tournament?", "You forfeit a match under way, and are not paired again.", "Drop out", () => event.ask("leave_tournament"));
  const inBracket = bracket.length > 0;
  return [
    duty && h("a.button.main", { href: linkTo(...duty) }, `Go to your ${duty[0] === "draft" && info.settings.sealed ? "pool" : duty[0]}`),
    draft && duty?.[0] !== "draft" && h("a.button", { href: linkTo("draft", draft) }, info.settings.sealed ? "Your pool" : "Your draft"),
    !isOver(info) && !dropped && (seed > 0 || !inBracket) && button("Drop out", drop),
    !isOver(info) && dropped && dropped !== "removed" && !inBracket && mainButton("Come back", () => event.ask("enter_tournament")),
  ];
}

/** @param {Tournament} event */
function views(event) {
  const { stage, round } = event.info;
  const offered = [
    { name: "Pairings", draw: pairingsView, shown: round > 0 },
    { name: "Standings", draw: standingsView, shown: event.standings.length > 0 },
    { name: "Bracket", draw: bracketView, shown: event.bracket.length > 0 },
    { name: "Players", draw: playersView, shown: true },
  ].filter(({ shown }) => shown);
  const wanted = [event.view.tab, stage !== "finished" && "Bracket", stage !== "playing" && "Standings"];
  const chosen = wanted.map((tab) => offered.find(({ name }) => name === tab)).find(Boolean) ?? offered[0];
  return [
    offered.length > 1 && h("nav.event-tabs", { "aria-label": "Tournament" },
      offered.map(({ name }) => button(name, () => (event.view.tab = name), { key: name, "aria-pressed": String(name === chosen.name) }))),
    chosen.draw(event),
  ];
}

/** @type {Page} */
export const tournamentPage = {
  under: "tournaments",

  load: ({ connection }, { match, invite }) => connection.request("open_tournament", { tournament: match, invite }),

  hear({ connection, welcome }, message) {
    if (message.t !== "tournament_state" && message.t !== "tournament_changed") return;
    const before = current?.info.tournament === message.info.tournament ? current : null;
    const duty = before?.duty?.[1];
    if (message.t === "tournament_changed") before?.change(message);
    else current = Object.assign(new Tournament(connection, welcome?.player ?? "", message), before && !message.re && { view: before.view });
    const { screen, match: shown } = currentRoute();
    const called = !message.re && current?.duty && current.duty[1] !== duty;
    if (called && screen === "tournament" && shown === message.info.tournament) goToTournament();
  },

  draw(session, welcome, { match }) {
    const event = current;
    if (event?.info.tournament !== match) return h("main.centred.muted", null, "Connecting…");
    const { info } = event;
    const open = info.stage === "open";
    return h("main.page.event", null,
      h("section.panel", { "aria-label": "Progress", "data-situation": `${info.stage} ${info.round}` },
        h("div.summary", null,
          h("h2", null, h("bdi", null, titleOfTournament(info))),
          h("small", null, tournamentTerms(info), " · organised by ", h("bdi", null, info.organiser.name))),
        h("p.progress", null, progress(event)),
        open && [replacedCards(event.replaced), entry(session, event), invitation(linkTo("tournament", info.tournament, event.invite))],
        h("div.event-buttons", null, !open && event.own >= 0 && ownButtons(event), event.organises && organiserButtons(session, welcome, event))),
      views(event));
  },
};
