/** The battlefield: an area for each player, with the viewer's nearest the hand. */

import { tile, tint, titleOf } from "../cards/frames.js";
import { glyph } from "../cards/symbols.js";
import { preferences } from "../preferences.js";
import { onPhone } from "../ui/device.js";
import { h } from "../ui/dom.js";
import { FIRST_OBJECT, NOBODY } from "../wire/records.js";
import { piece } from "./pieces.js";
import { arrange } from "./piles.js";
import { isOut, plate } from "./plates.js";
import { rivalTabs, shownRival } from "./rivals.js";

/**
 * @import { Child } from "../ui/dom.js"
 * @import { Pile, Rows } from "./piles.js"
 * @import { Scene } from "./scene.js"
 */

/** A tile's width in rem, tried from the largest down. Below the smallest, the area scrolls. */
const TILE_SIZES = [8, 7.4, 6.8, 6.2, 5.7, 5.2, 4.8, 4.4, 4];
const LARGEST_ON_A_PHONE = 6.2;

/** @type {WeakMap<Element, string>} */
const fitted = new WeakMap();

/** @param {HTMLElement} field @param {string} contents changes when the tiles might need other room */
function fit(field, contents) {
  const signature = `${contents} ${field.offsetWidth} ${field.offsetHeight}`;
  if (fitted.get(field) === signature) return;
  fitted.set(field, signature);
  // Rows are measured, and not what can be scrolled to, which counts the corners of tilted cards.
  const rows = /** @type {HTMLElement[]} */ ([...field.children]);
  const { paddingBottom } = getComputedStyle(field);
  const fits = () => rows.every((row) => row.offsetTop + row.offsetHeight + parseFloat(paddingBottom) <= field.clientHeight + 1);
  field.removeAttribute("data-crowded");
  for (const size of TILE_SIZES.filter((size) => !onPhone() || size <= LARGEST_ON_A_PHONE)) {
    field.style.setProperty("--tile", `${size}rem`);
    if (fits()) return;
  }
  field.setAttribute("data-crowded", "");
}

/** @param {Scene} scene @param {Pile} pile */
function drawPile(scene, { members, attached }) {
  const [object] = members;
  const props = piece(scene, members.map((member) => member.id));
  const planned = scene.control?.links().find((link) => link.from === object.id);
  const attacking = planned?.kind === "attack" ? planned.to : object.attacking;
  const blocking = planned?.kind === "block" || object.blocking.length > 0;
  const obvious = scene.view.players.length === 2 && attacking < scene.view.players.length;
  const badges = [
    members.length > 1 && h("span.count", null, `×${members.length}`),
    attacking !== NOBODY && h("span.role", { "data-seat": !obvious && attacking < FIRST_OBJECT && String(attacking) },
      glyph("sword"), !obvious && h("span.card-name", null, scene.nameOf(attacking)), obvious && object.blocked && "blocked"),
    blocking && h("span.role", null, glyph("Battle")),
    object.attached_to !== NOBODY && h("span.role", null, "on ", scene.nameOf(object.attached_to)),
  ];
  const secret = object.face_down ? scene.view.faces.get(object.other_face) : undefined;
  const notes = [...(secret ? [secret.name] : []), ...object.notes.map((note) => scene.prose(note.replace(/^[^:]*: /, "")))];
  const classes = [members.length > 1 && "several", attacking !== NOBODY && "attacking", blocking && "blocking"];
  return h("div.pile", { key: object.id, class: classes },
    tile(scene.faceOf(object), object, props, notes, badges),
    attached.map((other) => {
      const face = scene.faceOf(other);
      return h("div.attachment", { ...piece(scene, [other.id]), style: tint(face) }, other.tapped && glyph("T"), titleOf(face));
    }));
}

/** @param {Scene} scene @param {number} seat @param {Rows} rows */
function area(scene, seat, rows) {
  const { moment, players } = scene.view;
  const piles = (/** @type {Pile[]} */ row) => row.map((pile) => drawPile(scene, pile));
  const contents = Object.values(rows).map((row) => row.map((pile) => pile.attached.length).join("")).join();
  const classes = [moment.turn > 0 && moment.active === seat && "active", players[seat].lost && "lost", isOut(scene, seat) && "out", seat === scene.view.seat && "own"];
  return h("section.area", { key: seat, class: classes, "data-seat": String(seat), "aria-label": scene.nameOf(seat) },
    plate(scene, seat),
    h("div.permanents", { drawn: (/** @type {HTMLElement} */ field) => fit(field, `${contents} ${preferences.pictures}`) },
      h("div.row.creatures", null, piles(rows.creatures)),
      h("div.row.support", null, piles(rows.lands), h("span.gap"), piles(rows.others))));
}

/** Seats go clockwise in turn order. @param {Scene} scene @param {Child} middle lies between the two sides */
export function board(scene, middle) {
  const { players, seat } = scene.view;
  const rows = arrange(scene);
  const [own, ...others] = players.map((_, offset) => (Math.max(seat, 0) + offset) % players.length);
  const tabbed = onPhone() && others.length > 1;
  const split = Math.ceil(players.length / 2);
  const [far, near] = tabbed ? [[shownRival(scene, others)], []] : [others.slice(0, split), others.slice(split).reverse()];
  const areas = (/** @type {number[]} */ seats) => seats.map((one) => area(scene, one, rows[one]));
  return h("div.board", { "data-seats": players.length },
    tabbed && rivalTabs(scene, others),
    h("div.far.side", null, areas(far)),
    middle,
    h("div.near.side", null, areas([own, ...near])));
}
