// What the gnome says under the board.

import { chips, gnome } from "./art.js";
import { byId, fit, make } from "./dom.js";
import { withNames } from "./names.js";

const bubble = byId("prompt");
let said = "";

addEventListener("resize", () => fit(bubble));

/**
 * @param {string} sentence
 * @param {Mood} mood
 * @param {number[] | null} byColor a throw's chance of a push, for each color
 */
export function say(sentence, mood = "calm", byColor = null) {
  const saying = JSON.stringify([sentence, mood, byColor]);
  if (saying === said) return; // or a screen reader would read it again
  said = saying;
  const chances = byColor ? [" ", make("span", "chances", ...chips(byColor, "%"))] : [];
  byId("speaker").replaceChildren(gnome(mood));
  bubble.replaceChildren(make("span", "", ...withNames(sentence), ...chances));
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
