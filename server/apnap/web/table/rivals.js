/** A phone has room for one opponent's battlefield. In a pod, a tab for each opponent chooses whose. */

import { h } from "../ui/dom.js";
import { inZone } from "../wire/view.js";
import { lifeBadge, tallies } from "./plates.js";

/** @import { Scene } from "./scene.js" */

/** Each turn begins on its active player. @param {Scene} scene @param {number[]} rivals */
export function shownRival(scene, rivals) {
  const { turn, active } = scene.view.moment;
  if (scene.looking.turn !== turn) scene.looking = { turn, seat: rivals.includes(active) ? active : scene.looking.seat };
  return rivals.includes(scene.looking.seat) ? scene.looking.seat : rivals[0];
}

/** A tab glows if something behind it can be chosen. @param {Scene} scene @param {number[]} rivals */
export function rivalTabs(scene, rivals) {
  const shown = shownRival(scene, rivals);
  const permanents = inZone(scene.view, "battlefield");
  const tab = (/** @type {number} */ seat) => {
    const player = scene.view.players[seat];
    const refs = [seat, ...permanents.filter(({ controller }) => controller === seat).map(({ id }) => id)];
    const marks = refs.map((ref) => scene.control?.mark(ref));
    return h("button.rival", {
      key: seat,
      class: [marks.includes("chosen") ? "chosen" : marks.includes("choosable") && "choosable", player.lost && "lost"],
      "data-seat": String(seat),
      "data-refs": refs.join(" "),
      "aria-pressed": String(seat === shown),
      onclick: () => (scene.looking.seat = seat),
    }, scene.named(seat), h("span.tags", null, player.lost ? "lost" : [lifeBadge(player), tallies(scene, player)]));
  };
  return h("nav.rivals", { "aria-label": "Opponents" }, rivals.map(tab));
}
