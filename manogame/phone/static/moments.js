// Acts out one moment of a step, on the board as it was before that step.

import { ball, card, cardBack, colorCard, gnome } from "./art.js";
import { board, holeAt, holeNamed, isInTopHalf, spotOf } from "./board.js";
import { animate, byId, make, pause, shake } from "./dom.js";
import { withNames } from "./names.js";
import { say } from "./speech.js";

const spotlight = byId("spotlight");
const EDGE_ON = { transform: "perspective(40em) rotateY(90deg)" };

/**
 * A last ball is never hurried.
 * @param {Moment} moment
 * @param {boolean} isHurried
 */
export async function actOut(moment, isHurried) {
  if (moment.seconds === 0) return;
  const isSolemn = ["call", "turn", "reveal"].includes(moment.act);
  if (moment.say) say(moment.say, moment.mood);
  await act(moment, moment.seconds * (isHurried && !isSolemn ? 500 : 1000));
  spotlight.replaceChildren();
}

/**
 * @param {Moment} moment
 * @param {number} time in milliseconds
 */
function act(moment, time) {
  switch (moment.act) {
    case "card":
    case "swap":
      return showCards(moment.cards, time);
    case "point":
      return mark(moment.hole, "pointed", () => pause(time));
    case "call":
      return call(moment.hole, moment.banner, time);
    case "sink":
      return takeBall(moment.hole, { scale: 0.3, filter: "brightness(0)", opacity: 0.4 }, time);
    case "lift":
      return takeBall(moment.hole, { scale: 1.8, translate: "0 -40%", opacity: 0 }, time);
    case "rest":
      holeNamed(moment.hole).replaceChildren(ball(moment.ball));
      return pause(time);
    case "throw":
      return fly(moment, time);
    case "fall":
      return fall(moment, time);
    case "turn":
      return turnCard(time);
    case "reveal":
      return reveal(moment.card, moment.mood, moment.banner, time);
  }
}

/**
 * @param {Face[]} faces
 * @param {number} time
 */
async function showCards(faces, time) {
  const cards = make("div", "shown", ...faces.map(card));
  spotlight.replaceChildren(cards);
  await animate(cards, [{ translate: "0 -60%", rotate: "-12deg", opacity: 0 }, {}], time / 4);
  await pause((time * 3) / 4);
}

/**
 * @param {string} name
 * @param {string} className
 * @param {(hole: HTMLElement) => Promise<void>} meanwhile
 */
async function mark(name, className, meanwhile) {
  const hole = holeNamed(name);
  hole.classList.add(className);
  await meanwhile(hole);
  hole.classList.remove(className);
}

/**
 * @param {string} name
 * @param {string} banner
 * @param {number} time
 */
function call(name, banner, time) {
  return mark(name, "last", async (hole) => {
    spotlight.replaceChildren(make("b", `call ${isInTopHalf(name) ? "low" : "high"}`, banner));
    for (const share of [0.4, 0.35, 0.25]) await shake(hole.lastElementChild ?? hole, time * share);
  });
}

/**
 * @param {string} name
 * @param {Keyframe} away
 * @param {number} time
 */
async function takeBall(name, away, time) {
  const hole = holeNamed(name);
  await animate(hole.lastElementChild ?? hole, [{}, away], time * 0.6, "ease-in");
  hole.replaceChildren();
  await pause(time * 0.4);
}

/** @param {number} time */
async function turnCard(time) {
  const back = cardBack();
  spotlight.replaceChildren(make("div", "curtain", back, gnome("worried")));
  await animate(back, [{}, { transform: "none", offset: 0.7 }, EDGE_ON], time, "linear");
}

/**
 * @param {ColorCard} color
 * @param {Mood} mood
 * @param {string} banner
 * @param {number} time
 */
async function reveal(color, mood, banner, time) {
  const face = colorCard(color);
  const curtain = make("div", "curtain", face, gnome(mood));
  spotlight.replaceChildren(curtain, make("b", "call", ...withNames(banner)));
  await animate(face, [EDGE_ON, { transform: "none", offset: 0.07 }, {}], time, "linear");
}

/**
 * The ball hops once on its way.
 * @param {Throw} thrown
 * @param {number} time
 */
function fly(thrown, time) {
  if (thrown.leaves) holeNamed(thrown.leaves).replaceChildren();
  const hops = [1.2, 1.9, 1, 1.5, 1].map((scale, hop) => ({ ...onTheWay(thrown, hop / 4), scale }));
  return showFlying(thrown, hops, time);
}

/**
 * Unless it lands, the ball flies on.
 * @param {Throw} thrown
 * @param {number} time
 */
function fall(thrown, time) {
  const away = { ...onTheWay(thrown, 1.5), scale: 1.8, opacity: 0 };
  if (!thrown.lands) return showFlying(thrown, [{}, away], time);
  holeAt(thrown.spot)?.replaceChildren(ball(thrown.ball));
  return pause(time);
}

/**
 * @param {Throw} thrown
 * @param {Keyframe[]} frames
 * @param {number} time
 */
async function showFlying(thrown, frames, time) {
  const flying = make("span", "flying", ball(thrown.ball));
  flying.style.translate = onTheWay(thrown, 1).translate;
  board.append(flying);
  await animate(flying, frames, time, "linear");
  flying.remove();
}

/**
 * @param {Throw} thrown
 * @param {number} share of the way from the hand, or the last landing, to where it comes down
 */
function onTheWay({ leaves, spot }, share) {
  const size = Number(board.style.getPropertyValue("--size"));
  const start = leaves ? spotOf(leaves) : [(size - 1) / 2, size];
  const [across, down] = start.map((from, axis) => from + (spot[axis] - from) * share);
  return { translate: `${across * 100}% ${down * 100}%` };
}
