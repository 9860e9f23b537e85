/** The table of a match under way. */

import { go } from "../routes.js";
import { byTouch, onPhone } from "../ui/device.js";
import { askFirst } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, formatName } from "../ui/widgets.js";
import { NOBODY } from "../wire/records.js";
import { inZone } from "../wire/view.js";
import { arrows } from "./arrows.js";
import { board } from "./board.js";
import { outcome, score } from "./outcome.js";
import { actionsOf, prompt, tray } from "./prompt.js";
import { settingsButton } from "./settings.js";
import { steps } from "./steps.js";
import { hand, stack } from "./zones.js";

/**
 * @import { Action } from "../decisions/control.js"
 * @import { Child } from "../ui/dom.js"
 * @import { ObjectView } from "../wire/records.js"
 * @import { Match } from "./match.js"
 * @import { Scene } from "./scene.js"
 */

/** What a live table and a replay share. @param {Scene} scene
 * @param {Record<"steps" | "bar" | "over" | "menu" | "stack" | "journal" | "switches", Child>} parts */
export function tableLayout(scene, parts, { unreadChat = false } = {}) {
  const { title, format } = scene.table.settings;
  const journal = button(["Log", unreadChat && h("span.accent", { title: "New chat", "aria-hidden": "true" }, "●")], () => (scene.journalOpen = !scene.journalOpen),
    { class: ["quiet", "opens-journal"], "aria-pressed": String(scene.journalOpen) });
  return h("main.table", { key: scene.table.match, class: [scene.journalOpen && "journal-open"] },
    h("div.play", null,
      board(scene, parts.steps),
      parts.bar,
      scene.view.seat !== NOBODY && h("div.rail", null, hand(scene), parts.switches),
      parts.over),
    h("aside.sidebar", null,
      h("header", null, button("Lobby", () => go("lobby"), { class: ["quiet"] }), journal, parts.menu),
      h("p.about", null, h("bdi", null, title), title && " · ", formatName(format), scene.table.rated && " · rated", scene.table.seeded && " · chosen seed"),
      score(scene),
      parts.stack,
      h("div.journal", null, parts.journal)),
    arrows(scene));
}

/** @param {Match} match @returns {(Action & {on: boolean})[]} */
function switchesOf(match) {
  const full = match.flow.passing === "full";
  return [
    { label: "Hold priority", key: "H", on: match.holding, run: () => (match.holding = !match.holding) },
    { label: "Full control", key: "F", on: full, run: () => match.toggleFullControl() },
  ];
}

/** @param {Match} match */
const isPlaying = (match) => match.table.phase === "playing" && match.scene?.view.players[match.seat]?.lost === false;

/** What a key does, if anything. @param {Match} match @param {string} key @returns {(() => unknown) | undefined} */
export function tableKey(match, key) {
  if (!isPlaying(match)) return undefined;
  const action = [...actionsOf(match), ...switchesOf(match)].find((one) => one.key === key && !one.disabled);
  return key === "Esc" ? () => match.control?.escape() || action?.run() : action?.run;
}

/** @param {Match} match @param {Scene} scene @param {ObjectView} object */
function yieldButton(match, scene, object) {
  const onTop = inZone(scene.view, "stack").at(-1) === object;
  const props = { class: ["quiet", "yield"], "aria-pressed": String(match.flow.yields.includes(object.face)) };
  return scene.faceOf(object).types.includes("Ability") && button("Always yield", () => match.toggleYield(object.face, onTop), props);
}

/** @param {Match} match */
function concedeButton(match) {
  const game = match.table.games.length - 1;
  const concede = () => match.connection.request("concede", { game });
  return button("Concede", () => askFirst("Concede this game?", "You lose the game at once (104.3a).", "Concede", concede), { class: ["quiet"] });
}

/** @param {Match} match @param {Scene} scene @param {string} invite */
export function tableScreen(match, scene, invite) {
  const playing = isPlaying(match);
  const lastLine = match.chat.lines.at(-1);
  if (scene.journalOpen) match.lastRead = lastLine;
  const [hold] = switchesOf(match);
  const holdButton = onPhone() && button("Hold", hold.run, { class: ["quiet"], "aria-label": hold.label, "aria-pressed": String(hold.on) });
  return tableLayout(scene, {
    steps: steps(scene, playing && !byTouch() && !onPhone() ? match : undefined),
    bar: prompt(match, scene),
    over: [match.control && tray(match.control), outcome(match, scene, invite)],
    menu: [playing && holdButton, settingsButton(playing ? match : null), playing && concedeButton(match)],
    switches: playing && !onPhone() && h("div.switches", null, switchesOf(match).map(({ label, key, on, run }) =>
      button([label, h("kbd", { "aria-hidden": "true" }, key)], run, { "aria-pressed": String(on) }))),
    stack: stack(scene, (object) => playing && yieldButton(match, scene, object)),
    journal: [match.log.draw(scene), match.chat.draw()],
  }, { unreadChat: lastLine !== match.lastRead });
}
