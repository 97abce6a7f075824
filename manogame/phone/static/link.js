// The connection to the host. It comes back by itself until it is told to stop.

const HEARTBEAT = 4000;
const RETRY = 1000;

export class Link {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Identity | null} Who we say that we are. Null while stopped. */
  #identity = null;
  #silentBeats = 0;
  #retry = 0;
  #address;
  #onMessage;
  #onLost;

  /**
   * @param {string} path
   * @param {(message: Message) => void} onMessage
   * @param {() => void} onLost
   */
  constructor(path, onMessage, onLost) {
    this.#address = `${location.origin.replace("http", "ws")}${path}/ws`;
    this.#onMessage = onMessage;
    this.#onLost = onLost;
    setInterval(() => this.#beat(), HEARTBEAT);
    // A phone that was locked has a dead socket, and does not know it.
    document.addEventListener("visibilitychange", () => this.#connect());
    addEventListener("online", () => this.#connect());
  }

  /** @param {Identity} identity */
  start(identity) {
    this.#identity = identity;
    this.#connect();
  }

  stop() {
    this.#identity = null;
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

  #connect() {
    // A tab in the background must not take the seat from the one in use.
    if (!this.#identity || document.hidden) return;
    this.#hangUp();
    const hello = { type: "hello", protocol: 1, page: true, lang: document.documentElement.lang };
    this.#socket = new WebSocket(this.#address);
    this.#socket.onopen = () => this.send({ ...hello, ...this.#identity });
    this.#socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    this.#socket.onclose = () => this.#lose();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#silentBeats = 0;
    if (message.type === "welcome" && message.key) this.#identity = { key: message.key };
    this.#onMessage(message);
  }

  #beat() {
    if (!this.#socket) return;
    this.#silentBeats += 1;
    if (this.#silentBeats > 2) this.#lose();
    else this.send({ type: "ping" });
  }

  #lose() {
    this.#hangUp();
    this.#retry = setTimeout(() => this.#connect(), RETRY);
    this.#onLost();
  }

  #hangUp() {
    clearTimeout(this.#retry);
    this.#silentBeats = 0;
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }
}
