/** Sorts a player's permanents into rows, and gathers those that nothing tells apart. */

import { FIRST_OBJECT } from "../wire/records.js";
import { inZone } from "../wire/view.js";

/**
 * @import { ObjectView } from "../wire/records.js"
 * @import { Scene } from "./scene.js"
 * @typedef {{members: ObjectView[], attached: ObjectView[]}} Pile
 * @typedef {{creatures: Pile[], lands: Pile[], others: Pile[]}} Rows
 */

/** With more permanents than this, like cards are gathered too, and not only tokens and lands. */
const CROWDED = 24;

/** @template T @param {Map<number, T[]>} lists @param {number} key @param {T} item */
function append(lists, key, item) {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}

/** Blockers swap places so that their arrows do not cross. @param {Pile[]} row @param {number[]} lineUp */
function facingAttackers(row, lineUp) {
  const attacker = (/** @type {Pile} */ pile) => lineUp.indexOf(pile.members[0].blocking[0]);
  const blockers = row.filter((pile) => attacker(pile) >= 0).sort((a, b) => attacker(a) - attacker(b));
  return row.map((pile) => (attacker(pile) >= 0 && blockers.shift()) || pile);
}

/** @param {Scene} scene @returns {Rows[]} by seat */
export function arrange(scene) {
  const { view, control } = scene;
  const emblems = inZone(view, "command").filter((object) => !object.commander);
  const permanents = [...inZone(view, "battlefield"), ...emblems];
  /** @type {Map<number, ObjectView[]>} */
  const attachments = new Map();
  /** What points at each object: it must not hide among others. @type {Map<number, number[]>} */
  const pointers = new Map();
  const hosted = (/** @type {ObjectView} */ object) => object.attached_to >= FIRST_OBJECT && view.objects.get(object.attached_to)?.zone === "battlefield";
  for (const object of view.objects.values()) {
    if (hosted(object)) append(attachments, object.attached_to, object);
    for (const ref of [...object.targets, ...object.blocking, object.attacking]) append(pointers, ref, object.id);
  }
  for (const { from, to } of control?.links() ?? []) append(pointers, to, from);

  /** @param {ObjectView} host @returns {ObjectView[]} */
  const carried = (host) => (attachments.get(host.id) ?? []).flatMap((object) => [object, ...carried(object)]);

  const sides = view.players.map(({ seat }) => {
    const own = permanents.filter((object) => object.controller === seat && !hosted(object));
    /** @type {Rows} */
    const rows = { creatures: [], lands: [], others: [] };
    /** @type {Map<string, Pile>} */
    const piles = new Map();
    const firstOfFace = new Map(own.toReversed().map((object) => [object.face, object.id]));
    const place = (/** @type {ObjectView} */ object) => firstOfFace.get(object.face) ?? 0;
    for (const object of own.sort((a, b) => place(a) - place(b))) {
      const { types } = scene.faceOf(object);
      const row = types.includes("Creature") ? rows.creatures : types.includes("Land") ? rows.lands : rows.others;
      const attached = carried(object);
      const gathers = !attached.length && (object.token || row === rows.lands || own.length > CROWDED);
      const state = [{ ...object, id: gathers ? 0 : object.id }, pointers.get(object.id), control?.standing(object.id)];
      const key = JSON.stringify(state);
      if (piles.get(key)?.members.push(object)) continue;
      const pile = { members: [object], attached };
      piles.set(key, pile);
      row.push(pile);
    }
    return rows;
  });
  const lineUp = sides.flatMap(({ creatures }) => creatures.flatMap(({ members }) => members.map(({ id }) => id)));
  return sides.map((rows) => ({ ...rows, creatures: facingAttackers(rows.creatures, lineUp) }));
}
