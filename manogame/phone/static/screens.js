// Which screen is up, and the notice that shows on it while there is no connection.

import { ball, gnome, LETTERS } from "./art.js";
import { closeBook } from "./book.js";
import { byId, fit, write } from "./dom.js";
import { shortenNames } from "./names.js";

const ON_THE_PORCH = ["waiting", "entry", "taken", "lobby", "replaced"];
const now = document.body.dataset;

byId("greeter").append(gnome("glad"));
byId("four-balls").append(...LETTERS.map((letter) => ball(letter)));

/** @param {string} screen */
export function isUp(screen) {
  return now.screen === screen;
}

/** @param {string} screen one of those before a game, "table", "end" or "finale" */
export function show(screen) {
  if (isUp(screen)) return;
  now.screen = screen;
  for (const id of [...ON_THE_PORCH, "table"]) byId(id).hidden = id !== screen;
  byId("end").hidden = screen !== "end" && screen !== "finale";
  byId("porch").hidden = !ON_THE_PORCH.includes(screen);
  document.title = "Manó";
  byId("porch").style.removeProperty("--fit");
  closeBook();
}

export function currentWord() {
  return now.word;
}

/**
 * @param {Outage | "paused" | "closed" | null} word null once the host is back
 * @param {string} sentence the host's own, if it had time for one
 */
export function showWord(word, sentence = byId("word").dataset[word ?? ""] ?? "") {
  if (word === (now.word ?? null)) return;
  if (word) now.word = word;
  else delete now.word;
  for (const each of document.querySelectorAll(".needs-host"))
    each.toggleAttribute("disabled", Boolean(word));
  for (const paragraph of document.querySelectorAll("p")) {
    if (paragraph.matches(".word")) write(paragraph, sentence);
  }
  refit();
}

/** Fits the words that are up to the room they have now, without drawing anything anew. */
export function refit() {
  for (const id of ["heading", "table-word", "porch", "end"]) fit(byId(id));
  for (const id of ["seats", "players", "rivals", "owners"]) shortenNames(byId(id));
}
