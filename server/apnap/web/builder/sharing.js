/** Exporting a deck, and opening one that came as a link. */

import { Editor, drafts } from "../lobby/editor.js";
import { linkTo } from "../routes.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { button, field, inputOf, notify } from "../ui/widgets.js";
import { takeUp } from "./work.js";

/**
 * @import { Page } from "../site/pages.js"
 * @import { Work } from "./work.js"
 */

/** @param {Event} event */
const selectAll = (event) => inputOf(event).select();

/** The clipboard is there only on HTTPS and localhost; elsewhere the box serves. @param {string} what @param {string} text */
const copyButton = (what, text) =>
  navigator.clipboard && button("Copy", () => navigator.clipboard.writeText(text).then(() => notify(`The ${what} is copied.`)), { "aria-label": `Copy the ${what}` });

/** @param {string} program @param {string} text @param {string} title */
function exported(program, text, title) {
  return h("div.stacked", null,
    field(`For ${program}`, h("textarea", { value: text, readonly: true, rows: 10, onfocus: selectAll })),
    h("div.buttons", null,
      h("a.button", { href: `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`, download: `${title}.txt`, "aria-label": `Download for ${program}` }, "Download"),
      copyButton(`${program} list`, text)));
}

/** @param {Work} work */
export async function share({ editor, format }) {
  const { arena, mtgo, link } = await editor.session.connection.request("export_deck", { deck: editor.text, format, title: editor.name });
  const address = linkTo(link);
  openDialog("Share and export", () => [
    h("div.fields", null, field("Link to a copy of this deck", h("input", { value: address, readonly: true, onfocus: selectAll })), copyButton("link", address)),
    h("div.columns.exports", null, exported("Arena", arena, editor.name), exported("MTGO", mtgo, editor.name)),
  ]);
}

/** A link's deck becomes a draft of the visitor's own. @type {Page} */
export const sharedDeckPage = {
  draw: () => h("main.centred.muted", null, "Opening the deck…"),
  async load(session, route) {
    const { title, format, text } = await session.connection.request("open_deck_link", { link: route.match });
    const draft = drafts.value.find((one) => one.title === title && one.text === text) ?? { title, text };
    const editor = new Editor(session, draft, session.welcome?.formats.includes(format) ? format : undefined);
    editor.retitle(title.slice(0, 100));
    takeUp(editor);
    location.replace(linkTo("builder"));
  },
};
