/** All that the page knows from the server, kept in step with the address. */

import { noteSeen } from "./lobby/calls.js";
import { readCircle } from "./people/circle.js";
import { currentRoute, go, linkTo } from "./routes.js";
import { hearNotice } from "./site/notices.js";
import { PAGES, pageAt } from "./site/pages.js";
import { Match } from "./table/match.js";
import { Replay } from "./table/replay.js";
import { Chat } from "./ui/chat.js";
import { act, redraw } from "./ui/dom.js";
import { notify } from "./ui/widgets.js";
import { Connection, Refusal } from "./wire/connection.js";
import { NOBODY, readTable } from "./wire/records.js";

/** @import { Counts, DeckEntry, Rating, Raw, Table, Welcome } from "./wire/records.js" */

const RETRY_MS = 1500;
const OWN_TABLES_MS = 3000;
const LIVE_PAGE_MS = 5000;

/** @param {unknown} error @param {string[]} codes */
const refusedWith = (error, ...codes) => error instanceof Refusal && codes.includes(error.code);

export class Session {
  connection = new Connection((message) => this.#receive(message), () => this.#connectionChanged());
  chat = new Chat((text) => this.connection.request("say", { text, lobby: true }));
  /** @type {Welcome | null} */
  welcome = null;
  /** @type {{name: string, ratings: Record<string, Rating>, playing: Table[], history: Table[]}} */
  profile = { name: "", ratings: {}, playing: [], history: [] };
  /** @type {{tables: Table[], queues: Counts, bestOfThree: Counts}} */
  lobby = { tables: [], queues: {}, bestOfThree: {} };
  /** @type {{builtin: DeckEntry[], saved: DeckEntry[]}} */
  decks = { builtin: [], saved: [] };
  circle = readCircle({ me: { player: "", name: "" } });
  /** @type {Match | null} */
  match = null;
  /** @type {Replay | null} */
  replay = null;
  /** The request that put the player in a queue, to repeat after a lost connection. @type {{format: string} | null} */
  queued = null;
  paused = false;
  /** The match that this socket attends. */
  #attending = "";
  #hearing = 0;
  /** The match whose replay came from the server. A file of the same match may show another seat. */
  #fetchedReplay = "";
  /** Whether the decks have yet to be fetched for this identity. */
  #lacksDecks = true;

  constructor() {
    setInterval(() => this.#checkOwnTables(), OWN_TABLES_MS);
    setInterval(() => this.#refreshPage(), LIVE_PAGE_MS);
  }

  #refreshPage() {
    const route = currentRoute();
    const page = pageAt(route.screen);
    if (page?.live && this.connection.online && !document.hidden) page.load?.(this, route).then(redraw, () => {}); // the next one may do better
  }

  /** A socket hears only of the match that it attends, so the player's other tables are asked after. */
  #checkOwnTables() {
    const inLobby = currentRoute().screen === "lobby";
    const mayChange = this.profile.playing.some(({ match, phase }) => inLobby || (phase === "open" && match !== this.#attending));
    if (mayChange && this.connection.online) this.connection.request("get_profile").catch(() => {}); // the next one may do better
    if (this.circle.challenges.length) this.#askCircle(); // nobody is told when one is withdrawn
  }

  #askCircle() {
    this.connection.request("get_circle").catch(() => {});
  }

  /** Another tab has changed what the browser stores, as it does when it saves a deck. */
  hearOtherTab() {
    this.connection.followToken();
    clearTimeout(this.#hearing);
    this.#hearing = setTimeout(() => this.connection.request("list_decks").catch(() => {}), RETRY_MS);
  }

  #connectionChanged() {
    this.#attending = "";
    redraw();
    if (!this.connection.online) return;
    this.paused = false;
    this.#askCircle();
    act(() => this.followRoute());
    const { queued } = this;
    if (queued) act(() => this.enqueue(queued));
  }

  /** Asks the server for whatever the address shows. */
  async followRoute() {
    if (!this.connection.online) return;
    const { screen, match, invite } = currentRoute();
    const page = pageAt(screen);
    if (!page && screen !== "match" && screen !== "replay") return location.replace(linkTo("lobby"));
    const asked = location.hash;
    try {
      await Promise.all([
        this.connection.request("list_tables", { follow: screen === "lobby" }),
        this.connection.request("get_profile"),
        (screen === "lobby" || this.#lacksDecks) && this.connection.request("list_decks"),
        screen === "match" && match !== this.#attending && this.#attend(match, invite),
        screen === "replay" && this.#fetchReplay(match, invite),
        page?.load?.(this, currentRoute()),
      ]);
    } catch (error) {
      if (refusedWith(error, "offline") || location.hash !== asked) return;
      if (refusedWith(error, "unavailable", "rate")) setTimeout(() => act(() => this.followRoute()), RETRY_MS);
      else if (screen !== "lobby") location.replace(linkTo("lobby"));
      throw error;
    }
  }

  /** @param {string} match @param {string} invite */
  async #attend(match, invite) {
    try {
      await this.connection.request("rejoin", { match });
    } catch (error) {
      if (!refusedWith(error, "forbidden", "not_found", "bad_token")) throw error;
      await this.connection.request("watch", { match, invite });
    }
  }

  /** With no match named, the replay came from a file. @param {string} match @param {string} invite */
  async #fetchReplay(match, invite) {
    if (!match && !this.replay) location.replace(linkTo("lobby"));
    if (!match || this.#fetchedReplay === match) return;
    this.replay = null;
    this.#fetchedReplay = "";
    this.replay = new Replay((await this.connection.request("get_replay", { match, invite })).data);
    this.#fetchedReplay = match;
  }

  /** @param {File} file */
  async openReplay(file) {
    this.replay = new Replay(new Uint8Array(await file.arrayBuffer()));
    this.#fetchedReplay = "";
    go("replay");
  }

  /** @param {{format: string}} request */
  async enqueue(request) {
    this.queued = request;
    try {
      await this.connection.request("enqueue", request);
    } catch (error) {
      if (this.queued === request && !refusedWith(error, "offline")) await this.dequeue(); // an earlier ticket may still stand
      throw error;
    }
  }

  async dequeue() {
    this.queued = null;
    await this.connection.request("dequeue");
  }

  async leave() {
    await this.connection.request("leave");
    this.match = null;
    this.#attending = "";
    go("lobby");
  }

  /** @param {Raw} snapshot */
  #show(snapshot) {
    const { match, phase, invite = "", settings } = snapshot.table;
    const before = this.match?.table.match === match && this.match?.seat === snapshot.seat ? this.match : null;
    const called = snapshot.seat !== NOBODY && (!before || (before.table.phase === "open" && phase === "playing"));
    const closed = before?.table.phase === "open" && phase === "finished" && currentRoute().match !== match;
    if (closed && before.table.challenged) notify(snapshot.table.result.reason);
    if (snapshot.seat !== NOBODY) this.circle.challenges = this.circle.challenges.filter((table) => table.match !== match);
    this.#attending = match;
    if (before) before.replace(snapshot);
    else this.match = new Match(this.connection, snapshot);
    if (snapshot.seat !== NOBODY) noteSeen(snapshot.table);
    if (!called) return;
    if (this.queued) act(() => this.dequeue());
    if (currentRoute().match !== match) go("match", match, settings.private ? invite : "");
  }

  /** Nothing of the last player's stays on the screen. @param {Raw} welcome */
  #changePlayer({ player, name, account }) {
    this.profile = { name, ratings: {}, playing: [], history: [] };
    this.decks = { ...this.decks, saved: [] };
    this.match = this.replay = this.queued = null;
    this.#fetchedReplay = "";
    this.#lacksDecks = true;
    this.#takeCircle({ me: { player, name, account } });
  }

