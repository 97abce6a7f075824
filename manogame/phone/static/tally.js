// The players: what each has pushed, and whatever of theirs lies face up.

import { ball, card, chips, gnome } from "./art.js";
import { byId, labeled, make } from "./dom.js";
import { nameTag, shortenNames } from "./names.js";
import { note } from "./people.js";

/** @param {Table} table */
export function drawTally({ players, tally, seat }) {
  const plates = players.map((player, index) => plate(player, tally[index], index === seat));
  byId("players").replaceChildren(...plates);
  shortenNames(byId("players"));
}

/**
 * @param {Player} player
 * @param {Pushes | undefined} pushes
 * @param {boolean} isYou
 */
function plate(player, pushes, isYou) {
  const tag = labeled(nameTag(player.name), player.label);
  const name = make("span", "name", tag, note(player.out ? "out" : player.away ? "away" : ""));
  if (player.standIn) name.prepend(make("span", "stand-in", gnome("calm")));
  const held = make("span", "held", ...player.cards.map(card));
  const item = make("li", "", name, held);
  if (player.color) {
    const owns = labeled(make("span", "owns", ball(player.color)), player.colorName ?? "");
    (pushes ? name : held).prepend(owns);
  }
  if (pushes) {
    name.after(labeled(make("span", "pushed", ...chips(pushes.counts)), pushes.label));
  }
  item.classList.toggle("you", isYou);
  item.classList.toggle("away", player.away);
  item.classList.toggle("out", player.out);
  item.setAttribute("aria-current", String(player.moves));
  return item;
}
