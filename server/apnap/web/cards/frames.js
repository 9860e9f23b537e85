/** Cards drawn as frames: whole, or as the square tiles of the battlefield. */

import { preferences } from "../preferences.js";
import { h } from "../ui/dom.js";
import { DEFAULTS } from "../wire/records.js";
import { glyph, hasGlyph, symbol, withSymbols } from "./symbols.js";

/**
 * @import { Child, Props } from "../ui/dom.js"
 * @import { Face, ObjectView } from "../wire/records.js"
 */

/** @type {Record<string, string>} */
const LAND_COLORS = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };

/** @type {Face} */
export const UNSEEN = { ...DEFAULTS.Face };

/** @param {Face} face */
export const titleOf = (face) => face.name || "Face down";

/** The colours of mana that a land's types (305.6) or text say it makes. @param {Face} face */
export function landColors(face) {
  const added = face.text.match(/Add [^.]*/g)?.join("") ?? "";
  const typed = face.subtypes.map((subtype) => LAND_COLORS[subtype]);
  const any = added.includes("any color") ? "WUBRG" : "";
  return [..."WUBRGC"].filter((color) => typed.includes(color) || any.includes(color) || added.includes(`{${color}}`));
}

/** The frame's colours, and a shade of its own so that neighbours differ. @param {Face} face */
export function tint(face) {
  const land = face.types.includes("Land");
  const colors = face.colors ? [...face.colors] : land ? landColors(face).filter((color) => color !== "C") : [];
  const plain = colors.length > 2 ? "gold" : land ? "land" : "C";
  const [first, second = first] = colors.length && colors.length <= 2 ? colors : [plain];
  const hash = [...face.name].reduce((total, letter) => (total * 31 + letter.charCodeAt(0)) % 9973, 7);
  return {
    "--first": `var(--frame-${first})`,
    "--second": `var(--frame-${second})`,
    "--glow-at": `${15 + (hash % 70)}% ${10 + (hash % 47)}%`,
    "--slant": `${hash % 360}deg`,
  };
}

/** Keywords that say nothing at a glance. */
const UNREMARKABLE = new Set(["equip", "enchant", "flash", "kicker", "cycling", "convoke"]);

/** A split card's halves have their own costs, in its text. @param {Face} face */
export const costOf = (face) => h("span.cost", null, !face.name.includes(" // ") && withSymbols(face.cost));

/** @param {Face} face */
const pictured = (face) => preferences.pictures && face.image.startsWith("https://");

/** The drawn frame stays beneath, in case the picture does not come. @param {Face} face */
const picture = (face) =>
  pictured(face) && h("img.picture", { key: face.image, src: face.image, alt: "", referrerpolicy: "no-referrer", draggable: "false" });

/** @param {Face} face @param {Child} [over] */
function art(face, over) {
  const made = face.types.includes("Land") && !face.types.includes("Creature") ? landColors(face) : [];
  const type = face.types.includes("Creature") ? "Creature" : face.types.findLast(hasGlyph);
  return h("span.art", null, made.length ? h("span.makes", { class: [made.length > 2 && "many"] }, made.map(symbol)) : type && glyph(type), over);
}

/** @param {Face} face */
export function typeLine(face) {
  const types = [...face.supertypes, ...face.types].join(" ");
  return face.subtypes.length ? `${types} — ${face.subtypes.join(" ")}` : types;
}

/** Power and toughness, coloured where they differ from the printed ones. @param {Face} face @param {ObjectView} [object] */
function stats(face, object) {
  const [power, toughness] = [object?.power ?? face.power, object?.toughness ?? face.toughness];
  const loyalty = object?.counters.loyalty ?? object?.counters.defense ?? face.loyalty;
  /** @param {number | null} now @param {number | null} printed */
  const figure = (now, printed) =>
    h("span", { class: [now !== null && printed !== null && now !== printed && (now > printed ? "raised" : "lowered")] }, now ?? "*");
  return h("span.stats", null,
    Boolean(object?.damage) && h("span.damage", { title: "Damage" }, `−${object?.damage}`),
    loyalty > 0 && h("span.loyalty", null, loyalty),
    (power !== null || face.types.includes("Creature")) &&
      h("span.power", null, figure(power, face.power), "/", figure(toughness, face.toughness)));
}

/** @param {string} text */
export function rulesText(text) {
  return text.split("\n").map((line) => h("span.line", null,
    line.split(/(\([^)]*\))/).map((part, index) => (index % 2 ? h("i", null, withSymbols(part)) : withSymbols(part)))));
}

/** A whole card. @param {Face} face @param {ObjectView} [object] @param {Props} [props] @param {Child} [badges] */
export function card(face, object, props, badges) {
  const length = face.text.length + 25 * face.text.split("\n").length;
  const classes = [face === UNSEEN && "back", length > 230 && "wordy", ...(props?.class ?? [])];
  return h("div.card", { ...props, class: classes, style: tint(face) },
    h("span.title", null, h("span.card-name", null, titleOf(face)), costOf(face)),
    art(face),
    h("span.type", null, typeLine(face)),
    h("span.text", null, rulesText(face.text)),
    picture(face),
    stats(face, object),
    badges);
}

/**
 * A permanent, an emblem or a dungeon.
 * @param {Face} face @param {ObjectView} object @param {Props} props @param {Child[]} notes @param {Child} badges
 */
export function tile(face, object, props, notes, badges) {
  const keywords = face.keywords.filter((keyword) => !UNREMARKABLE.has(keyword));
  const longestWord = Math.max(...titleOf(face).split(/[ -]/).map((word) => word.length));
  const counters = Object.entries(object.counters).filter(([kind]) => kind !== "loyalty" && kind !== "defense");
  const states = [
    object.tapped && "tapped", object.token && "token", object.phased_out && "phased",
    object.face_down && "face-down", object.zone === "command" && "emblem", ...props.class,
  ];
  return h("div.tile", { ...props, class: states, style: { ...tint(face), "--letters": String(longestWord) } },
    h("span.title", null, object.commander && glyph("command"), titleOf(face)),
    art(face, [
      h("span.marks", null,
        counters.map(([kind, count]) => h("span.counter", { class: [kind.startsWith("-") && "bad"] }, h("b", null, count), ` ${kind}`)),
        notes.map((note) => h("span.remark", null, note)),
        keywords.length > 0 && h("span.keywords", null, keywords.join(", "))),
    ]),
    picture(face),
    h("span.states", null,
      object.tapped && h("span.state", { title: "Tapped" }, glyph("T")),
      object.sick && h("span.state", { title: "Summoning sick" }, "zz")),
    stats(face, object),
    badges);
}
