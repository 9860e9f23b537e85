/** The table's settings, and its list of keys. */

import { prefer, preferences } from "../preferences.js";
import { byTouch, onPhone } from "../ui/device.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, checkBox, dropDown, plural } from "../ui/widgets.js";
import { stopList } from "./steps.js";

/** @import { Match } from "./match.js" */

const KEYS = [
  ["Space", "Pass, pay or confirm: the highlighted button"],
  ["E", "Pass until the end of the turn"],
  ["H", "Hold priority after your next spells, and their triggers"],
  ["F", "Full control"],
  ["U", "Untap the land that you have just tapped"],
  ["A", "Attack with everything"],
  ["Y / N", "Yes or no"],
  ["Esc", "Clear the choice, or cancel the cast"],
  ["Tab, Enter", "Go to a card, and click it"],
  ["Shift-click", "Take a whole pile; on a spell, switch the payment preview"],
];

/** @type {[string, string][]} */
const PASSING = [
  ["auto", "Automatic: pass when I can do nothing"],
  ["fixed", "Fixed stops: ask even when I can do nothing"],
  ["full", "Full control: ask at every priority"],
];

/** @param {Match} match */
function flowSettings(match) {
  const { passing, yields } = match.flow;
  const fingers = byTouch() || onPhone();
  const passTriggers = (/** @type {boolean} */ on) => {
    prefer({ passTriggers: on });
    return match.setFlow({ pass_triggers: on });
  };
  return [
    checkBox("Show what a payment will tap before paying", preferences.confirmPayment, (on) => prefer({ confirmPayment: on })),
    dropDown("Passing priority", PASSING, passing, (choice) => match.setFlow({ passing: choice })),
    checkBox("Let my own triggers resolve without asking, unless I hold priority", match.flow.pass_triggers, passTriggers),
    fingers ? stopList(match) : h("p.muted", null, "The marks above and below each step set your stops in opponents’ turns and in your own."),
    yields.length > 0 && button(`Stop yielding to ${plural(yields.length, "trigger")}`, () => match.setFlow({ yields: [] })),
    !fingers && h("dl.keys", null, KEYS.map(([key, meaning]) => [h("dt", null, h("kbd", null, key)), h("dd", null, meaning)])),
  ];
}

/** @param {Match | null} match the viewer's own, if they are playing */
export function settingsButton(match) {
  return button("Settings", () => openDialog("Settings", () => [
    checkBox("Show card pictures, loaded from Scryfall, where the card data has them", preferences.pictures, (on) => prefer({ pictures: on })),
    match && flowSettings(match),
  ]), { class: ["quiet"] });
}
