/** The deck builder's page. A narrow screen shows one of its three panels at a time. */

import { Editor, drafts } from "../lobby/editor.js";
import { allDecks, formatPicker } from "../lobby/pickers.js";
import { fetchOffer } from "../lobby/pool.js";
import { prefer } from "../preferences.js";
import { go } from "../routes.js";
import { act, h } from "../ui/dom.js";
import { button, dropDown, dropZone, field, mainButton, textBox } from "../ui/widgets.js";
import { deckPanel } from "./deck.js";
import { figuresPanel } from "./figures.js";
import { sizeOf } from "./list.js";
import { searchAgain, searchPanel } from "./search.js";
import { share } from "./sharing.js";
import { currentWork, takeUp } from "./work.js";

/**
 * @import { Session } from "../session.js"
 * @import { Page } from "../site/pages.js"
 * @import { Work } from "./work.js"
 */

let tab = "finder";

/** Leaving a deck loses nothing, since its draft stays. @param {Session} session @param {Work} work */
function deckSwitcher(session, { editor }) {
  const unsaved = drafts.value;
  const decks = allDecks(session).filter(({ id }) => !unsaved.some(({ deck }) => deck?.id === id));
  const starts = [
    { key: "new", label: "A new deck", from: {} },
    ...unsaved.map((draft) => ({ key: String(draft.id), label: `${draft.title || "New deck"} (not saved)`, from: draft })),
    ...decks.map((deck) => ({ key: deck.id, label: deck.saved ? deck.title : `${deck.title} (built in)`, from: { deck } })),
  ];
  const shown = [String(editor.id), editor.deck?.id].find((key) => starts.some((start) => start.key === key)) ?? "new";
  return dropDown("Open", starts.map(({ key, label }) => [key, label]), shown,
    (key) => takeUp(new Editor(session, starts.find((start) => start.key === key)?.from ?? {})));
}

/** @param {Session} session @param {Work} work */
function toolbar(session, work) {
  const { editor, format } = work;
  const empty = !editor.text.trim();
  const reformat = () => {
    editor.format = undefined;
    return editor.check();
  };
  const play = () => {
    prefer({ deck: editor.deck?.id, format });
    go("lobby");
  };
  return h("div.tools", null,
    h("div.fields", null,
      deckSwitcher(session, work),
      field("Title", textBox(editor.title, (title) => editor.retitle(title), { placeholder: editor.name, maxlength: 100 })),
      formatPicker(session, reformat, format)),
    h("div.buttons", null,
      button("Undo", () => work.undo(), { disabled: !work.past.length }),
      button("As text", () => editor.open()),
      button("Share", () => share(work), { disabled: empty }),
      editor.deck && !editor.changed
        ? mainButton("Play it", play, { key: "play" })
        : mainButton(editor.replaces ? "Replace the saved deck" : "Save", () => editor.save(), { key: "save", disabled: empty })));
}

/** @param {Work} work */
function tabs({ list, editor: { report } }) {
  const size = list ? sizeOf(list.Deck) + sizeOf(list.Commander) : 0;
  const labels = { finder: "Search", contents: `Deck (${size})`, figures: ["Figures", report && h("span", { class: [report.playable ? "good" : "bad"], "aria-hidden": "true" }, report.playable ? "✓" : "!")] };
  return h("div.tabs", null, Object.entries(labels).map(([name, label]) => button(label, () => (tab = name), { "aria-pressed": String(name === tab) })));
}

/** @type {Page} */
export const builderPage = {
  label: "Decks",
  draw(session) {
    const work = currentWork(session);
    const open = (/** @type {File} */ file) => {
      const editor = new Editor(session, {});
      return editor.load(file).then(() => takeUp(editor));
    };
    work.keepInStep();
    return h("main.page.builder", { "data-tab": tab, ...dropZone(open) },
      fetchOffer(session), toolbar(session, work), tabs(work),
      h("div.benches", null, searchPanel(session, work), deckPanel(session, work), figuresPanel(work)));
  },
  async load(session) {
    if (session.decks.builtin.length) await Promise.all([session.connection.request("list_decks"), currentWork(session).editor.check()]);
  },
  hear(session, message) {
    if (message.t !== "card_pool" || message.re) return;
    searchAgain();
    if (location.hash === "#/builder") act(() => currentWork(session).editor.check());
  },
};
