// What the gnome says under the board.

import { gnome } from "./art.js";
import { byId, fit, make } from "./dom.js";
import { withNames } from "./names.js";

const bubble = byId("prompt");
let said = "";
/** @type {Letter | undefined} */
let wears;

addEventListener("resize", () => fit(bubble));

/** @param {Letter} [letter] the mover's color, which the gnome wears in a face-up game */
export function dressGnome(letter) {
  wears = letter;
}

/**
 * @param {string} sentence
 * @param {Mood} mood
 */
export function say(sentence, mood = "calm") {
  byId("speaker").replaceChildren(gnome(mood, wears));
  if (sentence === said) return; // or a screen reader would read it again
  said = sentence;
  bubble.replaceChildren(make("span", "", ...withNames(sentence)));
  fit(bubble);
}

/**
 * A screen reader cannot hold a button, so a secret is also said to it, with nothing to see.
 * @param {string} secret
 */
export function whisper(secret) {
  byId("whisper").textContent = secret;
  setTimeout(() => byId("whisper").replaceChildren(), 2000);
}
