/** Stepping through a finished match. */

import { h } from "../ui/dom.js";
import { saveFile } from "../ui/files.js";
import { button, inputOf } from "../ui/widgets.js";
import { decode } from "../wire/msgpack.js";
import { REPLAY_VERSION, readLog, readTable } from "../wire/records.js";
import { applyDiff, readView } from "../wire/view.js";
import { Log } from "./log.js";
import { verdict } from "./outcome.js";
import { Scene } from "./scene.js";
import { tableLayout } from "./screen.js";
import { settingsButton } from "./settings.js";
import { steps } from "./steps.js";
import { stack } from "./zones.js";

/**
 * @import { Raw } from "../wire/records.js"
 * @import { View } from "../wire/view.js"
 */

/** @template T @param {() => T} read */
function asReplay(read) {
  try {
    return read();
  } catch (cause) {
    throw new Error("That is not an Apnap replay file.", { cause });
  }
}

export class Replay {
  at = 0;
  log = new Log();
  /** `lines` counts the log up to the frame. @type {{game: number, view: View, lines: number}[]} */
  frames = [];

  /** @param {Uint8Array<ArrayBuffer>} bytes a replay file */
  constructor(bytes) {
    this.bytes = bytes;
    const raw = asReplay(() => decode(bytes));
    if (raw?.version > REPLAY_VERSION) throw new Error("That replay was made by a newer version of Apnap.");
    if (raw?.frames?.length === 0) throw new Error("This match ended before any game began.");
    this.scene = asReplay(() => {
      this.#read(raw.frames);
      return new Scene(this.frames[0].view, readTable(raw.table));
    });
  }

  /** @param {Raw[]} frames */
  #read(frames) {
    for (const frame of frames) {
      const start = frame.view ? readView(frame.view) : this.frames[this.frames.length - 1].view;
      const view = frame.diff ? applyDiff(start, frame.diff) : start;
      this.log.learnCards(view);
      this.frames.push({ game: frame.game ?? 0, view, lines: this.log.events.push(...readLog(frame.log)) });
    }
  }

  /** @param {number} index */
  seek(index) {
    this.at = Math.max(0, Math.min(this.frames.length - 1, index));
  }

  /** To the start of the next turn, or back to the start of this or the last one. @param {1 | -1} way */
  skipTurn(way) {
    const turn = (/** @type {number} */ index) => `${this.frames[index]?.game} ${this.frames[index]?.view.moment.turn}`;
    do this.seek(this.at + way);
    while (this.at < this.frames.length - 1 && turn(this.at) === turn(this.at - 1));
  }

  get moves() {
    const [first, last] = [this.at === 0, this.at === this.frames.length - 1];
    return [
      { label: "Start", sign: "|‹", key: "Home", disabled: first, run: () => this.seek(0) },
      { label: "Previous turn", sign: "‹‹", key: "ArrowUp", disabled: first, run: () => this.skipTurn(-1) },
      { label: "Step back", sign: "‹", key: "ArrowLeft", disabled: first, run: () => this.seek(this.at - 1) },
      { label: "Step forward", sign: "›", key: "ArrowRight", disabled: last, run: () => this.seek(this.at + 1) },
      { label: "Next turn", sign: "››", key: "ArrowDown", disabled: last, run: () => this.skipTurn(1) },
      { label: "End", sign: "›|", key: "End", disabled: last, run: () => this.seek(Infinity) },
    ];
  }

  save() {
    saveFile(`apnap-${this.scene.table.match}.replay`, this.bytes);
  }

  draw() {
    const { scene, frames, at } = this;
    const { game, view, lines } = frames[at];
    scene.view = view;
    scene.before = frames[at - 1]?.game === game ? frames[at - 1].view : null;
    this.log.unread = frames[at - 1]?.lines ?? Infinity;
    const oninput = (/** @type {Event} */ event) => this.seek(Number(inputOf(event).value));
    const bar = h("div.prompt.playback", null,
      h("div.question", null,
        h("strong", null, view.result ? verdict(scene, view.result, "game") : `Replay of game ${game + 1}`),
        h("span.hint", null, `Step ${at + 1} of ${frames.length}`)),
      h("input", { type: "range", min: 0, max: frames.length - 1, value: String(at), oninput, "aria-label": "Position" }),
      h("div.buttons", null, this.moves.map(({ label, sign, key, disabled, run }) =>
        button(sign, run, { disabled, title: label, "aria-label": label, "aria-keyshortcuts": key }))));
    const menu = [settingsButton(null), button("Save as a file", () => this.save(), { class: ["quiet"] })];
    return tableLayout(scene, { steps: steps(scene), bar, over: null, switches: null, menu, stack: stack(scene), journal: this.log.draw(scene, lines) });
  }
}
