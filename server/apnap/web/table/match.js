/** The match that this page attends: what the server has said of it, and what the player can ask. */

import { controlFor } from "../decisions/kinds.js";
import { prefer, preferences } from "../preferences.js";
import { Chat } from "../ui/chat.js";
import { act, redraw } from "../ui/dom.js";
import { drawPeek } from "../ui/peek.js";
import { capital } from "../ui/widgets.js";
import { CANCEL, NOBODY, readDecision, readDeckCards, readFlow, readLog, readReason, readTable } from "../wire/records.js";
import { applyDiff, readView } from "../wire/view.js";
import { Log } from "./log.js";
import { Scene } from "./scene.js";
import { Swaps } from "./sideboarding.js";

/**
 * @import { Control } from "../decisions/control.js"
 * @import { Connection } from "../wire/connection.js"
 * @import { ChatLine, Flow, Raw, Reason } from "../wire/records.js"
 * @import { Side } from "./steps.js"
 */

const LOG_TRIES = 3;

export class Match {
  seq = 0;
  log = new Log();
  /** @type {Scene | null} */
  scene = null;
  /** @type {Control | null} */
  control = null;
  /** @type {Swaps | null} */
  swaps = null;
  /** The number of the pending decision, and whether an answer to it is on its way. */
  number = 0;
  answered = false;
  /** Why the last answer was refused. */
  objection = "";
  holding = false;
  resultFolded = false;
  /** The last line of chat when the log and chat were last open. @type {ChatLine | undefined} */
  lastRead;
  /** The turn that is being passed, if any. */
  passingTurn = NOBODY;
  /** Changes with each decision, but for tapping one source after another, which may be done quickly. */
  situation = 0;
  #tapping = false;
  #resyncing = false;
  #usualPassing = "auto";
  /** @type {number[]} */
  #clocks = [];
  #clocksAt = 0;
  /** @type {Reason[] | null} */
  #reasons = null;

  /** @param {Connection} connection @param {Raw} snapshot */
  constructor(connection, snapshot) {
    this.connection = connection;
    this.chat = new Chat((text) => connection.request("say", { text }), () => this.table.seats);
    this.table = readTable(snapshot.table);
    /** @type {number} */
    this.seat = snapshot.seat;
    this.flow = readFlow(snapshot.flow);
    this.replace(snapshot);
    if (this.seat !== NOBODY && this.flow.own_stops === null && this.table.phase !== "finished") {
      const { passing, ownStops, otherStops, passTriggers } = preferences;
      act(() => this.setFlow({ passing, own_stops: ownStops, other_stops: otherStops, pass_own: true, pass_triggers: passTriggers }));
    }
  }

