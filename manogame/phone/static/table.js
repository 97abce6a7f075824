// A turn: tap a card, then a ball, then the ball again. Every move is one that the host offered.

import { chips } from "./art.js";
import { drawBoard, holeNamed, onHole } from "./board.js";
import { byId, labeled, shake, write } from "./dom.js";
import { drawHand, onChoice } from "./hand.js";
import { say } from "./speech.js";
import { drawTally } from "./tally.js";

/** @type {Picked} */
const NOTHING = { choice: null, hole: null };

/** @type {Table} */
let table;
let at = -1;
let picked = NOTHING;
/** From a move's sending until the host answers, and while steps are acted out. */
let isBusy = true;
/** @type {(message: object) => boolean} */
let send;

/** @param {typeof send} sender */
export function connectTable(sender) {
  send = sender;
  onChoice(tapChoice);
  onHole(tapHole);
  byId("hint").addEventListener("click", () => isBusy || send({ type: "hint", at }));
  // A held Enter would pick a ball and push it.
  byId("table").addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * @param {Table} next
 * @param {number} position
 * @param {string} notice about who may know the deal
 */
export function drawTable(next, position, notice) {
  const isSameTurn = table?.deal === next.deal && table.played === next.played;
  if (!isSameTurn || table.mine !== next.mine) picked = next.opening ?? NOTHING;
  if (next.mine && !table?.mine && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(150);
  table = next;
  at = position;
  document.title = `${table.heading} · Manó`;
  Object.assign(byId("table").dataset, { at, size: table.size });
  byId("table").classList.toggle("mine", table.mine);
  byId("hint").hidden = !table.mine;
  write(byId("heading"), table.heading);
  byId("heading").classList.toggle("long", table.heading.length > 20);
  write(byId("facts"), table.facts);
  labeled(byId("left"), table.leftLabel).replaceChildren(...chips(table.left));
  write(byId("deal-notice"), notice);
  drawTally(table);
  setBusy(false);
  pick(picked);
}

/** Clears the board of marks, and takes no taps until the next drawing. */
export function freezeTable() {
  setBusy(true);
  drawBoard(table, undefined, null);
}

/** @param {string} why */
export function showRefusal(why) {
  setBusy(false);
  say(why, "worried");
}

/** @param {{at: number, move: string, why: string}} hint */
export function showHint(hint) {
  if (hint.at !== at || isBusy) return;
  pick(wayTo(hint.move));
  say(hint.why, "glad");
}

/**
 * @param {string} move
 * @returns {Picked}
 */
function wayTo(move) {
  for (const [choice, { move: own, offers = {} }] of table.choices.entries()) {
    const hole = Object.keys(offers).find((name) => offers[name].move === move) ?? null;
    if (hole || own === move) return { choice, hole };
  }
  return NOTHING;
}

function chosen() {
  return picked.choice === null ? undefined : table.choices[picked.choice];
}

/** @param {Picked} next */
function pick(next) {
  picked = next;
  const choice = chosen();
  const offer = picked.hole ? choice?.offers?.[picked.hole] : undefined;
  drawBoard(table, choice?.offers, picked.hole);
  drawHand(table, picked.choice);
  if (offer) say(offer.prompt, offer.mood ?? "calm", offer.byColor);
  else say(choice?.prompt ?? table.prompt);
}

/**
 * @param {number} index
 * @param {boolean} isByKey then the focus goes on to the board, as a finger would
 */
function tapChoice(index, isByKey) {
  if (isBusy) return;
  const choice = table.choices[index];
  const aim = picked.hole && choice.tries ? choice.offers?.[picked.hole] : undefined;
  const move = choice.move ?? aim?.move;
  if (move && picked.choice === index) play(move);
  else pick({ choice: index, hole: null });
  const [first] = Object.keys(choice.offers ?? {});
  if (isByKey && first) holeNamed(picked.hole ?? first).focus();
}

/** @param {string} hole */
function tapHole(hole) {
  if (isBusy || !table.mine) return;
  const choice = chosen();
  const offer = choice?.offers?.[hole];
  const refusal = choice?.refusals?.[hole];
  if (offer && picked.hole === hole) {
    play(offer.move);
  } else if (offer) {
    pick({ ...picked, hole });
  } else if (refusal) {
    pick({ ...picked, hole: null });
    say(refusal, "worried");
    shake(holeNamed(hole));
  } else if (!choice) {
    say(byId("hand").dataset.first ?? "");
    for (const card of document.querySelectorAll(".choice")) shake(card);
  }
}

/** @param {string} move */
function play(move) {
  setBusy(send({ type: "move", at, move }));
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  byId("table").classList.toggle("busy", busy);
}
