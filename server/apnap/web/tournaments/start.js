/** The page on which tournaments are opened and found. */

import { chosenSource, loadCube, loadSources, sourceFields, sourcePicker } from "../drafts/sources.js";
import { chosenDeck, chosenFormat, deckPicker, formatPicker } from "../lobby/pickers.js";
import { botPicker, chosenBot } from "../lobby/play.js";
import { linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { button, checkBox, dropDown, dropZone, field, formatName, mainButton, plural, textBox } from "../ui/widgets.js";
import { goToTournament } from "./page.js";
import { SETTINGS, STRUCTURES, isOver, readInfo, titleOfTournament, tournamentTerms } from "./records.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Welcome } from "../wire/records.js"
 * @import { Info } from "./records.js"
 */

/** Bots do not mind waiting, so a lone player is never hurried. */
const ALONE = { private: true, manual: true, clock: 0, grace: 86_400, pick_seconds: 0, build_seconds: 0, players: SETTINGS.players };

const form = { ...SETTINGS, kind: "draft", rivals: 7 };
/** @type {{own: Info[], others: Info[]} | null} */
let listing = null;

/**
 * @param {string} label @param {"rounds" | "cut" | "players" | "rivals" | "clock" | "grace" | "break_seconds" | "pick_seconds" | "build_seconds"} key
 * @param {number[]} values @param {(value: number) => string} words @param {string} none
 */
function amount(label, key, values, words = String, none = "None") {
  return dropDown(label, values.map((value) => [value, value ? words(value) : none]), form[key], (value) => (form[key] = value));
}

/** @param {number} seconds */
const duration = (seconds) => (seconds < 120 ? plural(seconds, "second") : plural(seconds / 60, "minute"));

/** @param {string} structure */
function setStructure(structure) {
  const players = Math.min(form.players, structure === "round_robin" ? 64 : SETTINGS.players);
  Object.assign(form, { structure, players, rounds: 0, cut: 0, best_of: structure === "pods" ? 1 : form.best_of });
}

/** @param {Session} session @param {Partial<typeof SETTINGS>} [changes] */
function create(session, changes) {
  const { kind, rivals, ...chosen } = form;
  const { source, name } = kind === "constructed" ? { source: "", name: "" } : chosenSource(session);
  const settings = { ...chosen, title: chosen.title || name, format: chosenFormat(session), sealed: kind === "sealed", ...changes };
  return session.connection.request("create_tournament", { settings, source });
}

/** @param {Session} session @param {Welcome} welcome */
async function playBots(session, welcome) {
  const { connection } = session;
  const decks = form.kind === "constructed" ? [chosenDeck(session, "deck"), chosenDeck(session, "botDeck")] : [];
  const format = chosenFormat(session);
  for (const { toPlay, title } of decks) {
    const { playable } = await connection.request("check_deck", { deck: toPlay, format });
    if (!playable) throw new Error(`${title} cannot be played in ${formatName(format)}. Choose another deck, or another format.`);
  }
  const { tournament } = (await create(session, ALONE)).info;
  await connection.request("enter_tournament", { tournament, deck: decks[0]?.toPlay ?? "" });
  await connection.request("enter_bots", { tournament, count: form.rivals, bot: chosenBot(welcome), deck: decks[1]?.toPlay ?? "" });
  await connection.request("start_tournament", { tournament });
  goToTournament();
}

/** @param {Session} session @param {boolean} disabled */
function withFriends(session, disabled) {
  const { kind, structure } = form;
  return h("div.way", null,
    h("h3", null, "With people"),
    field("Title", textBox(form.title, (title) => (form.title = title), { maxlength: 100, placeholder: "Optional" })),
    h("div.fields", null,
      amount("Most players", "players", [4, 8, 16, 32, 64, 128, 256].filter((count) => count <= 64 || structure !== "round_robin")),
      amount("Each player’s clock", "clock", [0, 600, 1500, 2400, 3600], duration),
      amount("Time to arrive", "grace", [120, 300, 600, 1800], duration)),
    h("div.fields", null,
      kind === "draft" && amount("Pick timer", "pick_seconds", [0, 20, 40, 60, 90], duration),
      kind !== "constructed" && amount("Time to build", "build_seconds", [0, 300, 600, 1200, 1800], duration),
      !form.manual && amount("Between rounds", "break_seconds", [30, 120, 300, 600], duration)),
    checkBox("I will start it, and each round, myself", form.manual, (on) => (form.manual = on)),
    checkBox("Private: only those with the link can enter or watch", form.private, (on) => (form.private = on)),
    checkBox("Programs may enter", form.bots, (on) => (form.bots = on)),
    checkBox("Fast passing: quicker, but a pause shows that a player could act", form.fast_passing, (on) => (form.fast_passing = on)),
    button("Open a tournament", () => create(session).then(goToTournament), { disabled }));
}

/** @param {Session} session @param {Welcome} welcome */
function newTournament(session, welcome) {
  const { kind, structure } = form;
  const limited = kind !== "constructed";
  const disabled = limited && !chosenSource(session, kind === "sealed").usable;
  const pods = structure === "pods";
  return h("section.panel.stacked", { "aria-label": "New tournament", ...(limited && dropZone(loadCube)) },
    h("h2", null, "Hold a tournament"),
    h("div.fields", null,
      dropDown("Kind", [["draft", "Draft"], ["sealed", "Sealed"], ["constructed", "Constructed"]], kind, (chosen) => (form.kind = chosen)),
      limited ? sourcePicker(session) : formatPicker(session)),
    limited && sourceFields(session, kind === "sealed"),
    h("div.fields", null,
      dropDown("Structure", Object.entries(STRUCTURES), structure, setStructure),
      (pods || structure === "swiss") && amount("Rounds", "rounds", [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], String, "Automatic"),
      structure !== "elimination" && amount("Cut", "cut", pods ? [0, 4, 16, 64] : [0, 2, 4, 8, 16, 32, 64], (count) => `Top ${count}`),
      !pods && dropDown("Matches", [[1, "One game"], [3, "Best of three"]], form.best_of, (games) => (form.best_of = games))),
    h("div.way", null,
      h("h3", null, "Against bots"),
      h("div.fields", null, amount("Opponents", "rivals", [3, 7, 15, 31]), botPicker(welcome)),
      !limited && h("div.fields", null, deckPicker(session, "Your deck", "deck"), deckPicker(session, "Their deck", "botDeck")),
      mainButton("Play against bots", () => playBots(session, welcome), { disabled })),
    withFriends(session, disabled));
}

/** @param {string} title @param {Info[]} infos @param {string} otherwise */
function tournamentList(title, infos, otherwise) {
  const row = (/** @type {Info} */ info) => h("li", { key: info.tournament },
    h("div.summary", null,
      h("b", null, h("bdi", null, titleOfTournament(info))),
      h("small", null, plural(info.entered, "player"), " · ", tournamentTerms(info), info.winner && [" · won by ", h("bdi", null, info.winner)])),
    h("span.tag", { class: [info.stage === "open" && "good"] }, info.round && !isOver(info) ? `round ${info.round}` : info.stage),
    h("a.button", { href: linkTo("tournament", info.tournament), "aria-label": `View ${titleOfTournament(info)}` }, "View"));
  return h("section.panel", { "aria-label": title }, h("h2", null, title), infos.length ? h("ul.entries", null, infos.map(row)) : h("p.empty", null, otherwise));
}

/** @type {Page} */
export const tournamentsPage = {
  label: "Tournaments",
  live: true,

  async load({ connection }) {
    const [found] = await Promise.all([connection.request("list_tournaments"), loadSources(connection)]);
    const own = /** @type {Info[]} */ (found.own.map(readInfo));
    listing = { own, others: /** @type {Info[]} */ (found.public.map(readInfo)).filter(({ tournament }) => !own.some((info) => info.tournament === tournament)) };
  },

  draw(session, welcome) {
    if (!listing) return h("main.centred.muted", null, "Connecting…");
    const { own, others } = listing;
    return h("main.page.drafts", null,
      newTournament(session, welcome),
      h("div.column", { class: [![...own, ...others].every(isOver) && "first"] },
        tournamentList("Your tournaments", own, "Those that you enter or organise will be here."),
        tournamentList("Public tournaments", others, "Nobody else is holding one.")));
  },
};
