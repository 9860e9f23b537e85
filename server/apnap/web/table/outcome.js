/** What lies over the board once a game has ended. */

import { lastDraft } from "../drafts/draft.js";
import { go } from "../routes.js";
import { h } from "../ui/dom.js";
import { button, capital, mainButton } from "../ui/widgets.js";
import { NOBODY } from "../wire/records.js";

/**
 * @import { Result } from "../wire/records.js"
 * @import { Match } from "./match.js"
 * @import { Scene } from "./scene.js"
 */

/** @param {Scene} scene @param {Result} result @param {string} what */
export function verdict(scene, { winner }, what) {
  if (winner === null) return `The ${what} is a draw`;
  return winner === scene.view.seat ? `You win the ${what}` : [scene.named(winner), ` wins the ${what}`];
}

/** @param {Scene} scene @param {Result} result */
const cause = (scene, { reason, rule }) => h("p.muted", null, scene.prose(capital(reason)), rule && [" ", h("span.rule", null, rule)]);

/** @param {Scene} scene */
export function score(scene) {
  const { seats, settings } = scene.table;
  return settings.best_of > 1 && h("p.score", null, seats.map(({ wins }, seat) => h("span", null, scene.named(seat), h("b.tag", { title: "Games won" }, wins))));
}

/** @param {Match} match @param {Scene} scene */
function betweenGames(match, scene) {
  const { result } = scene.view;
  const swaps = match.table.seats[match.seat]?.deciding ? match.swaps : null;
  const slow = match.table.seats.flatMap(({ deciding }, seat) => (deciding ? [seat] : []));
  return h("section.outcome", { class: [swaps && "wide"], "aria-label": "Sideboarding", "data-situation": swaps ? "swaps" : "ready" },
    h("h2", null, result ? verdict(scene, result, "game") : "Sideboarding"),
    score(scene),
    swaps ? swaps.draw() : h("p", null, "Still sideboarding: ", slow.map((seat, index) => [index > 0 && ", ", scene.named(seat)])));
}

/** @param {Match} match @param {Scene} scene @param {string} invite */
function afterMatch(match, scene, invite) {
  const { table, seat } = match;
  const asked = table.seats[seat]?.rematch;
  const others = table.seats.flatMap((sitter, index) => (sitter.rematch && !sitter.bot && index !== seat ? [index] : []));
  const result = table.result ?? scene.view.result;
  const fold = button(match.resultFolded ? "Show the result" : "See the board", () => (match.resultFolded = !match.resultFolded), { class: ["quiet"] });
  if (match.resultFolded) return h("section.outcome.folded", null, fold);
  const replay = button("Watch the replay", () => go("replay", table.match, invite));
  return h("section.outcome", { "aria-label": "Result", "data-situation": "result" },
    h("h2", null, result ? verdict(scene, result, "match") : "The match has ended"),
    result && cause(scene, scene.view.result?.winner === result.winner ? scene.view.result : result),
    score(scene),
    !table.rematch && others.map((other) => h("p", null, scene.named(other), " wants a rematch.")),
    table.event ? h("div.buttons", null, replay, mainButton("Back to the tournament", () => go("tournament", table.event, invite))) : h("div.buttons", null,
      lastDraft.value.matches.includes(table.match)
        ? button("Back to the draft", () => go("draft", lastDraft.value.draft))
        : button("Back to the lobby", () => go("lobby")),
      replay,
      table.rematch
        ? mainButton("Go to the rematch", () => go("match", table.rematch, invite))
        : seat !== NOBODY && mainButton(asked ? "Rematch asked" : "Rematch", () => match.connection.request("rematch"), { disabled: asked })),
    fold);
}

/** @param {Match} match @param {Scene} scene @param {string} invite */
export function outcome(match, scene, invite) {
  if (match.table.phase === "sideboarding") return betweenGames(match, scene);
  return match.table.phase === "finished" && afterMatch(match, scene, invite);
}
