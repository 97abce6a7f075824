// Which screen is up, and the quiet ones: the lobby and the help.

import { ball, card, gnome, LETTERS } from "./art.js";
import { byId, make, write } from "./dom.js";

const ON_THE_PORCH = ["connecting", "waiting", "closed", "entry", "lobby", "replaced"];
const help = /** @type {HTMLDialogElement} */ (byId("help"));

byId("greeter").append(gnome("glad"));
byId("four-balls").append(...LETTERS.map((letter) => ball(letter)));
for (const button of document.querySelectorAll(".opens-help")) {
  button.addEventListener("click", () => {
    help.showModal();
    help.scrollTop = 0;
  });
}

/** @param {string} screen one on the porch, "table" or "end" */
export function show(screen) {
  if (document.body.dataset.screen === screen) return;
  document.body.dataset.screen = screen;
  for (const id of [...ON_THE_PORCH, "table", "end"]) byId(id).hidden = id !== screen;
  byId("porch").hidden = !ON_THE_PORCH.includes(screen);
  document.title = "Manó";
  help.close();
  scrollTo(0, 0);
}

/**
 * @param {State} state
 * @param {number} seat
 */
function seatInLobby({ names, you, bots, absent }, seat) {
  const marks = { you: seat === you, gnome: bots[seat], away: absent.includes(seat) };
  const mark = Object.entries(marks).find(([_mark, holds]) => holds)?.[0] ?? "";
  const note = make("small", "", byId("seats").dataset[mark] ?? "");
  return make("li", `is-${mark || "other"}`, make("bdi", "", names[seat]), note);
}

/** @param {State} state */
export function showLobby(state) {
  const { names, you, notice, screen } = state;
  byId("seats").replaceChildren(...names.map((_name, seat) => seatInLobby(state, seat)));
  write(byId("lobby-rules"), screen.rules ?? "");
  byId("sit-down").hidden = you !== null;
  write(byId("lobby-notice"), notice ?? "");
  show("lobby");
}

/** @param {State} state */
export function fillHelp({ screen }) {
  const turns = (screen.table?.log ?? []).map((line) => make("li", "", line));
  const lines = screen.help.lines.map((line) => make("p", "", line));
  const rules = screen.help.cards.map((each) => make("li", "", card(each), each.rule));
  byId("past").hidden = turns.length === 0;
  byId("log").replaceChildren(...turns.reverse());
  byId("goal").replaceChildren(...lines);
  byId("card-rules").replaceChildren(...rules);
}
