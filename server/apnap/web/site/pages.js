/** The site's pages, which share its header. A match and a replay fill the window instead. */

import { accountPage } from "../accounts/page.js";
import { builderPage } from "../builder/page.js";
import { sharedDeckPage } from "../builder/sharing.js";
import { draftPage } from "../drafts/page.js";
import { draftsPage } from "../drafts/start.js";
import { setupPage } from "../lobby/pool.js";
import { lobbyScreen } from "../lobby/screen.js";
import { playersPage } from "../people/page.js";
import { playerPage } from "../people/player.js";
import { tournamentPage } from "../tournaments/page.js";
import { tournamentsPage } from "../tournaments/start.js";

/**
 * @import { Route } from "../routes.js"
 * @import { Session } from "../session.js"
 * @import { Tree } from "../ui/dom.js"
 * @import { Raw, Welcome } from "../wire/records.js"
 *
 * @typedef {object} Page
 * @property {string} [label] its link in the header, if it has one
 * @property {string} [under] the page whose link is marked while this one is shown
 * @property {(session: Session) => number} [waiting] how many things there await an answer
 * @property {(session: Session, welcome: Welcome, route: Route) => Tree} draw gives a `main`; the class `page` centres and pads it
 * @property {(session: Session, route: Route) => Promise<unknown>} [load] called on arriving, and after each reconnection
 * @property {boolean} [live] whether to `load` again every few seconds
 * @property {(session: Session, message: Raw) => void} [hear] gets each message, whichever page is shown
 */

/** By the first part of their address, in the header's order. @type {Record<string, Page>} */
export const PAGES = {
  lobby: { label: "Play", draw: lobbyScreen },
  setup: setupPage,
  builder: builderPage,
  deck: sharedDeckPage,
  drafts: draftsPage,
  draft: draftPage,
  tournaments: tournamentsPage,
  tournament: tournamentPage,
  players: playersPage,
  player: playerPage,
  account: accountPage,
};

/** @param {string} screen */
export const pageAt = (screen) => (Object.hasOwn(PAGES, screen) ? PAGES[screen] : undefined);
