/** A deck as counts by name, and the plain text in which the builder keeps it. */

/**
 * @import { DeckReport } from "../wire/records.js"
 * @typedef {"Commander" | "Deck" | "Sideboard"} Part
 * @typedef {Record<Part, Map<string, number>> & {remarks: string[]}} List
 */

/** @type {Part[]} */
export const PARTS = ["Commander", "Deck", "Sideboard"];
const COMMENT = /^(\/\/|#|;)/;

/** @returns {List} */
const emptyList = () => ({ Commander: new Map(), Deck: new Map(), Sideboard: new Map(), remarks: [] });

/** @param {Map<string, number>} counts */
export const sizeOf = (counts) => [...counts.values()].reduce((total, count) => total + count, 0);

/** @param {Map<string, number>} counts @param {string} name @param {number} more */
export function adjust(counts, name, more) {
  const count = (counts.get(name) ?? 0) + more;
  if (count > 0) counts.set(name, count);
  else counts.delete(name);
}

/** @param {List} list */
export function writeList(list) {
  const parts = PARTS.filter((part) => list[part].size).map((part) => [part, ...[...list[part]].map(([name, count]) => `${count} ${name}`)]);
  return [list.remarks, ...parts].filter((lines) => lines.length).map((lines) => `${lines.join("\n")}\n`).join("\n");
}

/** Only of text that `writeList` could have written: the server reads all other. @param {string} text */
export function readOwnList(text) {
  const list = emptyList();
  /** @type {Part | undefined} */
  let part;
  for (const line of text.split("\n")) {
    const [, count, name] = line.match(/^(\d{1,4}) (.+)/) ?? [];
    part = PARTS.find((heading) => heading === line) ?? part;
    if (part && name) adjust(list[part], name, Number(count));
    else if (COMMENT.test(line)) list.remarks.push(line);
  }
  return writeList(list) === text ? list : null;
}

/** What is no card of the deck is kept as comments. @param {DeckReport} report @param {string} text */
export function listOf({ main, sideboard, commanders, notes }, text) {
  const list = { ...emptyList(), Deck: new Map(Object.entries(main)), Sideboard: new Map(Object.entries(sideboard)) };
  for (const name of commanders) adjust(list.Commander, name, 1);
  const lines = text.split(/\r?\n/).map((line) => line.trim()).filter(Boolean);
  const unread = PARTS.every((part) => !list[part].size);
  const kept = unread ? lines : [...lines.filter((line) => COMMENT.test(line)), ...notes.filter((note) => note.startsWith("skipped "))];
  list.remarks = kept.map((line) => (COMMENT.test(line) ? line : `// ${line}`));
  return list;
}
