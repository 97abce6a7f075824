// The players: what each has pushed, and whatever of theirs lies face up.

import { ball, card, chips, gnome } from "./art.js";
import { byId, labeled, make } from "./dom.js";
import { nameTag, shortenNames } from "./names.js";

/** @param {Table} table */
export function drawTally({ players, seat }) {
  byId("players").replaceChildren(...players.map((each, index) => plate(each, index === seat)));
  shortenNames(byId("players"));
}

/**
 * @param {Player} player
 * @param {boolean} isYou
 */
function plate(player, isYou) {
  const tag = labeled(nameTag(player.name), player.label);
  const name = make("span", "name", tag, make("small", "", player.note));
  if (player.standIn) name.prepend(make("span", "stand-in", gnome("calm")));
  const held = make("span", "held", ...player.cards.map(card));
  const item = make("li", "", name, held);
  if (player.color) {
    const owns = labeled(make("span", "owns", ball(player.color)), player.colorName ?? "");
    (player.pushed ? name : held).prepend(owns);
  }
  if (player.pushed) {
    name.after(labeled(make("span", "pushed", ...chips(player.pushed)), player.pushedLabel));
  }
  item.classList.toggle("you", isYou);
  item.classList.toggle("away", player.away);
  item.classList.toggle("out", player.out);
  item.setAttribute("aria-current", String(player.moves));
  return item;
}
