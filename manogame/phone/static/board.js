// The board: a button for each hole. They outlast every move, so that the focus stays put.

import { ball, symbol } from "./art.js";
import { byId, make } from "./dom.js";

/** @type {Record<string, Spot>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const board = byId("board");
/** @type {HTMLButtonElement[]} */
let buttons = [];
let size = 0;

/** @param {(hole: string) => void} onTap */
export function onHole(onTap) {
  board.addEventListener("click", (event) => {
    const button = buttons.find((each) => event.composedPath().includes(each));
    if (button) onTap(button.name);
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

/**
 * @param {Table} table
 * @param {Record<string, Offer> | undefined} offers what the chosen card can do, if one is chosen
 * @param {string | null} picked
 */
export function drawBoard(table, offers, picked) {
  if (table.size !== size) build(table);
  const falls = (picked && offers?.[picked]?.falls) || [];
  const isAiming = Object.values(offers ?? {}).some((offer) => offer.falls);
  table.holes.forEach((hole, index) => {
    const button = buttons[index];
    const offer = offers?.[hole.name];
    const chance = offer?.chance === undefined ? "" : `${offer.chance}%`;
    button.replaceChildren(...contents(hole, offer, hole.name === picked));
    button.classList.toggle("offered", Boolean(offer));
    button.classList.toggle("dim", Boolean(offers) && !offer && !isAiming && !hole.ringed);
    button.classList.toggle("ringed", hole.ringed);
    button.classList.toggle("may-fall", falls.includes(hole.name));
    button.setAttribute("aria-label", `${hole.label} ${chance}`.trim());
    button.setAttribute("aria-disabled", String(!offer));
    button.setAttribute("aria-pressed", String(hole.name === picked));
  });
  const first = picked ?? Object.keys(offers ?? {})[0];
  if (first && !board.contains(document.activeElement)) makeTabStop(holeNamed(first));
}

/**
 * Of the holes that can be aimed at, only the picked one has a number.
 * @param {Hole} hole
 * @param {Offer | undefined} offer
 * @param {boolean} isPicked
 */
function contents(hole, offer, isPicked) {
  if (offer?.dots !== undefined) {
    const dots = Array.from({ length: offer.dots }, () => make("i", ""));
    const marks = isPicked && offer.chance !== undefined ? [`${offer.chance}%`] : dots;
    return [make("span", "chance", ...marks), ...(isPicked ? [symbol("target")] : [])];
  }
  if (hole.ball) return [...(hole.rival ? [symbol("sights")] : []), ball(hole.ball, hole.hat)];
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
