// Getting a seat and keeping it, and passing the host's messages on.

import { closeBook } from "./book.js";
import { byId, make, onClick, write } from "./dom.js";
import { follow, forget } from "./following.js";
import { Link } from "./link.js";
import { KEY, path, recall, remember } from "./memory.js";
import { learnNames, nameTag } from "./names.js";
import { currentWord, isUp, show, showWord } from "./screens.js";
import { connectTable, resendMove, showHint, showRefusal } from "./table.js";

const WATCHING = "#watch";
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const newNameField = /** @type {HTMLInputElement} */ (byId("new-name"));
const renaming = /** @type {HTMLDialogElement} */ (byId("renaming"));
const leaving = /** @type {HTMLDialogElement} */ (byId("leaving"));
const link = new Link(receive, lose);

/** Whether this connection has had a state. Until then, a refusal is about the hello. */
let isIn = false;
/** The type of the last request. A refusal is about that one. */
let lastRequest = "";
let ownName = "";

/** @param {GuestRequest} message */
function request(message) {
  lastRequest = message.type;
  return link.send(message);
}

/** @param {Identity} identity */
function enter(identity) {
  const isWatching = !identity.key && !identity.name;
  history.replaceState(null, "", isWatching ? WATCHING : path);
  isIn = false;
  forget();
  wait(byId("awaited").dataset.connecting ?? "");
  byId("give-up").hidden = true; // the host may be making a key, which going back would lose
  link.start(identity);
}

/** @param {string} why */
function wait(why) {
  write(byId("awaited"), why);
  show("waiting");
}

/**
 * A browser is one person, so a key that another tab has got comes before any name.
 * @param {Identity} identity
 */
function enterAs(identity) {
  const key = recall(KEY);
  enter(key ? { key } : identity);
}

/** The page watches meanwhile, to learn who is away. */
function askName(refusal = "") {
  history.replaceState(null, "", path);
  forget();
  nameField.value = recall("name");
  write(byId("refusal"), refusal);
  offerNames([]);
  show("entry");
  link.start({});
}

/** @param {string[]} away */
function offerNames(away) {
  const buttons = away.map((name) => {
    const label = make("small", "", byId("away").dataset.label ?? "");
    const button = make("button", "button", nameTag(name), label);
    button.type = "button";
    button.addEventListener("click", () => enterAs({ name, claim: true }));
    return button;
  });
  const offered = [...byId("away").querySelectorAll("bdi")].map((tag) => tag.title);
  if (String(offered) !== String(away)) byId("away").replaceChildren(...buttons);
}

function askForSeat() {
  if (recall(KEY)) enterAs({});
  else askName();
}

/** @param {"taken" | "replaced"} screen */
function stopAt(screen) {
  link.stop();
  forget();
  showWord(null);
  show(screen);
}

function dropKey() {
  if (recall(KEY) === link.identity?.key) remember(KEY, "");
}

/** @param {Outage} outage */
function lose(outage) {
  isIn = false;
  if (outage === "gone" || currentWord() !== "paused") showWord(outage);
}

/** @param {{why: string, cause?: string}} refusal */
function onRefusal({ why, cause }) {
  const { name = "", claim } = link.identity ?? {};
  if (isUp("entry")) {
    link.stop(); // there is no room to watch, but there may be a seat
  } else if (cause === "unknown_key" || cause === "removed") {
    dropKey();
    askName(why);
  } else if (!isIn && cause === "name_taken" && !claim) {
    byId("taken-name").textContent = name;
    stopAt("taken");
  } else if (!isIn) {
    askName(why);
  } else if (lastRequest === "rename") {
    askNewName(newNameField.value, why);
  } else if (isUp("table")) {
    showRefusal(why);
  }
}

/** @param {string} name */
function askNewName(name, refusal = "") {
  newNameField.value = name;
  write(byId("rename-refusal"), refusal);
  if (!renaming.open) renaming.showModal();
  newNameField.select();
}

/** @param {State} state */
function onState(state) {
  if (!isIn) resendMove(state.at);
  isIn = true;
  if (state.me && state.me !== ownName) remember("name", state.me);
  ownName = state.me ?? "";
  learnNames([...state.names, ...state.people.map((person) => person.name)]);
  if (isUp("entry")) {
    offerNames(state.away);
  } else if (link.identity?.key && state.me === null) {
    dropKey();
    enter({}); // the host forgets whoever leaves before playing
  } else {
    follow(state);
  }
}

/** @param {Message} message */
function receive(message) {
  if (message.type !== "pong") showWord(null);
  switch (message.type) {
    case "welcome":
      return remember(KEY, message.key);
    case "state":
      return onState(message);
    case "hint":
      return showHint(message);
    case "waiting":
      byId("give-up").hidden = false;
      return wait(message.why);
    case "refused":
      return onRefusal(message);
    case "paused":
      return showWord("paused", message.why);
    case "closed":
      link.stop();
      return showWord("closed", `${message.why} ${byId("word").dataset.closed}`);
    case "replaced":
      return stopAt("replaced");
  }
}

function listen() {
  byId("entry").addEventListener("submit", (event) => {
    event.preventDefault();
    remember("name", nameField.value);
    enterAs({ name: nameField.value });
  });
  addEventListener("storage", ({ key, newValue }) => {
    const isAsking = ["entry", "taken", "waiting"].some(isUp) && !link.identity?.key;
    if (key === KEY && newValue && isAsking) stopAt("replaced");
  });
  onClick("watch", () => enter({}));
  onClick("claim", () => enterAs({ name: nameField.value, claim: true }));
  onClick("not-me", () => askName());
  onClick("give-up", () => askName());
  onClick("come-back", askForSeat);
  onClick("sit", () => (link.identity?.key ? request({ type: "sit" }) : askForSeat()));
  onClick("leave", () => request({ type: "leave" }) && closeBook());
  onClick("rename", () => request({ type: "rename", name: newNameField.value }));
  onClick("keep-name", () => renaming.close());
  for (const button of document.querySelectorAll(".asks-name")) {
    button.addEventListener("click", () => askNewName(ownName));
  }
  for (const button of document.querySelectorAll(".asks-to-leave")) {
    button.addEventListener("click", () => leaving.showModal());
  }
  connectTable(request);
}

if ("showModal" in byId("help") && CSS.supports("(height: 1dvh) and selector(:has(a))")) {
  byId("too-old").remove();
  listen();
  if (location.hash === WATCHING) enter({});
  else askForSeat();
} else {
  byId("too-old").style.animation = "none";
}
