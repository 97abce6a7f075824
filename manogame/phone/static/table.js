// A turn: tap a card, then a ball, then the ball again. Every move is one that the host offered.

import { chips } from "./art.js";
import { drawBoard, holeNamed, onHole } from "./board.js";
import { chime } from "./chime.js";
import { byId, fit, labeled, onClick, pause, shake, write } from "./dom.js";
import { connectGuess, drawGuess } from "./guess.js";
import { drawHand, onChoice } from "./hand.js";
import { currentWord } from "./screens.js";
import { dressGnome, say, whisper } from "./speech.js";
import { expectSecondTap, onHold } from "./taps.js";

/** After so many milliseconds with no answer, the gnome says that the move is on its way. */
const SLOW_ANSWER = 300;
/** @type {Picked} */
const NOTHING = { choice: null, hole: null };

/** @type {Table} */
let table;
let at = -1;
let picked = NOTHING;
/** @type {GuestRequest | null} The move that the host has not answered yet. */
let sent = null;
/** From a move's sending until the host answers, and while steps are acted out. */
let isBusy = true;
/** A hint's reason may give the player's color away, so it shows only while the bulb is held. */
const hint = { reason: "", isAwaited: false, isHeld: false };
/** @type {(message: GuestRequest) => boolean} */
let send;

/** @param {typeof send} sender */
export function connectTable(sender) {
  send = sender;
  onChoice(tapChoice);
  onHole(tapHole);
  onHold(byId("hint"), holdBulb);
  // A screen reader's press is a click with no finger.
  onClick("hint", ({ detail }) => {
    if (!hint.reason && !hint.isAwaited) askForHint();
    else if (detail === 0) whisper(hint.reason);
  });
  /** @param {Guess} [guess] */
  const confirm = (guess) => takesTaps() && play(pickedOffer()?.move, guess);
  onClick("insist", () => confirm());
  connectGuess(confirm, () => pick({ ...picked, hole: null }));
}

/**
 * @param {Table} next
 * @param {number} position
 * @param {string} notice about who may know the deal
 */
export function drawTable(next, position, notice) {
  const isNew = position !== at || table.mine !== next.mine;
  if (isNew && next.mine && (!table?.mine || table.turn !== next.turn)) chime();
  table = next;
  at = position;
  document.title = `${table.heading} · Manó`;
  Object.assign(byId("table").dataset, { at, size: table.size });
  byId("table").classList.toggle("mine", table.mine);
  byId("table").classList.toggle("face-up", table.faceUp);
  byId("hint").hidden = !table.mine;
  byId("mute").hidden = !table.mine;
  write(byId("heading"), table.heading);
  fit(byId("heading"));
  labeled(byId("left"), table.leftLabel).replaceChildren(...chips(table.left));
  write(byId("deal-notice"), notice);
  dressGnome(table.faceUp ? table.players[table.current ?? 0].color?.letter : undefined);
  if (isNew) sent = null;
  setBusy(Boolean(sent));
  if (isNew) pickChoice(table.opening);
  else if (!sent) drawPicked();
}

/** Clears the board of marks, and takes no taps until the next drawing. */
export function freezeTable() {
  sent = null;
  setBusy(true);
  drawBoard(table, undefined, null);
  drawGuess(undefined, null);
  byId("insist").hidden = true;
}

/** @param {string} why */
export function showRefusal(why) {
  sent = null;
  setBusy(false);
  say(why, "worried");
}

/**
 * Sends a move again that was lost with the connection.
 * @param {number} position the host's, on a new connection
 */
export function resendMove(position) {
  if (sent && position === at) send(sent);
}

/** @param {boolean} isHeld */
function holdBulb(isHeld) {
  hint.isHeld = isHeld;
  if (isHeld && !hint.reason && !hint.isAwaited) askForHint();
  else if (!isBusy) drawPicked();
}

function askForHint() {
  if (!isBusy) hint.isAwaited = send({ type: "hint", at });
}

/**
 * A hint that comes after a tap is dropped, or the next tap could push a ball with no warning.
 * @param {{at: number, move: string, why: string}} advice
 */
export function showHint(advice) {
  if (advice.at !== at || !hint.isAwaited || isBusy) return;
  pick(wayTo(advice.move), advice.why);
  if (!hint.isHeld) whisper(advice.why);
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

function pickedOffer() {
  return picked.hole ? chosen()?.offers?.[picked.hole] : undefined;
}

/**
 * @param {Picked} next
 * @param {string} reason if a hint has picked it
 */
function pick(next, reason = "") {
  picked = next;
  Object.assign(hint, { reason, isAwaited: false });
  drawPicked();
}

/** @param {number | null} choice */
function pickChoice(choice) {
  pick({ choice, hole: choice === null ? null : (table.choices[choice].start ?? null) });
}

function drawPicked() {
  const choice = chosen();
  const offer = pickedOffer();
  drawBoard(table, choice?.offers, picked.hole);
  drawHand(table, picked.choice);
  drawGuess(offer?.rivals, picked.hole);
  byId("insist").hidden = !offer?.guarded;
  const prompt = offer?.prompt ?? choice?.prompt ?? table.prompt;
  const mood = offer?.mood ?? (choice ? "calm" : table.mood);
  if (!hint.reason) say(prompt, mood);
  else if (hint.isHeld) say(hint.reason, "glad");
  else say(`${prompt} ${byId("hint").dataset.hold}`, mood);
}

/** Not while the bulb is held: its reason then stands where a warning would. */
function takesTaps() {
  return !isBusy && !hint.isHeld && !currentWord();
}

/**
 * @param {number} index
 * @param {Element} button
 * @param {boolean} isByKey then the focus goes on to the board, as a finger would
 */
function tapChoice(index, button, isByKey) {
  if (!takesTaps()) return;
  const choice = table.choices[index];
  const move = choice.move ?? (choice.tries ? pickedOffer()?.move : undefined);
  if (move && picked.choice === index) return play(move);
  pickChoice(index);
  if (choice.move) expectSecondTap(button);
  const [first] = Object.keys(choice.offers ?? {});
  if (isByKey && first) holeNamed(picked.hole ?? first).focus();
}

/**
 * @param {string} hole
 * @param {boolean} isByKey
 */
function tapHole(hole, isByKey) {
  if (!takesTaps()) return;
  const choice = chosen();
  const offer = choice?.offers?.[hole];
  if (!offer) {
    pick({ ...picked, hole: null });
    say(
      choice?.refusals?.[hole] ?? (table.mine && choice ? choice.prompt : table.refusal),
      "worried",
    );
    const shaken = table.mine && !choice ? document.querySelectorAll(".choice") : [holeNamed(hole)];
    for (const element of shaken) shake(element);
  } else if (picked.hole !== hole) {
    pick({ ...picked, hole });
    if (!offer.mood && !offer.isLast) expectSecondTap(holeNamed(hole)); // a warning must be seen
    if (offer.rivals && isByKey) byId("no-guess").focus();
  } else if (offer.rivals || offer.guarded) {
    shake(offer.rivals ? byId("guess") : holeNamed(hole));
  } else {
    play(offer.move);
  }
}

/**
 * @param {string | undefined} move
 * @param {Guess} [guess]
 */
async function play(move, guess) {
  const message = { type: "move", at, move, guess };
  sent = message;
  send(message);
  setBusy(true);
  await pause(SLOW_ANSWER);
  if (sent === message) say(byId("prompt").dataset.sending ?? "");
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  byId("table").classList.toggle("busy", busy);
}
