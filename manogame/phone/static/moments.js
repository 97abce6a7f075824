// Acts out one moment of a step, on the board as it was before that step.

import { ball, card, cardBack, colorCard, gnome } from "./art.js";
import { board, holeAt, holeNamed, placeOf } from "./board.js";
import { animate, byId, make, pause, shake } from "./dom.js";
import { say } from "./speech.js";

const spotlight = byId("spotlight");

/**
 * A last ball is never hurried.
 * @param {Moment} moment
 * @param {boolean} isHurried
 */
export async function actOut(moment, isHurried) {
  const beat = isHurried ? 300 : 600;
  if (moment.act === "reveal") return reveal(moment.card, moment.say, moment.mood);
  say(moment.say, moment.act === "tremble" ? "worried" : "calm");
  switch (moment.act) {
    case "show":
      return showCards(moment.cards, beat);
    case "tremble":
      return tremble(moment.hole, moment.say);
    case "sink":
      return takeBall(moment.hole, { scale: 0.3, filter: "brightness(0)", opacity: 0.4 }, beat);
    case "lift":
      return takeBall(moment.hole, { scale: 1.8, translate: "0 -40%", opacity: 0 }, beat);
    case "rest":
      holeNamed(moment.hole).replaceChildren(ball(moment.ball));
      return pause(beat);
    case "throw":
      return fly(moment, beat);
  }
}

/**
 * @param {Face[]} faces
 * @param {number} beat
 */
async function showCards(faces, beat) {
  const cards = make("div", "shown", ...faces.map(card));
  spotlight.replaceChildren(cards);
  await animate(cards, [{ translate: "0 -60%", rotate: "-12deg", opacity: 0 }, {}], beat / 3);
  await pause(beat);
  spotlight.replaceChildren();
}

/**
 * @param {string} name
 * @param {string} call
 */
async function tremble(name, call) {
  const hole = holeNamed(name);
  const isHigh = hole.offsetTop < board.offsetHeight / 2;
  spotlight.replaceChildren(make("b", `call ${isHigh ? "low" : "high"}`, call));
  hole.classList.add("last");
  for (const duration of [600, 500, 400]) await shake(hole.firstElementChild ?? hole, duration);
  hole.classList.remove("last");
  spotlight.replaceChildren();
}

/**
 * @param {string} name
 * @param {Keyframe} away
 * @param {number} beat
 */
async function takeBall(name, away, beat) {
  const hole = holeNamed(name);
  await animate(hole.firstElementChild ?? hole, [{}, away], beat, "ease-in");
  hole.replaceChildren();
}

/**
 * The card's back is all that shows until it has turned.
 * @param {ColorCard} color
 * @param {string} sentence
 * @param {Mood} mood
 */
async function reveal(color, sentence, mood) {
  const back = cardBack();
  const face = colorCard(color);
  const edgeOn = { transform: "perspective(40em) rotateY(90deg)" };
  spotlight.replaceChildren(make("div", "curtain", back, gnome("worried")));
  await pause(700);
  await animate(back, [{}, edgeOn], 250, "ease-in");
  spotlight.replaceChildren(make("div", "curtain", face, gnome(mood)));
  say(sentence, mood);
  await animate(face, [edgeOn, {}], 250, "ease-out");
  await pause(2200);
  spotlight.replaceChildren();
}

/**
 * The ball hops once on its way. Unless it lands, it then flies off.
 * @param {Throw} thrown
 * @param {number} beat
 */
async function fly(thrown, beat) {
  const size = Number(board.style.getPropertyValue("--size"));
  const [column, row] = thrown.place ?? thrown.aim;
  const [startColumn, startRow] = thrown.leaves ? placeOf(thrown.leaves) : [(size - 1) / 2, size];
  /** @type {(share: number, scale: number) => Keyframe} */
  const onTheWay = (share, scale) => {
    const across = startColumn + (column - startColumn) * share;
    const down = startRow + (row - startRow) * share;
    return { translate: `${across * 100}% ${down * 100}%`, scale };
  };
  const flying = make("span", "flying", ball(thrown.ball));
  const hops = [1.2, 1.9, 1, 1.5, 1].map((scale, hop) => onTheWay(hop / 4, scale));
  if (thrown.leaves) holeNamed(thrown.leaves).replaceChildren();
  flying.style.translate = `${column * 100}% ${row * 100}%`;
  board.append(flying);
  await animate(flying, hops, beat * 1.5, "linear");
  say(thrown.outcome, thrown.lands ? "glad" : "sorry");
  if (thrown.lands) holeAt([column, row])?.replaceChildren(ball(thrown.ball));
  else await animate(flying, [{}, { ...onTheWay(1.5, 1.8), opacity: 0 }], beat, "ease-out");
  flying.remove();
  await pause(beat);
}