  /** @param {Raw} raw */
  #takeCircle(raw) {
    const { me, muted, blocked } = (this.circle = readCircle(raw));
    this.profile.name = me.name;
    Chat.ignored = new Set([...muted, ...blocked].map(({ player }) => player));
  }

  /** @param {Raw} message */
  #receive(message) {
    redraw();
    for (const page of Object.values(PAGES)) page.hear?.(this, message);
    switch (message.t) {
      case "notice":
        hearNotice(message);
        break;
      case "circle":
        this.#takeCircle(message);
        break;
      case "welcome":
        if (message.player !== this.welcome?.player) this.#changePlayer(message);
        this.welcome = message;
        this.profile.name = message.name;
        break;
      case "status":
        this.paused = message.paused;
        break;
      case "profile":
        this.profile = { ...message, playing: message.playing.map(readTable), history: message.history.map(readTable) };
        break;
      case "lobby":
        this.lobby = { tables: message.tables.map(readTable), queues: message.queues, bestOfThree: message.best_of_three ?? {} };
        break;
      case "decks":
        this.decks = message;
        this.#lacksDecks = false;
        break;
      case "snapshot":
        this.#show(message);
        break;
      case "draft_state": // a socket attends one thing
      case "tournament_state":
        this.#attending = "";
        this.match = null;
        break;
      case "update":
        this.match?.update(message);
        break;
      case "table_changed":
        if (message.table.match === this.match?.table.match) this.match?.setTable(message.table);
        break;
      case "chat":
        (message.lobby ? this.chat : this.match?.chat)?.add(message.line);
        break;
      case "error":
        if (message.number) this.match?.refused(message);
        else this.#failed(message.text);
        break;
    }
  }

  /** An error that names nothing may have been an answer's, so the player can answer again. @param {string} text */
  #failed(text) {
    if (this.match) this.match.answered = false;
    notify(text);
  }
}
