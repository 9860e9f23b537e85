/** The deck that this tab's builder has open. Each change is kept among the drafts at once. */

import { Kept } from "../kept.js";
import { Editor, drafts } from "../lobby/editor.js";
import { allDecks, chosenFormat } from "../lobby/pickers.js";
import { go } from "../routes.js";
import { act } from "../ui/dom.js";
import { PARTS, adjust, listOf, readOwnList, writeList } from "./list.js";

/**
 * @import { Session } from "../session.js"
 * @import { Face } from "../wire/records.js"
 * @import { List, Part } from "./list.js"
 * @typedef {{name: string, faces: Face[], mana_value?: number, identity?: string, commander?: boolean, refusal?: string}} Found
 */

const MOST_UNDONE = 200;

/** For a reload: the draft, the deck that it began from, and the format if that came with a link. */
const opened = new Kept(sessionStorage, "apnap.building.v1", /** @type {{id?: number, deck?: string, format?: string}} */ ({}));
/** What searches have told of each card. @type {Map<string, Found>} */
export const seen = new Map();
/** @type {Work | null} */
let current = null;

export class Work {
  /** Earlier texts, the latest last. @type {string[]} */
  past = [];
  /** Each copy's place in the shuffled library, so that a sample hand changes only as the deck does. @type {Map<string, number>} */
  shuffle = new Map();
  handSize = 7;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    act(() => editor.check());
  }

  get format() {
    return this.editor.format ?? chosenFormat(this.editor.session);
  }

  /** Null until the server has read a list that was written elsewhere. @returns {List | null} */
  get list() {
    const { text, report, reported } = this.editor;
    const own = readOwnList(text);
    if (!report || reported !== text) return own;
    const read = listOf(report, text);
    const spelt = own && PARTS.every((part) => [...own[part].keys()].every((name) => PARTS.some((any) => read[any].has(name))));
    return spelt ? own : read;
  }

  /** @param {string} name @returns {Face | undefined} */
  faceOf(name) {
    const faces = this.editor.report?.faces ?? {};
    return Object.hasOwn(faces, name) ? faces[name] : seen.get(name)?.faces[0];
  }

  /** Adds so many copies to each part, or takes them out. @param {string} name @param {Partial<Record<Part, number>>} changes */
  change(name, changes) {
    const { editor, list } = this;
    if (!list) throw new Error("The list is still being read.");
    for (const part of PARTS) adjust(list[part], name, changes[part] ?? 0);
    this.past = [...this.past.slice(1 - MOST_UNDONE), editor.text];
    editor.title ||= editor.report?.title.slice(0, 100) ?? "";
    editor.type(writeList(list));
  }

  undo() {
    this.editor.type(this.past.pop() ?? this.editor.text);
  }

  /** To be called as it is drawn. */
  keepInStep() {
    const { editor } = this;
    editor.followOtherTabs();
    opened.value = { id: editor.id, deck: editor.deck?.id, format: editor.format };
  }
}

/** In a new tab, the latest draft. @param {Session} session */
export function currentWork(session) {
  if (current && !current.editor.superseded) return current;
  const { id, deck, format } = opened.value;
  const draft = id === undefined ? drafts.value.at(-1) : drafts.value.find((one) => one.id === id);
  return (current = new Work(new Editor(session, draft ?? { id, deck: allDecks(session).find((one) => one.id === deck) }, format)));
}

/** @param {Editor} editor */
export function takeUp(editor) {
  if (current?.editor !== editor) current = new Work(editor);
  current.keepInStep();
}

/** @param {Editor} editor */
export function build(editor) {
  takeUp(editor);
  go("builder");
}
