/** Where the player is, kept in the address's fragment so that a reload or a link returns there. */

/** `#/SCREEN/MATCH/INVITE`. On a page, `match` is the id of whatever it shows. @typedef {{screen: string, match: string, invite: string}} Route */

/** @returns {Route} */
export function currentRoute() {
  const [, screen, match = "", invite = ""] = location.hash.split("/");
  return { screen: screen && (screen !== "match" || match) ? screen : "lobby", match, invite };
}

/** @param {string} screen match, replay, or one of the site's pages */
export function linkTo(screen, match = "", invite = "") {
  const parts = screen === "lobby" ? [] : [screen, match, invite];
  return new URL(`#/${parts.filter(Boolean).join("/")}`, location.href).href;
}

/** @param {string} screen */
export function go(screen, match = "", invite = "") {
  location.assign(linkTo(screen, match, invite));
}
