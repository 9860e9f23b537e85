/** What several of a draft's screens show: cards side by side, the timer, a curve and the seats. */

import { card } from "../cards/frames.js";
import { go, linkTo } from "../routes.js";
import { askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, clockText, plural, sum } from "../ui/widgets.js";

/**
 * @import { Child, Props } from "../ui/dom.js"
 * @import { Counts, Face } from "../wire/records.js"
 * @import { Draft } from "./draft.js"
 * @import { DraftSeat } from "./records.js"
 */

const HURRY_MS = 10_000;
const COSTS = [1, 2, 3, 4, 5, 6];

/** A card in a `.spread-out`. Without an `onclick` it is only shown. @param {Face} face @param {Props} props @param {Child} [caption] */
export function laidOut(face, { chosen, ...props }, caption) {
  const whole = card(face, undefined, { class: [chosen && "chosen"] }, caption && h("span.copies", null, caption));
  return props.onclick ? h("button.laid", { type: "button", ...props }, whole) : h("div.laid", props, whole);
}

/** @param {Draft} draft */
export function timer({ deadline }) {
  if (deadline === null) return null;
  const left = deadline - performance.now();
  return h("span.clock.running.timer", { class: [left < HURRY_MS && "bad"], role: "timer" }, clockText(left));
}

/** @param {Counts} counts @param {Record<string, Face>} faces */
export function curve(counts, faces) {
  const spells = Object.keys(counts).filter((name) => !faces[name].types.includes("Land"));
  const costing = (/** @type {number} */ cost) => spells.filter((name) => Math.min(6, Math.max(1, faces[name].mana_value)) === cost);
  const heights = COSTS.map((cost) => sum(costing(cost).map((name) => counts[name])));
  const label = `Spells by mana value: ${heights.map((count, at) => `${count} at ${COSTS[at]}`).join(", ")}`;
  return h("div.curve", { role: "img", "aria-label": label }, heights.map((count, at) => h("div", null,
    h("span.bar", { style: { "--share": String(count / Math.max(4, ...heights)) } }, count > 0 && count),
    h("small", null, ["≤1", "2", "3", "4", "5", "6+"][at]))));
}

/** @param {Draft} draft @param {(sitter: DraftSeat, seat: number) => Child} end */
export function seatList(draft, end) {
  const remark = (/** @type {DraftSeat} */ { left, connected, bot, player }, /** @type {number} */ seat) =>
    (left ? "left" : seat === draft.seat ? "you" : !connected ? "away" : bot && player && "program");
  return h("ul.entries.drafters", { "aria-label": "Seats" }, draft.table.seats.map((sitter, seat) => h("li", { class: [seat === draft.seat && "selected"] },
    h("span.sitter", null, h("b", null, h("bdi", null, sitter.name)), " ", h("small", null, remark(sitter, seat))),
    end(sitter, seat))));
}

/** @param {string[]} names */
export const replacedCards = (names) => names.length > 0 &&
  h("details", null, h("summary", null, `${plural(names.length, "card")} cannot be played, and others take their place`), names.join("; "));

/** @param {Draft} draft */
export function leaveButton(draft) {
  if (draft.table.event) return h("a.button", { href: linkTo("tournament", draft.table.event) }, "The tournament");
  const leave = () => draft.ask("leave_draft").then(() => go("drafts"));
  const warn = () => askFirst("Leave for good?", "A bot takes your seat and your cards. To come back later, just close the page.", "Leave for good", leave);
  return button("Leave", draft.table.phase === "open" ? leave : warn, { class: [draft.table.phase !== "open" && "quiet"] });
}
