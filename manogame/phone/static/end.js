// The end: the winner, whose each color was, and the game's code.

import { ball, colorCard, gnome, LETTERS, symbol } from "./art.js";
import { byId, fit, make, moveInto, onClick, pause, write } from "./dom.js";
import { LAST_CODE, recall, remember } from "./memory.js";
import { shortenNames } from "./names.js";

const FLAKES = 24;
/** How long the end stays once the next game has begun, in milliseconds. */
const LINGER = 8000;
const copy = byId("copy");
const sharing = byId("sharing");

let celebrated = "";

// The clipboard API is missing on a plain HTTP page.
onClick("copy", () => {
  getSelection()?.selectAllChildren(byId("code"));
  if (document.execCommand("copy")) write(copy, copy.dataset.after ?? "");
});

/**
 * @param {Table} table
 * @param {End} end
 */
export function drawEnd({ heading, faceUp }, end) {
  byId("end").className = end.color;
  write(byId("winner"), heading);
  write(byId("closing"), end.closing);
  write(byId("champion"), end.champion);
  byId("owners").replaceChildren(...end.cards.map(colorCard));
  if (celebrated !== end.code) celebrate(end, faceUp);
  fit(byId("end"));
  shortenNames(byId("owners"));
}

/**
 * @param {End} end
 * @param {boolean} isForAChild whose celebration has no command in sight
 */
function celebrate(end, isForAChild) {
  const screen = byId("end");
  const prize = end.isCrowned ? symbol("crown") : ball(end.color, true);
  celebrated = end.code;
  screen.style.removeProperty("--fit");
  byId("podium").replaceChildren(gnome("glad"), prize);
  byId("confetti").replaceChildren(...Array.from({ length: FLAKES }, (_, index) => flake(index)));
  sharing.toggleAttribute("open", !isForAChild);
  if (screen.scrollHeight > screen.clientHeight) sharing.removeAttribute("open");
  byId("winner").focus();
}

/**
 * The code is on the end screen, and then in the book until the next end.
 * @param {End | null} end
 */
export function drawLastCode(end) {
  if (end) remember(LAST_CODE, end.code);
  const code = recall(LAST_CODE);
  if (byId("code").textContent !== code) write(copy, copy.dataset.before ?? "");
  byId("code").textContent = code;
  sharing.hidden = !code;
  moveInto(sharing, end ? "end-sharing" : "help-sharing");
}

/** Keeps the end up until its reader taps on, or has had time to read it. */
export async function linger() {
  const button = byId("go-on");
  const tap = new Promise((resolve) => {
    button.onclick = resolve;
  });
  button.hidden = false;
  await Promise.race([tap, pause(LINGER)]);
  button.hidden = true;
}

/** @param {number} index */
function flake(index) {
  const letter = LETTERS[index % LETTERS.length];
  const element = make("span", letter, symbol(letter));
  element.style.left = `${(index * 100) / FLAKES}%`;
  element.style.animationDelay = `${Math.random() * 2.5}s`;
  return element;
}
