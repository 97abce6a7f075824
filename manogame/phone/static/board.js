// The board: a button for each hole. They outlast every move, so that the focus stays put.

import { ball, symbol } from "./art.js";
import { byId, make } from "./dom.js";

/** @type {Record<string, Spot>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const board = byId("board");
/** @type {HTMLButtonElement[]} */
let buttons = [];
let size = 0;

/** @param {(hole: string, isByKey: boolean) => void} onTap */
export function onHole(onTap) {
  board.addEventListener("click", (event) => {
    const button = buttons.find((each) => event.composedPath().includes(each));
    if (button) onTap(button.name, event.detail === 0);
  });
}

board.addEventListener("keydown", (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow) return;
  event.preventDefault();
  const [column, row] = spotOf(/** @type {HTMLButtonElement} */ (event.target).name);
  const next = holeAt([column + arrow[0], row + arrow[1]]);
  next?.focus();
});
board.addEventListener("focusin", (event) => {
  makeTabStop(/** @type {HTMLButtonElement} */ (event.target));
});

/** @param {string} name */
export function holeNamed(name) {
  return buttons[buttons.findIndex((button) => button.name === name)];
}

/** @param {Spot} spot */
export function holeAt([column, row]) {
  return column >= 0 && column < size ? buttons[row * size + column] : undefined;
}

/**
 * @param {string} name
 * @returns {Spot}
 */
export function spotOf(name) {
  const index = buttons.indexOf(holeNamed(name));
  return [index % size, Math.floor(index / size)];
}

/** @param {string} name */
export function isInTopHalf(name) {
  return spotOf(name)[1] < size / 2;
}

/**
 * The bright balls are those that the chosen card can take, or that the aimed throw could reach.
 * @param {Table} table
 * @param {Record<string, Offer> | undefined} offers what the chosen card can do, if one is chosen
 * @param {string | null} picked
 */
export function drawBoard(table, offers, picked) {
  if (table.size !== size) build(table);
  const offer = picked ? offers?.[picked] : undefined;
  const bright = offer?.reach ?? Object.keys(offers ?? {});
  const hatted = table.faceUp ? table.own?.letter : null;
  table.holes.forEach((hole, index) => {
    const [button, isPicked] = [buttons[index], hole.name === picked];
    const chance = isPicked && offer?.reach ? `${offer.chance}%` : "";
    const target = [make("span", "chance", chance), symbol("target")];
    button.replaceChildren(...(chance ? target : contents(hole, hole.ball === hatted)));
    button.classList.toggle("bright", bright.includes(hole.name));
    button.classList.toggle("dim", Boolean(offers) && !bright.includes(hole.name) && !hole.landed);
    button.classList.toggle("landed", hole.landed);
    button.classList.toggle("alarming", isPicked && Boolean(offer?.isLast));
    button.setAttribute("aria-label", `${hole.label} ${chance}`.trim());
    button.setAttribute("aria-disabled", String(!offers?.[hole.name]));
    button.setAttribute("aria-pressed", String(isPicked));
  });
  const first = picked ?? Object.keys(offers ?? {})[0];
  if (first && !board.contains(document.activeElement)) makeTabStop(holeNamed(first));
}

/**
 * @param {Hole} hole
 * @param {boolean} wearsHat
 */
function contents(hole, wearsHat) {
  if (hole.ball) return [...(hole.rival ? [symbol("sights")] : []), ball(hole.ball, wearsHat)];
  return hole.ghost ? [make("span", `ghost ${hole.ghost}`, symbol(hole.ghost))] : [];
}

/** @param {Table} table */
function build(table) {
  size = table.size;
  buttons = table.holes.map(({ name }, index) => {
    const button = make("button", "hole");
    button.name = name;
    if (index < size) button.dataset.column = name[0];
    if (index % size === 0) button.dataset.row = name[1];
    return button;
  });
  board.style.setProperty("--size", String(size));
  board.replaceChildren(...buttons);
  makeTabStop(buttons[0]);
}

/** @param {HTMLButtonElement} stop */
function makeTabStop(stop) {
  for (const button of buttons) button.tabIndex = button === stop ? 0 : -1;
}
