/** How many cards the server has and, for whoever runs one with none, the step that gets them. */

import { askForRulingsAnew } from "../cards/rulings.js";
import { Kept } from "../kept.js";
import { linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { mainButton, notify } from "../ui/widgets.js";
import { doubtFits } from "./fits.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Raw } from "../wire/records.js"
 */

const POLL_MS = 1500;
const key = new Kept(sessionStorage, "apnap.setup.v1", "");

/** @type {{may_fetch?: boolean, fetching?: boolean, problem?: string}} */
let offer = {};
let polling = 0;

/** @param {Session} session */
const askAfter = (session) => session.connection.request("get_card_pool", { key: key.value }).catch(() => {}); // each welcome asks again

/** @param {Session} session @param {Raw} message */
function hear(session, message) {
  const { welcome, connection } = session;
  const changed = message.t === "card_pool" && (!message.re || message.builtin_only !== welcome?.builtin_only);
  if (changed || message.t === "decks") doubtFits();
  if (changed || message.t === "welcome") askForRulingsAnew(connection);
  if (message.t === "welcome" && message.builtin_only) askAfter(session);
  if (message.t !== "card_pool" || !welcome) return;
  if (welcome.builtin_only && !message.builtin_only) notify("All the cards have arrived.");
  Object.assign(welcome, { cards: message.cards, builtin_only: message.builtin_only });
  offer = message;
  clearTimeout(polling);
  if (offer.fetching) polling = setTimeout(() => askAfter(session), POLL_MS);
}

/** Where the link that the server prints leads. @type {Page} */
export const setupPage = {
  draw: () => h("main.page"),
  async load(session, route) {
    key.value = route.match;
    location.replace(linkTo("lobby"));
    await askAfter(session);
  },
  hear,
};

/** @param {Session} session */
export function fetchOffer({ welcome, connection }) {
  if (!welcome?.builtin_only || !offer.may_fetch) return null;
  return h("section.offer", { "aria-label": "Card data" },
    h("p", null, h("b", null, "Your server has only its built-in cards."), " Only you see this."),
    offer.problem && h("p.bad", { role: "alert" }, `The download failed: ${offer.problem}`),
    offer.fetching
      ? h("p.searching", { role: "status" }, "Downloading from Scryfall. You can play meanwhile.")
      : mainButton(offer.problem ? "Try again" : "Get every card from Scryfall", () => connection.request("fetch_cards", { key: key.value })));
}

/** @param {Session} session */
export function poolSize({ welcome }) {
  if (welcome?.builtin_only) return offer.may_fetch ? "" : "This server has only its built-in cards. ";
  return welcome?.cards ? `${welcome.cards.toLocaleString()} cards can be played here. ` : "";
}
