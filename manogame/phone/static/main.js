// Getting a seat and keeping it, and passing the host's messages on.

import { byId, write } from "./dom.js";
import { follow, forget } from "./following.js";
import { Link } from "./link.js";
import { show } from "./screens.js";
import { connectTable, showHint, showRefusal } from "./table.js";

const WATCHING = "#watch";
const path = document.body.dataset.link ?? "";
const keyName = `key ${path.toLowerCase()}`;
const nameField = /** @type {HTMLInputElement} */ (byId("name"));
const link = new Link(path, receive, lose);

/** @type {Map<string, string>} Stands in for storage in a browser that forbids it. */
const memory = new Map();
/** Whether this connection has had a state. Until then, a refusal is about the hello. */
let isIn = false;

/** @param {string} name */
function recall(name) {
  try {
    return localStorage.getItem(name) ?? memory.get(name);
  } catch {
    return memory.get(name);
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    memory.set(name, value);
  }
}

/** @param {Identity} identity */
function enter(identity) {
  const isWatching = !identity.key && !identity.name;
  history.replaceState(null, "", isWatching ? WATCHING : path);
  isIn = false;
  show("connecting");
  link.start(identity);
}

/** @param {string} screen */
function leaveFor(screen) {
  link.stop();
  forget();
  setOffline(false);
  show(screen);
}

function askName(refusal = "") {
  leaveFor("entry");
  nameField.value = recall("name") ?? "";
  write(byId("refusal"), refusal);
}

function comeBack() {
  const key = recall(keyName);
  if (location.hash === WATCHING) enter({});
  else if (key) enter({ key });
  else askName();
}

/** @param {boolean} isOffline */
function setOffline(isOffline) {
  byId("offline").hidden = !isOffline;
  byId("stay-on").hidden = isOffline;
}

function lose() {
  isIn = false;
  setOffline(true);
}

/** @param {{why: string, cause?: string}} refusal */
function onRefusal({ why, cause }) {
  const isKeyDead = cause === "unknown_key" || cause === "removed";
  if (isKeyDead) remember(keyName, "");
  if (isKeyDead || !isIn) askName(why);
  else if (document.body.dataset.screen === "table") showRefusal(why);
}

/**
 * A host closes a lobby or a finished game, whose last moments may still be showing.
 * @param {string} why
 */
function onClosed(why) {
  link.stop();
  byId("stay-on").hidden = true;
  if (["table", "end"].includes(document.body.dataset.screen ?? "")) return;
  write(byId("closed"), why);
  leaveFor("closed");
}

/** @param {Message} message */
function receive(message) {
  setOffline(false);
  switch (message.type) {
    case "welcome":
      if (message.key) remember(keyName, message.key);
      break;
    case "state":
      isIn = true;
      follow(message);
      break;
    case "hint":
      showHint(message);
      break;
    case "waiting":
      write(byId("waiting"), message.why);
      show("waiting");
      break;
    case "refused":
      onRefusal(message);
      break;
    case "closed":
      onClosed(message.why);
      break;
    case "replaced":
      leaveFor("replaced");
      break;
  }
}

byId("entry").addEventListener("submit", (event) => {
  event.preventDefault();
  remember("name", nameField.value);
  enter({ name: nameField.value });
});
byId("watch").addEventListener("click", () => enter({}));
byId("sit-down").addEventListener("click", () => askName());
byId("come-back").addEventListener("click", comeBack);
connectTable((message) => link.send(message));
comeBack();
