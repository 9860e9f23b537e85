/** The steps of the turn, with the player's stops. */

import { h } from "../ui/dom.js";
import { checkBox } from "../ui/widgets.js";

/**
 * @import { Flow } from "../wire/records.js"
 * @import { Scene } from "./scene.js"
 * @typedef {"own_stops" | "other_stops"} Side
 * @typedef {{flow: Flow, toggleStop: (side: Side, step: string) => unknown}} Stops
 */

/** Each step's id, its short and full names, and whether a stop there is the player's to set. */
const STEPS = /** @type {const} */ ([
  ["untap", "Untap", "untap step", false],
  ["upkeep", "Upkeep", "upkeep", true],
  ["draw", "Draw", "draw step", true],
  ["main1", "Main 1", "first main phase", true],
  ["begin_combat", "Combat", "beginning of combat", true],
  ["declare_attackers", "Attack", "declare attackers step", false],
  ["declare_blockers", "Block", "declare blockers step", false],
  ["first_damage", "First strike", "first-strike damage step", false],
  ["damage", "Damage", "combat damage step", false],
  ["end_combat", "End combat", "end of combat", true],
  ["main2", "Main 2", "second main phase", true],
  ["end", "End", "end step", true],
  ["cleanup", "Cleanup", "cleanup step", false],
]);

/** @param {string} step */
export const stepName = (step) => STEPS.find(([id]) => id === step)?.[2] ?? step;

/** @param {Stops} stops @param {Side} side @param {string} step */
const stopAt = (stops, side, step) => ({
  label: `Stop in ${side === "own_stops" ? "my" : "opponents'"} ${stepName(step)}`,
  on: stops.flow[side]?.includes(step) ?? true,
});

/** The same switches as the marks on the steps, large enough for a finger. @param {Stops} stops */
export function stopList(stops) {
  const box = (/** @type {Side} */ side, /** @type {string} */ step) => {
    const { label, on } = stopAt(stops, side, step);
    return checkBox(side === "own_stops" ? "Mine" : "Theirs", on, () => stops.toggleStop(side, step), { "aria-label": label });
  };
  return h("div.stop-list", null, STEPS.map(([id, , full, optional]) =>
    optional && [h("span", null, `Stop in ${full}`), box("own_stops", id), box("other_stops", id)]));
}

/** @param {Stops} stops @param {Side} side @param {string} step */
function stopSwitch(stops, side, step) {
  const { label, on } = stopAt(stops, side, step);
  return h("button.stop", {
    key: side, class: [side], title: label, "aria-label": label, "aria-pressed": String(on),
    onclick: () => stops.toggleStop(side, step),
  });
}

/** @param {Scene} scene @param {Stops} [stops] */
export function steps(scene, stops) {
  const { turn, step: now, active, notes } = scene.view.moment;
  return h("nav.steps", { "data-seat": String(active), "aria-label": "Steps of the turn" },
    h("span.turn", null, turn ? [`Turn ${turn} · `, scene.named(active)] : "Mulligans"),
    notes.map((note) => h("span.tag", null, scene.prose(note))),
    STEPS.map(([id, short, full, optional]) => (id !== "first_damage" || id === now) &&
      h("span.step", { key: id, title: full, "aria-current": id === now && "step" },
        stops && optional && stopSwitch(stops, "other_stops", id),
        short,
        stops && optional && stopSwitch(stops, "own_stops", id))));
}
