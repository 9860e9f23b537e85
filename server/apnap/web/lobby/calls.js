/** Telling a player that a table at which they took a seat has begun while they were elsewhere. */

import { Kept } from "../kept.js";
import { linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/widgets.js";

/**
 * @import { Session } from "../session.js"
 * @import { Table } from "../wire/records.js"
 */

const MOST_AWAITED = 50;

/** The tables that this browser has seen only while they were open. */
const awaited = new Kept(localStorage, "apnap.awaited.v1", /** @type {string[]} */ ([]));

/** @param {string} match */
function forget(match) {
  if (awaited.value.includes(match)) awaited.value = awaited.value.filter((other) => other !== match);
}

/** Notes the phase in which the player has seen a table of theirs. @param {Table} table */
export function noteSeen({ match, phase }) {
  if (phase !== "open") forget(match);
  else if (!awaited.value.includes(match)) awaited.value = [...awaited.value.slice(1 - MOST_AWAITED), match];
}

/** @param {Session} session */
export function calls({ profile }) {
  const begun = profile.playing.filter(({ match, phase }) => phase !== "open" && awaited.value.includes(match));
  return begun.map(({ match, settings, invite }) => {
    const href = linkTo("match", match, settings.private ? invite : "");
    return h("div.call", { key: match, role: "alert" },
      h("p", null, "Your table ", settings.title && h("b", null, h("bdi", null, settings.title), " "), "has begun. You forfeit if you stay away."),
      h("div.buttons", null,
        h("a.button.main", { href, target: "_blank" }, "Open it in a new tab"),
        h("a.button", { href }, "Go there"),
        button("✕", () => forget(match), { class: ["quiet"], "aria-label": "Dismiss" })));
  });
}
