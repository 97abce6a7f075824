// The people of the evening: the lobby's seats, the score, the players at the table and one's seat.

import { ball, card, chips, gnome, symbol } from "./art.js";
import { byId, fit, labeled, make, moveInto, write } from "./dom.js";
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
  write(byId("lobby-rules"), screen.help.brief);
  write(byId("lobby-notice"), notice ?? "");
  fit(byId("porch"));
  shortenNames(byId("seats"));
}

/** @param {State} state */
export function drawScore(state) {
  const ranking = [...state.people].sort((one, other) => other.wins - one.wins);
  for (const list of document.querySelectorAll(".score")) {
    const entries = ranking.map(({ name, wins }) =>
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
function note(mark = "") {
  return make("small", "", byId("notes").dataset[mark] ?? "");
}

/**
 * Says where this guest stands, and shows the buttons that they have a use for.
 * @param {State} state
 */
export function drawSeating({ me, you, screen: { seating } }) {
  const screen = document.body.dataset.screen;
  write(byId("standing"), seating.words ?? "");
  write(byId("sit"), seating.sit ?? "");
  byId("sit").hidden = !seating.sit;
  document.body.classList.toggle("has-name", me !== null);
  document.body.classList.toggle("may-leave", !seating.sit);
  const place = screen === "table" && you !== null ? "help" : screen === "finale" ? "end" : screen;
  moveInto(byId("seating"), `${place}-seating`);
}

/**
 * The players under the board: their wins, their pushes, and whatever of theirs lies face up.
 * @param {State} state
 * @param {Table} table
 */
export function drawPlayers(state, table) {
  byId("players").replaceChildren(...table.players.map((_, seat) => player(seat, state, table)));
  shortenNames(byId("players"));
}

/**
 * @param {number} seat
 * @param {State} state
 * @param {Table} table
 */
function player(seat, { names, you, absent, stand_ins, score }, { players, tally, current }) {
  const { label, color, cards, out } = players[seat];
  const [pushes, isAway] = [tally[seat], absent.includes(seat)];
  const tag = labeled(nameTag(names[seat]), label);
  const name = make("span", "name", tag, note(out ? "out" : isAway ? "away" : ""));
  const held = make("span", "held", ...cards.map(card));
  const item = make("li", "", name, held);
  if (stand_ins.includes(seat)) name.prepend(make("span", "stand-in", gnome("calm")));
  if (score[seat]) {
    const wins = make("span", "wins", symbol("crown"), make("b", "", String(score[seat])));
    name.append(labeled(wins, `${byId("notes").dataset.wins} ${score[seat]}`));
  }
  if (color) {
    (pushes ? name : held).prepend(labeled(make("span", "owns", ball(color.letter)), color.name));
  }
  if (pushes) name.after(labeled(make("span", "pushed", ...chips(pushes.counts)), pushes.label));
  item.classList.toggle("you", seat === you);
  item.classList.toggle("away", isAway);
  item.classList.toggle("out", out);
  item.setAttribute("aria-current", String(seat === current));
  return item;
}
