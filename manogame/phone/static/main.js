// Getting a seat and keeping it, and passing the host's messages on.

import { byId, make, onClick, write } from "./dom.js";
import { follow, forget } from "./following.js";
import { Link } from "./link.js";
import { KEY, path, recall, remember } from "./memory.js";
import { learnNames, nameTag } from "./names.js";
import { currentWord, isUp, show, showWord } from "./screens.js";
import { connectTable, showHint, showRefusal } from "./table.js";

const WATCHING = "#watch";
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const link = new Link(receive, lose);

/** Whether this connection has had a state. Until then, a refusal is about the hello. */
let isIn = false;
/** From a tap on "Change name" until the host has forgotten the old one. */
let isRenaming = false;

/** @param {Identity} identity */
function enter(identity) {
  const isWatching = !identity.key && !identity.name;
  history.replaceState(null, "", isWatching ? WATCHING : path);
  isIn = false;
  forget();
  wait(byId("awaited").dataset.connecting ?? "");
  byId("give-up").hidden = Boolean(identity.key);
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

/** @param {"lost" | "gone"} how */
function lose(how) {
  isIn = false;
  if (how === "gone" || currentWord() !== "paused") showWord(how);
}

/** @param {{why: string, cause?: string}} refusal */
function onRefusal({ why, cause }) {
  const { name = "", claim } = link.identity ?? {};
  if (isUp("entry")) {
    link.stop(); // there is no room to watch, but there may be a seat
  } else if (cause === "unknown_key" || cause === "removed") {
    dropKey();
    askName(why);
  } else if (cause === "name_taken" && !claim) {
    byId("taken-name").textContent = name;
    stopAt("taken");
  } else if (!isIn) {
    askName(why);
  } else if (isUp("table")) {
    showRefusal(why);
  }
}

/** @param {State} state */
function onState(state) {
  isIn = true;
  learnNames([...state.names, ...state.people.map((person) => person.name)]);
  if (isUp("entry")) {
    offerNames(state.away);
  } else if (link.identity?.key && state.me === null) {
    dropKey();
    if (isRenaming) askName();
    else enter({});
    isRenaming = false;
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
      return wait(message.why);
    case "refused":
      return onRefusal(message);
    case "paused":
      return showWord("paused", message.why);
    case "closed":
      link.stop();
      return showWord("closed", message.why);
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
  onClick("sit", () => (link.identity?.key ? link.send({ type: "sit" }) : askForSeat()));
  onClick("take-over", () => link.send({ type: "sit" }));
  onClick("leave", () => link.send({ type: "leave" }));
  onClick("rename", () => {
    isRenaming = link.send({ type: "leave" });
  });
  connectTable((message) => link.send(message));
}

if ("showModal" in byId("help") && CSS.supports("(height: 1dvh) and selector(:has(a))")) {
  byId("too-old").remove();
  listen();
  if (location.hash === WATCHING) enter({});
  else askForSeat();
} else {
  byId("too-old").style.animation = "none";
}
