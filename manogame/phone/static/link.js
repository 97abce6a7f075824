// The connection to the host. It comes back by itself until it is told to stop.

import { path } from "./memory.js";

// In milliseconds
const HEARTBEAT = 3000;
const RETRY = 1000;
const FIRST_SOCKET_PATIENCE = 5000;

export class Link {
  /** @type {Identity | null} Who we say that we are. Null while stopped. */
  identity = null;
  /** @type {AbortController | null} The present try, from its probe to its socket's end. */
  #attempt = null;
  /** @type {WebSocket | null} */
  #socket = null;
  #hasEverOpened = false;
  #silentBeats = 0;
  #retry = 0;
  #onMessage;
  #onLost;

  /**
   * @param {(message: Message) => void} onMessage
   * @param {(outage: Outage) => void} onLost
   */
  constructor(onMessage, onLost) {
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    setInterval(() => this.#beat(), HEARTBEAT);
    // A phone that was locked has a dead socket, and does not know it.
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("online", () => this.#connect());
  }

  /** @param {Identity} identity */
  start(identity) {
    this.stop();
    this.identity = identity;
    this.#connect();
  }

  stop() {
    this.identity = null;
    this.#hangUp();
  }

  /**
   * @param {object} message
   * @returns whether there was a connection to send it on
   */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** It probes first: Firefox delays a WebSocket by up to a minute after others have failed. */
  async #connect() {
    // A tab in the background must not take the seat from the one in use.
    if (!this.identity || document.hidden) return;
    this.#hangUp();
    this.#attempt = new AbortController();
    const { signal } = this.#attempt;
    const answer = await fetch(`${path}/page/icon.svg`, { method: "HEAD", signal }).catch(() => {});
    if (signal.aborted) return;
    if (answer?.ok) this.#open();
    else this.#lose(answer?.status === 404 ? "gone" : "lost");
  }

  #open() {
    const hello = { type: "hello", protocol: 1, page: true, lang: document.documentElement.lang };
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}/ws`);
    this.#socket.onopen = () => {
      this.#hasEverOpened = true;
      this.send({ ...hello, ...this.identity });
    };
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose("lost");
  }

  /** @param {Message} message */
  #receive(message) {
    this.#silentBeats = 0;
    if (message.type === "welcome") this.identity = { key: message.key };
    this.#onMessage(message);
  }

  #beat() {
    if (!this.#attempt) return;
    this.#silentBeats += 1;
    if (this.#silentBeats > 2) this.#lose("lost");
    else this.send({ type: "ping" });
  }

  /** @param {Outage} outage */
  #lose(outage) {
    // A socket is only made once the host has answered, so the network is not to blame.
    const isBlocked =
      this.#socket && !this.#hasEverOpened && performance.now() > FIRST_SOCKET_PATIENCE;
    this.#hangUp();
    this.#retry = setTimeout(() => this.#connect(), RETRY);
    this.#onLost(isBlocked ? "blocked" : outage);
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#silentBeats = 0;
    this.#attempt?.abort();
    this.#attempt = null;
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
