/** Choosing from a pack, and afterwards stepping through one's own picks. */

import { cardRows } from "../cards/lists.js";
import { byTouch } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { button, inputOf, mainButton, plural } from "../ui/widgets.js";
import { tally } from "./draft.js";
import { curve, laidOut, leaveButton, seatList, timer } from "./parts.js";

/**
 * @import { Child } from "../ui/dom.js"
 * @import { Face } from "../wire/records.js"
 * @import { Draft } from "./draft.js"
 */

/** @param {string[]} pool @param {Record<string, Face>} faces */
const picksPanel = (pool, faces) => h("section.panel", { "aria-label": "Your picks" },
  h("h3", null, `Your picks (${pool.length})`),
  pool.length > 0 && [curve(tally(pool), faces), cardRows(tally(pool), faces)]);

/** A `drawn` hook: a new pack is read from its top. @param {string} pack */
const fromTheTop = (pack) => (/** @type {HTMLElement} */ element) => {
  if (element.dataset.pack !== pack) scrollTo(0, 0);
  element.dataset.pack = pack;
};

/** @param {Draft} draft @returns {Child} */
function waiting({ table }) {
  const slow = table.seats.filter(({ packs }) => packs > 0);
  return h("p.empty", { role: "status" }, "Waiting for ", slow.map(({ name }, at) => [at > 0 && ", ", h("bdi", null, name)]), "…");
}

/** @param {Draft} draft */
export function pickingScreen(draft) {
  const { pack, pool, faces, round, marked, table } = draft;
  const situation = `${pool.length} ${pack.length}`;
  const choose = (/** @type {number} */ place) => (place === draft.marked ? draft.pick() : void (draft.marked = place));
  const next = table.seats.at((draft.seat + (round % 2 ? 1 : -1)) % table.seats.length);
  const card = (/** @type {string} */ name, /** @type {number} */ place) =>
    laidOut(faces[name], { key: String(place), chosen: place === marked, "aria-pressed": String(place === marked), onclick: () => choose(place) });
  return h("div.drafting", { "data-situation": situation, drawn: fromTheTop(situation) },
    h("div.draft-bar", null,
      h("div.summary", null,
        h("h2", null, `Pack ${round}, pick ${draft.taken + 1}`),
        h("small", null, "Passing to ", h("bdi", null, next?.name), pack.length > 0 && `. ${byTouch() ? "Tap" : "Click"} a card twice to take it.`)),
      timer(draft),
      mainButton("Pick", () => draft.pick(), { disabled: !pack[marked] })),
    pack.length ? h("section.spread-out", { "aria-label": "Pack" }, pack.map(card)) : waiting(draft),
    h("aside.draft-side", null,
      picksPanel(pool, faces),
      h("section.panel", null,
        h("header", null, h("h3", null, "The table"), leaveButton(draft)),
        seatList(draft, ({ packs }) => packs > 0 && h("span.tag", null, plural(packs, "pack"))),
        draft.chat.draw())));
}

/** @param {NonNullable<Draft["review"]>} review */
export function reviewScreen(review) {
  const { picks, faces, at } = review;
  const { round, pack, card, automatic } = picks[at];
  const goTo = (/** @type {number} */ place) => () => (review.at = place);
  const slide = (/** @type {Event} */ event) => (review.at = Number(inputOf(event).value));
  const taken = pack.indexOf(card);
  const inOrder = [card, ...pack.filter((_, place) => place !== taken)];
  return h("div.drafting", null,
    h("div.draft-bar", null,
      h("div.summary", null, h("h2", null, `Pack ${round}, pick ${at + 1 - picks.findIndex((pick) => pick.round === round)}`), h("small", null, `${card}${automatic ? " was picked for you" : ""}`)),
      h("input.steps-slider", { type: "range", min: 0, max: picks.length - 1, value: String(at), oninput: slide, "aria-label": "Pick" }),
      button("Previous", goTo(at - 1), { disabled: at === 0 }),
      button("Next", goTo(at + 1), { disabled: at === picks.length - 1 })),
    h("section.spread-out", { "aria-label": "Pack" }, inOrder.map((name, place) => laidOut(faces[name], { chosen: place === 0 }))),
    h("aside.draft-side", null, picksPanel(picks.slice(0, at).map((pick) => pick.card), faces)));
}