  /** @param {Raw} snapshot */
  replace(snapshot) {
    this.setTable(snapshot.table);
    this.chat.catchUp(snapshot.chat ?? []);
    if (snapshot.log) this.log.resume(`${this.table.match} ${this.seat} ${this.table.games.length}`, readLog(snapshot.log), Boolean(snapshot.earlier));
    if (this.log.lacksStart) this.#fetchLog(LOG_TRIES);
    this.answered = this.#resyncing = false;
    this.swaps = snapshot.sideboarding ? new Swaps(this, readDeckCards(snapshot.sideboarding)) : null;
    if (snapshot.view) {
      const view = readView(snapshot.view);
      this.scene ??= new Scene(view, this.table);
      Object.assign(this.scene, { view, before: view, live: true, whyNot: (/** @type {number} */ ref) => this.#whyNot(ref) });
    }
    this.#advance(snapshot);
  }

  /** A snapshot has only the last lines. The reply comes in its place among the updates. @param {number} tries */
  #fetchLog(tries) {
    const { game } = this.log;
    const wanted = () => this.log.game === game && this.log.lacksStart;
    this.connection.request("get_log").then(
      (reply) => wanted() && this.log.complete(readLog(reply.log)),
      (error) => error.code === "unavailable" && tries > 1 && wanted() && this.#fetchLog(tries - 1)); // else the log says what it lacks
  }

  /** @param {Raw} raw */
  setTable(raw) {
    this.table = readTable(raw);
    if (this.scene) this.scene.table = this.table;
  }

  /** @param {Raw} update */
  update(update) {
    if (this.#resyncing) return;
    if (update.seq !== this.seq + 1) {
      this.#resyncing = true;
      this.connection.send("resync", {});
      return;
    }
    const { scene } = this;
    if (scene && update.diff) {
      const { view } = scene;
      scene.view = applyDiff(view, update.diff);
      const neverActs = view.players[this.seat]?.lost ?? true;
      if (neverActs && scene.view.moment.turn !== view.moment.turn) scene.before = view;
    }
    this.log.events.push(...readLog(update.log));
    this.#advance(update);
  }

  /** What a snapshot and an update have in common. @param {Raw} message */
  #advance(message) {
    const { scene } = this;
    this.seq = message.seq;
    this.#clocks = message.clocks ?? [];
    this.#clocksAt = performance.now();
    this.#reasons = null;
    if (!scene) return;
    this.log.learnCards(scene.view);
    scene.waiting = message.waiting ?? NOBODY;
    const decision = message.decision && readDecision(message.decision);
    const same = message.number === this.number && JSON.stringify(decision) === JSON.stringify(this.control?.decision);
    if (same) return;
    if (!(this.#tapping && decision?.kind === this.control?.decision.kind)) this.situation++;
    this.#tapping = false;
    const host = { scene, answer: this.#answerer(message.number), request: this.connection.request.bind(this.connection) };
    this.control = decision ? new (controlFor(decision))(decision, host) : null;
    this.number = message.number ?? 0;
    this.answered = false;
    this.objection = "";
    if (decision?.kind === "priority" || scene.view.moment.turn !== this.passingTurn) this.passingTurn = NOBODY;
  }

  /** A click on a control that has just been replaced must not answer the next decision. @param {number} number */
  #answerer(number) {
    return (/** @type {number[]} */ picks, untilEndOfTurn = false) => {
      if (number !== this.number || this.answered) return;
      this.connection.send("answer", { number, picks, hold: this.holding && !untilEndOfTurn, until_end_of_turn: untilEndOfTurn });
      if (this.control?.decision.kind === "priority" && picks[0] === 0) this.holding = false; // it still holds for what that sets off
      if (untilEndOfTurn) this.passingTurn = this.scene?.view.moment.turn ?? NOBODY;
      this.answered = true;
      this.#tapping = this.control?.options[picks[0]]?.action === "mana" || (picks[0] === CANCEL && picks.length > 1);
      if (this.scene) this.scene.before = this.scene.view;
      this.log.unread = this.log.events.length;
    };
  }

  /** @param {Raw} error one that names a decision */
  refused(error) {
    if (error.number !== this.number || error.code === "stale") return;
    this.answered = false;
    this.objection = error.text;
  }

  /** The scene as it stands now. @param {boolean} ticking whether the server's clocks are running */
  currentScene(ticking) {
    const { scene } = this;
    if (!scene) return null;
    const spent = ticking ? performance.now() - this.#clocksAt : 0;
    scene.clocks = this.#clocks.map((left, seat) => (seat === scene.waiting ? left - spent : left));
    scene.control = this.control;
    return scene;
  }

  /** The server is asked only when the player looks. @param {number} ref */
  #whyNot(ref) {
    const object = this.scene?.view.objects.get(ref);
    if (!object || object.controller !== this.seat || object.zone === "stack" || this.table.phase !== "playing") return [];
    if (this.control?.decision.kind !== "priority") return object.zone === "hand" && !this.control ? ["You do not have priority (117.1)"] : [];
    if (this.control.mark(ref) === "playable") return [];
    if (!this.#reasons) this.#askWhyNot();
    const own = (this.#reasons ?? []).filter(({ option }) => option.ref === ref);
    return [...new Set(own.map(({ cause, rule }) => capital(cause) + (rule && ` (${rule})`)))];
  }

  #askWhyNot() {
    /** @type {Reason[]} */
    const reasons = (this.#reasons = []);
    const arrived = (/** @type {Raw} */ reply) => {
      reasons.push(...reply.reasons.map(readReason));
      drawPeek();
    };
    this.connection.request("why_not").then(arrived, redraw); // a hint is not worth an error message
  }

  /** @param {Partial<Flow>} changes */
  async setFlow(changes) {
    const flow = (this.flow = { ...this.flow, ...changes });
    this.passingTurn = NOBODY;
    prefer({ passing: flow.passing, ownStops: flow.own_stops ?? [], otherStops: flow.other_stops ?? [] });
    await this.connection.request("set_flow", { flow });
  }

  toggleFullControl() {
    const { passing } = this.flow;
    if (passing !== "full") this.#usualPassing = passing;
    return this.setFlow({ passing: passing === "full" ? this.#usualPassing : "full" });
  }

  /** @param {Side} side @param {string} step */
  toggleStop(side, step) {
    const stops = this.flow[side] ?? [];
    return this.setFlow({ [side]: stops.includes(step) ? stops.filter((other) => other !== step) : [...stops, step] });
  }

  /** @param {number} face an ability's @param {boolean} passNow */
  async toggleYield(face, passNow) {
    const { control, flow: { yields } } = this;
    const adding = !yields.includes(face);
    await this.setFlow({ yields: adding ? [...yields, face] : yields.filter((other) => other !== face) });
    if (adding && passNow && control?.decision.kind === "priority") control.host.answer([0]);
  }
}
