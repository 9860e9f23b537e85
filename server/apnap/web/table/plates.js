/** A player's name, life, clock, mana pool and zones. */

import { glyph, symbol } from "../cards/symbols.js";
import { byTouch } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { peek } from "../ui/peek.js";
import { capital, clockText, plural } from "../ui/widgets.js";
import { inZone } from "../wire/view.js";
import { closeUp, piece } from "./pieces.js";
import { openZone } from "./zones.js";

/**
 * @import { PlayerView } from "../wire/records.js"
 * @import { Scene } from "./scene.js"
 */

const LOW_LIFE = 5;
const LOW_CLOCK_MS = 60_000;

/** @param {Scene} scene @param {number} seat @param {string} zone @param {number} [size] of a hidden zone */
function zoneButton(scene, seat, zone, size) {
  const cards = inZone(scene.view, zone, seat).filter((object) => zone !== "command" || object.commander);
  const top = cards.at(-1);
  const known = size !== undefined && top && !(zone === "hand" && seat === scene.view.seat);
  const label = `${capital(zone)}: ${plural(size ?? cards.length, "card")}${known ? `, ${cards.length} known` : ""}`;
  if (!top && ["command", "exile", "sideboard"].includes(zone)) return null;
  const marked = size === undefined && cards.some((object) => scene.control?.mark(object.id));
  return h("button.zone", {
    ...(top && size === undefined && peek(() => closeUp(scene, top))),
    key: zone,
    class: [marked && "playable"],
    title: label,
    "aria-label": label,
    disabled: !top,
    onclick: () => openZone(scene, seat, zone),
  }, glyph(zone), size ?? cards.length, known && glyph("eye"));
}

/** @param {string} pool a letter for each mana */
function manaPool(pool) {
  const amounts = [..."WUBRGC"].map((color) => ({ color, amount: pool.split(color).length - 1 }));
  return h("span.pool", { title: "Mana pool" }, amounts.map(({ color, amount }) => amount > 0 && [symbol(color), h("b", null, amount)]));
}

/** Whether the game goes on, or went on, without the player and their cards (800.4a). @param {Scene} scene @param {number} seat */
export const isOut = ({ view }, seat) =>
  view.players[seat].lost && view.players.length > 2 && !inZone(view, "battlefield").some(({ controller }) => controller === seat);

/** @param {PlayerView} player */
export const lifeBadge = ({ life }) =>
  h("span.life", { key: `life ${life}`, class: [life <= LOW_LIFE && "low"], title: "Life" }, glyph("heart"), life);

/** Counters, and damage from each commander in its owner's colour. @param {Scene} scene @param {PlayerView} player */
export function tallies(scene, player) {
  const dealt = (/** @type {[string, number]} */ [commander, amount]) => {
    const [, name = commander, owner] = commander.match(/^(.*) \(\$(\d)\)$/) ?? [];
    const title = `${amount} commander damage from ${scene.nameOf(Number(owner))}’s ${name}; 21 loses the game`;
    return h("span.tag.dealt", { title, "data-seat": owner, ...peek(() => byTouch() && h("p.facts.wide", null, title)) }, glyph("command"), h("b", null, amount), " ", h("span.card-name", null, name));
  };
  return [
    Object.entries(player.counters).map(([kind, count]) => h("span.tag", { "data-counter": kind }, h("b", null, count), ` ${kind}`)),
    Object.entries(player.commander_damage).map(dealt),
  ];
}

/** @param {Scene} scene @param {number} seat */
export function plate(scene, seat) {
  const { moment, players, result } = scene.view;
  const player = players[seat];
  const sitter = scene.table.seats[seat];
  const clock = scene.clocks[seat];
  const status = result ? "" : moment.priority === seat ? "priority" : scene.waiting === seat ? "deciding" : "";
  const change = player.life - (scene.before?.players[seat]?.life ?? player.life);
  const tags = [
    ...player.notes.map(capital),
    player.lost ? "lost" : scene.live && !result && sitter.player && !sitter.connected ? "disconnected" : "",
  ];
  return h("header.plate", { class: [status && "acting"] },
    h("div.player", { ...piece(scene, [seat]), title: scene.nameOf(seat) }, lifeBadge(player), scene.named(seat)),
    change !== 0 && h("b.change", { class: [change > 0 ? "good" : "bad"], title: "Change in life" }, change > 0 ? `+${change}` : `−${-change}`),
    status && h("span.status", null, status),
    player.pool && manaPool(player.pool),
    h("span.tags", null,
      !isOut(scene, seat) && tallies(scene, player),
      tags.map((tag) => tag && h("span.tag.standing", null, scene.prose(tag)))),
    clock !== undefined && !player.lost &&
      h("span.clock", { class: [scene.waiting === seat && "running", clock < LOW_CLOCK_MS && "low"] }, clockText(clock)),
    !isOut(scene, seat) && h("span.zones", null,
      zoneButton(scene, seat, "sideboard"),
      zoneButton(scene, seat, "command"),
      zoneButton(scene, seat, "hand", player.hand),
      zoneButton(scene, seat, "library", player.library),
      zoneButton(scene, seat, "graveyard"),
      zoneButton(scene, seat, "exile")));
}
