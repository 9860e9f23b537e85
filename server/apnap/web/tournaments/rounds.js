/** A round's pairings, and the bracket. */

import { linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { button, dropDown } from "../ui/widgets.js";
import { askScore } from "./organising.js";
import { isOver, leaders } from "./records.js";

/**
 * @import { Pairing } from "./records.js"
 * @import { Tournament } from "./tournament.js"
 */

/** More of a bracket's rounds would not fit side by side. */
const COLUMNS = 4;

/** @param {Tournament} event @param {Pairing} pairing */
function remark({ info }, { round, players, score, corrected }) {
  if (round > info.round) return "To come";
  if (!score) return isOver(info) ? "Not finished" : "Playing";
  if (players.length < 2) return players.length ? "Bye" : "Nobody";
  const words = ["All lost", "Finished"][leaders(score).length] ?? "Draw";
  return corrected ? `${words} (set by the organiser)` : words;
}

/** @param {Tournament} event @param {Pairing} pairing @param {string} [label] */
function tableCard(event, pairing, label) {
  const { round, players, match, score } = pairing;
  const best = score ? leaders(score) : [];
  const own = players.includes(event.own);
  const line = (/** @type {number} */ number, /** @type {number} */ seat) => h("p.contender", { class: [score && (best.includes(seat) ? best.length === 1 && "won" : "muted")] },
    round > event.info.rounds && h("small", { title: "Seed" }, event.who(number).seed),
    h("bdi", null, event.who(number).name),
    score && match && h("b", { title: "Games won" }, score.wins[seat]));
  const names = players.map((number) => event.who(number).name).join(" and ");
  const verb = score || isOver(event.info) ? "View" : own ? "Play" : "Watch";
  return h("li.pairing", { class: [own && "selected"] },
    players.map(line),
    h("footer", null,
      h("small", null, label && match && `${label} · `, remark(event, pairing)),
      match && event.organises && button("Result", () => askScore(event, pairing), { class: ["quiet"], "aria-label": `Set the result of ${names}` }),
      match && h("a.button.quiet", { href: linkTo("match", match, own ? "" : event.invite), "aria-label": `${verb} the match of ${names}` }, verb)));
}

/** The player's own table comes first. @param {Tournament} event */
export function pairingsView(event) {
  const { view, own, info } = event;
  const round = view.round || info.round;
  const rounds = Array.from({ length: info.round }, (_, at) => /** @type {[number, string]} */ ([at + 1, event.roundName(at + 1)]));
  const tables = event.tables(round).map((pairing, at) => ({ pairing, at })).filter(({ pairing }) => pairing.players.length)
    .sort((a, b) => Number(b.pairing.players.includes(own)) - Number(a.pairing.players.includes(own)));
  return h("section.panel", { "aria-label": "Pairings" },
    h("div.round-picker", null, dropDown("Round", rounds, round, (chosen) => (view.round = chosen === info.round ? 0 : chosen))),
    h("ol.pairings", null, tables.map(({ pairing, at }) => tableCard(event, pairing, `Table ${at + 1}`))));
}

/** @param {Tournament} event */
export function bracketView(event) {
  const { bracket, info } = event;
  const first = Math.max(0, Math.min(info.round - info.rounds - 1, bracket.length - COLUMNS));
  return h("section.panel", { "aria-label": "Bracket" },
    h("div.bracket", null, bracket.slice(first, first + COLUMNS).map((tables) => h("div.stage", { class: [tables[0].round > info.round && "ahead"] },
      h("h3", null, event.roundName(tables[0].round)),
      h("ol", null, tables.map((pairing) => tableCard(event, pairing)))))),
    first > 0 && h("p.muted", null, "Earlier rounds are under Pairings."));
}
