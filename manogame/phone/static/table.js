// A turn: tap a card, then a ball, then the ball again. Every move is one that the host offered.

import { chips } from "./art.js";
import { drawBoard, holeNamed, onHole } from "./board.js";
import { chime } from "./chime.js";
import { byId, fit, labeled, onClick, onHold, shake, write } from "./dom.js";
import { drawHand, onChoice } from "./hand.js";
import { currentWord } from "./screens.js";
import { say, whisper } from "./speech.js";
import { drawTally } from "./tally.js";

/** @type {Picked} */
const NOTHING = { choice: null, hole: null };

/** @type {Table} */
let table;
let at = -1;
let picked = NOTHING;
/** From a move's sending until the host answers, and while steps are acted out. */
let isBusy = true;
/** A hint's reason may give the player's color away, so it shows only while the bulb is held. */
const hint = { reason: "", isAwaited: false, isHeld: false };
/** @type {(message: object) => boolean} */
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
  onClick("insist", () => takesTaps() && play(pickedOffer()?.move));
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
  const isNew = position !== at || table.mine !== next.mine;
  if (isNew && next.mine && (!table?.mine || table.turn !== next.turn)) chime();
  table = next;
  at = position;
  document.title = `${table.heading} · Manó`;
  Object.assign(byId("table").dataset, { at, size: table.size });
  byId("table").classList.toggle("mine", table.mine);
  byId("table").classList.toggle("face-up", table.faceUp);
  hint.isHeld &&= table.mine; // a hidden button is not told of a release
  byId("hint").hidden = !table.mine;
  byId("mute").hidden = !table.mine;
  write(byId("heading"), table.heading);
  fit(byId("heading"));
  write(byId("facts"), table.facts);
  labeled(byId("left"), table.leftLabel).replaceChildren(...chips(table.left));
  write(byId("deal-notice"), notice);
  drawTally(table);
  setBusy(false);
  if (isNew) pick(table.opening ?? NOTHING);
  else drawPicked();
}

/** Clears the board of marks, and takes no taps until the next drawing. */
export function freezeTable() {
  setBusy(true);
  drawBoard(table, undefined, null);
  byId("insist").hidden = true;
}

/** @param {string} why */
export function showRefusal(why) {
  setBusy(false);
  say(why, "worried");
}

/** @param {boolean} isHeld */
function holdBulb(isHeld) {
  hint.isHeld = isHeld;
  if (isHeld && !hint.reason) askForHint();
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

function drawPicked() {
  const choice = chosen();
  const offer = pickedOffer();
  drawBoard(table, choice?.offers, picked.hole);
  drawHand(table, picked.choice);
  byId("insist").hidden = !offer?.guarded;
  const prompt = offer?.prompt ?? choice?.prompt ?? table.prompt;
  const mood = offer?.mood ?? (choice ? "calm" : table.mood);
  if (!hint.reason) say(prompt, mood, offer?.byColor);
  else if (hint.isHeld) say(hint.reason, "glad");
  else say(`${prompt} ${byId("hint").dataset.hold}`, mood, offer?.byColor);
}

/** Not while the bulb is held: its reason then stands where a warning would. */
function takesTaps() {
  return !isBusy && !hint.isHeld && !currentWord();
}

/**
 * @param {number} index
 * @param {boolean} isByKey then the focus goes on to the board, as a finger would
 */
function tapChoice(index, isByKey) {
  if (!takesTaps()) return;
  const choice = table.choices[index];
  const move = choice.move ?? (choice.tries ? pickedOffer()?.move : undefined);
  if (move && picked.choice === index) play(move);
  else pick({ choice: index, hole: null });
  const [first] = Object.keys(choice.offers ?? {});
  if (isByKey && first) holeNamed(picked.hole ?? first).focus();
}

/** @param {string} hole */
function tapHole(hole) {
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
  } else if (offer.guarded) {
    shake(holeNamed(hole));
  } else {
    play(offer.move);
  }
}

/** @param {string | undefined} move */
function play(move) {
  setBusy(send({ type: "move", at, move }));
}

/** @param {boolean} busy */
function setBusy(busy) {
  isBusy = busy;
  byId("table").classList.toggle("busy", busy);
}
