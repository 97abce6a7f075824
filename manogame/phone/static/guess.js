// "Whose is it?": the answers that push a last ball. They cover the half of the board without it.

import { isInTopHalf } from "./board.js";
import { byId, make, onClick } from "./dom.js";
import { nameTag, shortenNames } from "./names.js";

/** @type {(guess?: Guess) => void} */
let answer;

/**
 * @param {typeof answer} onAnswer
 * @param {() => void} onBack
 */
export function connectGuess(onAnswer, onBack) {
  answer = onAnswer;
  onClick("nobodys", () => answer("nobody"));
  onClick("no-guess", () => answer());
  onClick("step-back", onBack);
}

/**
 * @param {Offer["rivals"]} rivals none unless a secret last ball is picked
 * @param {string | null} hole
 */
export function drawGuess(rivals, hole) {
  const buttons = (rivals ?? []).map(({ seat, name }) => {
    const button = make("button", "button main", nameTag(name));
    button.addEventListener("click", () => answer(seat));
    return button;
  });
  byId("guess").hidden = !rivals;
  byId("guess").className = hole && isInTopHalf(hole) ? "low" : "high";
  byId("rivals").replaceChildren(...buttons);
  shortenNames(byId("rivals"));
}
