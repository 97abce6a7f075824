// The people of the evening: the lobby's seats, the score, and what one may do about one's own seat.

import { byId, fit, make, moveInto, write } from "./dom.js";
import { nameTag, shortenNames } from "./names.js";

/** @param {State} state */
export function drawLobby(state) {
  const { names, me, bots, people, notice, screen } = state;
  const inLine = people.map((person) => person.name).filter((name) => !names.includes(name));
  const seats = [...names, ...inLine].map((name, seat) => {
    const mark = name === me ? "you" : bots[seat] ? "gnome" : markOf(name, state);
    return make("li", `is-${mark}`, nameTag(name), note(mark));
  });
  byId("seats").replaceChildren(...seats);
  write(byId("lobby-rules"), screen.rules ?? "");
  write(byId("lobby-notice"), notice ?? "");
  fit(byId("porch"));
  shortenNames(byId("seats"));
}

/** @param {State} state */
export function drawScore(state) {
  for (const list of document.querySelectorAll(".score")) {
    const entries = state.people.map(({ name, wins }) =>
      make("li", "", nameTag(name), " ", make("b", "", String(wins)), note(markOf(name, state))),
    );
    list.replaceChildren(...entries);
  }
}

/**
 * @param {string} name
 * @param {State} state
 */
function markOf(name, { people, away }) {
  return away.includes(name) ? "away" : people.find((each) => each.name === name)?.status;
}

/** A word beside a name. */
export function note(mark = "") {
  return make("small", "", byId("notes").dataset[mark] ?? "");
}

/**
 * Someone who is playing finds their "Leave" in the book, where no tap meant for a card hits it.
 * @param {State} state
 */
export function drawSeating(state) {
  const { me, you, names, next, stand_ins, dealt, screen } = state;
  const game = screen.table?.end ? null : screen.table;
  const isSeated = you !== null && !screen.table?.end;
  const hasStandIn = stand_ins.some(
    (seat) => names[seat] === me && game && !game.players[seat].out,
  );
  const isNext = me !== null && next.includes(me);
  const isWaiting = me !== null && markOf(me, state) === "waiting";
  const isIn = isSeated || (!hasStandIn && (isNext || isWaiting));
  byId("sit").hidden = isIn || hasStandIn;
  byId("take-over").hidden = !hasStandIn;
  byId("rename").hidden = me === null || dealt;
  byId("leave").hidden = !isIn;
  const standing = hasStandIn ? "gnome" : isNext ? "next" : isWaiting ? "waiting" : "";
  write(byId("standing"), isSeated ? "" : (byId("standing").dataset[standing] ?? ""));
  const place = game && isSeated ? "help" : document.body.dataset.screen;
  moveInto(byId("seating"), `${place}-seating`);
}
