// What the gnome says under the board.

import { chips, gnome } from "./art.js";
import { byId, make } from "./dom.js";

const bubble = byId("prompt");
let said = "";

/**
 * @param {string} sentence
 * @param {Mood} mood
 * @param {number[]} [byColor] a throw's chance of a push, for each color
 */
export function say(sentence, mood = "calm", byColor = undefined) {
  const saying = JSON.stringify([sentence, mood, byColor]);
  if (saying === said) return; // or a screen reader would read it again
  said = saying;
  const chances = byColor ? [" ", make("span", "chances", ...chips(byColor, "%"))] : [];
  byId("speaker").replaceChildren(gnome(mood));
  bubble.replaceChildren(make("span", "", sentence, ...chances));
  bubble.classList.remove("long");
  bubble.classList.toggle("long", bubble.scrollHeight > bubble.clientHeight);
}
