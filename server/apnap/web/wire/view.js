/** The mirrored view of a game. A diff makes a new view, so a replay can keep them all. */

import { DEFAULTS, NOBODY, readFace, readRow } from "./records.js";

/** @import { Face, Moment, ObjectView, PlayerView, Raw, Result } from "./records.js" */

/**
 * @typedef {object} View
 * @property {number} seat
 * @property {Moment} moment
 * @property {PlayerView[]} players
 * @property {Map<number, ObjectView>} objects
 * @property {Map<number, Face>} faces
 * @property {Result | null} result
 */

/** @type {View} */
const EMPTY = {
  seat: NOBODY, moment: DEFAULTS.Moment, players: [], objects: new Map(), faces: new Map(), result: null,
};

/** @param {Raw} raw @returns {View} */
export function readView(raw) {
  const everything = { ...raw, objects: Object.values(raw.objects), faces: Object.values(raw.faces) };
  return applyDiff({ ...EMPTY, seat: raw.seat }, everything);
}

/** @param {View} old @param {Raw} diff @returns {View} */
export function applyDiff(old, diff) {
  const view = {
    seat: old.seat,
    moment: diff.moment ? readRow(DEFAULTS.Moment, diff.moment) : old.moment,
    players: [...old.players],
    objects: diff.objects || diff.gone ? new Map(old.objects) : old.objects,
    faces: diff.faces || diff.faces_gone ? new Map(old.faces) : old.faces,
    result: diff.result ?? old.result,
  };
  for (const row of diff.players ?? []) view.players[row[0]] = readRow(DEFAULTS.PlayerView, row);
  for (const id of diff.gone ?? []) view.objects.delete(id);
  for (const row of diff.objects ?? []) view.objects.set(row[0], readRow(DEFAULTS.ObjectView, row));
  for (const key of diff.faces_gone ?? []) view.faces.delete(key);
  for (const face of diff.faces ?? []) view.faces.set(face.key, readFace(face));
  return view;
}

/** Oldest first. @param {View} view @param {string} zone @param {number} [owner] */
export function inZone(view, zone, owner) {
  return [...view.objects.values()]
    .filter((object) => object.zone === zone && (owner === undefined || object.owner === owner))
    .sort((a, b) => a.id - b.id);
}
