/** The bar at the top of each page. */

import { selfButtons } from "../lobby/profile.js";
import { linkTo } from "../routes.js";
import { h } from "../ui/dom.js";
import { PAGES } from "./pages.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session @param {string} shown */
export function siteHeader(session, shown) {
  const links = Object.entries(PAGES).map(([screen, { label, waiting }]) => {
    const count = waiting?.(session) ?? 0;
    return label && h("a.button.quiet", { href: linkTo(screen), "aria-current": screen === (PAGES[shown].under ?? shown) && "page" },
      label, count > 0 && h("span.tag.accent", { title: "Waiting for your answer" }, count));
  });
  return h("header.masthead", null,
    h("h1", null, h("img", { src: "icon.svg", alt: "" }), "Apnap"),
    h("nav", { "aria-label": "Site" }, links),
    h("div.self", null, selfButtons(session)));
}
