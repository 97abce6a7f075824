// Which screen is up, and the host's word on it when there is no connection.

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

/** @param {string} screen one on the porch, "table" or "end" */
export function show(screen) {
  if (isUp(screen)) return;
  now.screen = screen;
  for (const id of [...ON_THE_PORCH, "table", "end"]) byId(id).hidden = id !== screen;
  byId("porch").hidden = !ON_THE_PORCH.includes(screen);
  document.title = "Manó";
  byId("porch").style.removeProperty("--fit");
  closeBook();
}

export function currentWord() {
  return now.word;
}

/**
 * @param {"lost" | "gone" | "paused" | "closed" | null} word null once the host is back
 * @param {string} sentence the host's own, if it had time for one
 */
export function showWord(word, sentence = byId("word").dataset[word ?? ""] ?? "") {
  if (word === (now.word ?? null)) return;
  if (word) now.word = word;
  else delete now.word;
  byId("seating").toggleAttribute("disabled", Boolean(word));
  for (const paragraph of document.querySelectorAll("p")) {
    if (paragraph.matches(".word")) write(paragraph, sentence);
  }
  refit();
}

/** Fits the words that are up to the room they have now, without drawing anything anew. */
export function refit() {
  for (const id of ["heading", "table-word", "porch", "end"]) fit(byId(id));
  for (const id of ["seats", "players", "owners"]) shortenNames(byId(id));
}
