// The end of a game and the evening's finale. A phone shows each once, even if it was locked.

import { ball, colorCard, gnome, LETTERS, symbol } from "./art.js";
import { byId, fit, make, moveInto, onClick, write } from "./dom.js";
import { recall, remember, SEEN } from "./memory.js";
import { nameTag, shortenNames, withNames } from "./names.js";

const FLAKES = 24;
/** How long a screen stays in sight once another is waiting behind it, in milliseconds. */
const END_TIME = 8000;
const FINALE_TIME = 25000;
const copy = byId("copy");
const sharing = byId("sharing");
const goOn = byId("go-on");
const countdown = new Animation();

let celebrated = "";

// The clipboard API is missing on a plain HTTP page.
onClick("copy", () => {
  getSelection()?.selectAllChildren(byId("code"));
  if (document.execCommand("copy")) write(copy, copy.dataset.after ?? "");
});
document.addEventListener("visibilitychange", () => countdown.cancel());

/**
 * The screens that this phone has yet to show, in order. The last of them stays up.
 * @param {State} state
 */
export function screensAhead({ screen: { table, result } }) {
  /** @type {("lobby" | "end" | "finale" | "table")[]} */
  const screens = table ? [] : ["lobby"];
  const isPlaying = table && table.current !== null;
  if (table && result) screens.push("end");
  if (table && result?.finale) screens.push("finale");
  if (isPlaying) screens.push("table");
  // Someone who arrives during a game has missed nothing.
  if (!recall(SEEN)) remember(SEEN, `${result?.game} ${isPlaying ? "table" : "end"}`);
  const reached = screens.findIndex((each) => recall(SEEN) === `${result?.game} ${each}`);
  return screens.slice(Math.max(reached, 0));
}

/**
 * Offers the way to the next screen, if there is one. It is taken unasked after some time.
 * @param {State} state
 * @param {() => void} redraw
 */
export function offerNext(state, redraw) {
  const [screen, next] = screensAhead(state);
  const advance = () => {
    countdown.cancel();
    remember(SEEN, `${state.screen.result?.game} ${next}`);
    redraw();
  };
  goOn.hidden = !next;
  if (!next) return countdown.cancel();
  write(goOn, goOn.dataset[next] ?? "");
  goOn.onclick = advance;
  countdown.onfinish = advance;
  countdown.effect = new KeyframeEffect(null, [], screen === "end" ? END_TIME : FINALE_TIME);
  if (!document.hidden) countdown.play();
}

/**
 * @param {Result} result
 * @param {Finale | null} finale to draw in place of the game's end
 */
export function drawEnd(result, finale) {
  const rows = (finale?.rows ?? []).map(([winner, line]) =>
    make("li", "", make("b", "", nameTag(winner)), make("span", "", ...withNames(line))),
  );
  const awards = (finale?.awards ?? []).map((award) => make("li", "", ...withNames(award)));
  const screen = byId("end");
  screen.className = finale ? "Y" : result.color;
  write(byId("winner"), (finale ?? result).heading);
  write(byId("closing"), finale ? "" : result.closing);
  write(byId("champion"), result.champion);
  byId("owners").replaceChildren(...(finale ? [] : result.cards.map(colorCard)));
  byId("end-score").hidden = Boolean(result.finale);
  byId("games").replaceChildren(...rows);
  byId("awards").replaceChildren(...awards);
  if (celebrated !== `${result.game} ${Boolean(finale)}`) {
    celebrated = `${result.game} ${Boolean(finale)}`;
    celebrate(finale ? symbol("crown") : ball(result.color, true));
  }
  fit(screen);
  shortenNames(byId("owners"));
}

/** @param {Element} prize */
function celebrate(prize) {
  byId("podium").replaceChildren(gnome("glad"), prize);
  byId("confetti").replaceChildren(...Array.from({ length: FLAKES }, (_, index) => flake(index)));
  sharing.removeAttribute("open");
  byId("winner").focus();
}

/**
 * The last game's code is on the end screen, and otherwise in the book.
 * @param {string} code
 */
export function drawCode(code) {
  if (byId("code").textContent !== code) write(copy, copy.dataset.before ?? "");
  write(byId("code"), code);
  sharing.hidden = !code;
  moveInto(sharing, document.body.dataset.screen === "end" ? "end-sharing" : "help-sharing");
}

/** @param {number} index */
function flake(index) {
  const letter = LETTERS[index % LETTERS.length];
  const element = make("span", letter, symbol(letter));
  element.style.left = `${(index * 100) / FLAKES}%`;
  element.style.animationDelay = `${Math.random() * 2.5}s`;
  return element;
}
