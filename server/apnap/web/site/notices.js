/** What the server tells the player. A notice that leads somewhere stays until it is followed or dismissed. */

import { currentRoute } from "../routes.js";
import { h } from "../ui/dom.js";
import { button, capital, notify } from "../ui/widgets.js";

const MOST_SHOWN = 3;

/** @type {{text: string, link: string}[]} */
let standing = [];

/** @param {string} link */
const dismiss = (link) => (standing = standing.filter((notice) => notice.link !== link));

/** @param {{text: string, link?: string}} notice */
export function hearNotice({ text, link }) {
  if (link) standing = [...dismiss(link).slice(1 - MOST_SHOWN), { text, link }];
  else notify(text);
}

export function standingNotices() {
  const { screen, match } = currentRoute();
  dismiss(`${screen}/${match}`);
  dismiss(screen);
  return standing.map(({ text, link }) => h("div.call", { key: link, role: "alert" },
    h("p", null, capital(text)),
    h("div.buttons", null,
      h("a.button.main", { href: `#/${link}` }, "Go there"),
      button("✕", () => dismiss(link), { class: ["quiet"], "aria-label": "Dismiss" }))));
}
