// The end: the winner, whose each color was, and the game's code.

import { ball, colorCard, gnome, LETTERS, symbol } from "./art.js";
import { byId, make, write } from "./dom.js";
import { show } from "./screens.js";

const FLAKES = 24;
const copy = byId("copy");

// The clipboard API is missing on a plain HTTP page.
copy.addEventListener("click", () => {
  getSelection()?.selectAllChildren(byId("code"));
  if (document.execCommand("copy")) write(copy, copy.dataset.after ?? "");
});

/**
 * @param {string} heading
 * @param {End} end
 */
export function showEnd(heading, end) {
  byId("score").replaceChildren(...end.score.map(winsOf));
  if (!byId("end").hidden && byId("code").textContent === end.code) return;
  byId("end").className = end.color;
  byId("podium").replaceChildren(gnome("glad"), ball(end.color, true));
  byId("owners").replaceChildren(...end.cards.map(colorCard));
  byId("confetti").replaceChildren(...Array.from({ length: FLAKES }, (_, index) => flake(index)));
  byId("sharing").toggleAttribute("open", end.showsCode);
  write(byId("winner"), heading);
  write(byId("code"), end.code);
  write(copy, copy.dataset.before ?? "");
  show("end");
  byId("winner").focus();
}

/** @param {End["score"][number]} entry */
function winsOf([name, wins]) {
  return make("li", "", make("bdi", "", name), " ", make("b", "", String(wins)));
}

/** @param {number} index */
function flake(index) {
  const letter = LETTERS[index % LETTERS.length];
  const element = make("span", letter, symbol(letter));
  element.style.left = `${(index * 100) / FLAKES}%`;
  element.style.animationDelay = `${Math.random() * 2.5}s`;
  return element;
}
