/** The websocket: says hello, pairs replies with requests, and comes back after a loss. */

import { decode, encode } from "./msgpack.js";
import { VERSION } from "./records.js";
import { dropToken, storeAccountToken, storeToken, storedToken } from "./tokens.js";

/** @import { Raw } from "./records.js" */

const PING_MS = 10_000;
const LONGEST_WAIT_MS = 5_000;
const PASSWORD = "apnap.password";

/** A request that the server turned down, or that never reached it. */
export class Refusal extends Error {
  /** @param {string} code @param {string} text */
  constructor(code, text) {
    super(text);
    this.code = code;
  }
}

const offline = () => new Refusal("offline", "There is no connection to the server just now.");

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve: (reply: Raw) => void, reject: (why: Refusal) => void}>} */
  #pending = new Map();
  #lastId = 0;
  #failures = 0;
  #silent = false;
  /** The token of the identity that the socket has. */
  #token = "";
  #quitting = false;
  /** @type {(() => void)[]} */
  #awaitingWelcome = [];
  online = false;
  /** Whether it is offline only to come back as another identity. */
  switching = false;
  /** Whether the last identity's session was ended from elsewhere. */
  signedOut = false;
  /** Why the server will not have us, if so. Trying again unchanged would not help. @type {Refusal | null} */
  barred = null;

  /**
   * @param {(message: Raw) => void} receive gets each message but errors that reply to a request
   * @param {() => void} changed called when `online` or `barred` changes
   */
  constructor(receive, changed) {
    this.receive = receive;
    this.changed = changed;
    setInterval(() => this.#ping(), PING_MS);
  }

  /** @param {string} [password] */
  open(password) {
    if (password !== undefined) sessionStorage.setItem(PASSWORD, password);
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    this.#silent = false;
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.#greet();
    socket.onmessage = (event) => this.#read(decode(new Uint8Array(event.data)));
    socket.onclose = () => this.#lost();
  }

  /** Sends without waiting for a reply. @param {string} t @param {object} fields */
  send(t, fields) {
    if (this.#socket?.readyState !== WebSocket.OPEN) throw offline();
    this.#socket.send(encode({ t, ...fields }));
  }

  /** @param {string} t @returns {Promise<Raw>} */
  request(t, fields = {}) {
    return new Promise((resolve, reject) => {
      this.send(t, { ...fields, id: ++this.#lastId });
      this.#pending.set(this.#lastId, { resolve, reject });
    });
  }

  /** Comes back as the account that has this token. @param {string} token @returns {Promise<void>} */
  become(token) {
    storeAccountToken(token);
    this.signedOut = false;
    this.followToken();
    return new Promise((resolve) => this.#awaitingWelcome.push(resolve));
  }

  /** A request that ends this very session. @param {string} t @param {object} fields */
  async quit(t, fields) {
    this.#quitting = true;
    try {
      await this.request(t, fields);
    } catch (error) {
      this.#quitting = false;
      throw error;
    }
  }

  /** All of a browser's tabs are one player, so this follows a sign-in in any of them. */
  followToken() {
    if (this.online && storedToken() && storedToken() !== this.#token) this.#lost(undefined, true);
  }

  async #greet() {
    const token = (this.#token = storedToken());
    const password = sessionStorage.getItem(PASSWORD) ?? "";
    try {
      const welcome = await this.request("hello", { version: VERSION, token, password });
      this.#token = welcome.token;
      if (!storedToken()) storeToken(welcome.token);
      if (storedToken() !== welcome.token) return this.#lost(undefined, true);
      this.online = true;
      this.barred = null;
      this.#failures = 0;
      this.switching = false;
      this.changed();
      for (const resolve of this.#awaitingWelcome.splice(0)) resolve();
    } catch (error) {
      if (error instanceof Refusal) this.#turnedAway(error);
      else throw error;
    }
  }

  /** @param {Refusal} refusal */
  #turnedAway(refusal) {
    const ended = refusal.code === "bad_token";
    if (ended) {
      dropToken(this.#token);
      this.signedOut = !this.#quitting;
      this.#quitting = false;
    }
    this.#lost(refusal, ended);
  }

  /** @param {Raw} message */
  #read(message) {
    this.#silent = false;
    const asker = this.#pending.get(message.re);
    this.#pending.delete(message.re);
    const expelled = !message.re && ["bad_token", "banned"].includes(message.code);
    if (message.t === "error" && (!this.online || expelled)) {
      this.#turnedAway(new Refusal(message.code, message.text));
    } else if (message.t === "error" && asker) {
      asker.reject(new Refusal(message.code, message.text));
    } else {
      this.receive(message);
      asker?.resolve(message);
    }
  }

  /** A dead network can leave a socket looking open for minutes. */
  #ping() {
    if (this.#socket && this.#silent) return this.#lost();
    this.#silent = true;
    if (this.online) this.request("ping").catch(() => {});
  }

  /** @param {Refusal} [refusal] */
  #lost(refusal, switching = false) {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = null;
    this.online = false;
    this.switching = switching;
    for (const asker of this.#pending.values()) asker.reject(offline());
    this.#pending.clear();
    this.barred = refusal && ["password", "version", "banned"].includes(refusal.code) ? refusal : null;
    if (!this.barred) {
      const wait = Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#failures++);
      setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    }
    this.changed();
  }
}
