// Which screen is up, and the quiet ones: the lobby and the help.

import { ball, card, gnome, LETTERS } from "./art.js";
import { byId, make, write } from "./dom.js";

const ON_THE_PORCH = ["connecting", "waiting", "entry", "lobby", "replaced"];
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

/** @param {State} state */
export function showLobby({ names, you, notice }) {
  const seats = names.map((name, seat) => {
    const mark = seat === you ? [make("small", "", byId("seats").dataset.you ?? "")] : [];
    return make("li", seat === you ? "you" : "", make("bdi", "", name), ...mark);
  });
  byId("seats").replaceChildren(...seats);
  byId("sit-down").hidden = you !== null;
  write(byId("lobby-notice"), notice ?? "");
  show("lobby");
}

/** @param {State} state */
export function fillHelp({ screen, notice }) {
  const turns = (screen.table?.log ?? []).map((line) => make("li", "", line));
  const lines = screen.help.lines.map((line) => make("p", "", line));
  const rules = screen.help.cards.map((each) => make("li", "", card(each), each.rule));
  write(byId("notice"), notice ?? "");
  byId("past").hidden = turns.length === 0;
  byId("log").replaceChildren(...turns.reverse());
  byId("goal").replaceChildren(...lines);
  byId("card-rules").replaceChildren(...rules);
}
