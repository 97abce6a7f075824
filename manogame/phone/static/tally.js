// The players: what each has pushed, and whatever of theirs lies face up.

import { ball, card, chips } from "./art.js";
import { byId, labeled, make } from "./dom.js";

/** @param {Table} table */
export function drawTally({ players, seat }) {
  byId("players").replaceChildren(...players.map((each, index) => plate(each, index === seat)));
}

/**
 * @param {Player} player
 * @param {boolean} isYou
 */
function plate(player, isYou) {
  const name = make("span", "name", make("bdi", "", player.name), make("small", "", player.note));
  if (player.color) {
    name.prepend(labeled(make("span", "owns", ball(player.color)), player.colorName ?? ""));
  }
  const pushed = labeled(make("span", "pushed", ...chips(player.pushed)), player.pushedLabel);
  const item = make("li", "", name, pushed, make("span", "held", ...player.cards.map(card)));
  item.classList.toggle("you", isYou);
  item.classList.toggle("away", player.away);
  item.classList.toggle("out", player.out);
  item.setAttribute("aria-current", String(player.moves));
  return item;
}
