// Balls, cards and the gnome, put together from the drawings in art.svg.

import { labeled, make } from "./dom.js";
import { nameTag } from "./names.js";

/** @type {Letter[]} */
export const LETTERS = ["R", "Y", "G", "B"];

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {Element[]} parts
 */
function picture(className, ...parts) {
  const attributes = { class: className, viewBox: "-50 -50 100 100", "aria-hidden": "true" };
  return shape("svg", attributes, ...parts);
}

/** @param {string} id */
function drawing(id, letter = "", transform = "") {
  return shape("use", { href: `#${id}`, class: letter, transform });
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} scale
 * @param {Element[]} parts
 */
function at(x, y, scale, ...parts) {
  return shape("g", { transform: `translate(${x} ${y}) scale(${scale})` }, ...parts);
}

/** @param {Letter} letter */
function whole(letter) {
  return [drawing("disc", letter), drawing("shine"), drawing(letter, letter, "scale(.46)")];
}

/** @param {Letter[]} pair */
function halves([first, second]) {
  return [
    drawing("half", first),
    drawing("half", second, "rotate(180)"),
    drawing("shine"),
    at(-23, 0, 0.32, drawing(first, first)),
    at(23, 0, 0.32, drawing(second, second)),
  ];
}

function quarters() {
  const turns = [0, 90, 270, 180];
  const symbols = LETTERS.map((letter, index) =>
    at(index % 2 ? 20 : -20, index < 2 ? -20 : 20, 0.25, drawing(letter, letter)),
  );
  return [
    ...LETTERS.map((letter, index) => drawing("quarter", letter, `rotate(${turns[index]})`)),
    drawing("shine"),
    ...symbols,
  ];
}

/** @type {Record<string, (colors: Letter[]) => Element[]>} */
const PICTURES = {
  either: (pair) => [at(0, 0, 0.9, ...halves(pair))],
  side: ([first, second]) => [at(-26, 0, 0.5, ...whole(first)), at(26, 0, 0.5, ...whole(second))],
  diagonal: ([first, second]) => [
    at(-21, 21, 0.54, ...whole(first)),
    at(21, -21, 0.54, ...whole(second)),
  ],
  joker: () => [at(0, 0, 0.9, ...quarters())],
  bounce: () => [drawing("path"), at(22, -22, 0.54, ...quarters())],
  lonely: () => [
    at(0, 0, 0.5, ...quarters()),
    ...[-39, 39].map((x) => at(x, 0, 0.21, drawing("pit"))),
    ...[-39, 39].map((y) => at(0, y, 0.21, drawing("pit"))),
  ],
  swap: () => [drawing("turning")],
  aim: ([letter]) => [drawing("path"), at(22, -22, 0.54, ...whole(letter))],
  push: ([letter]) => [
    at(-27, 24, 0.46, ...whole(letter)),
    at(24, 24, 0.48, ...quarters()),
    at(24, 0, 1, drawing("arrow")),
  ],
  stay: ([letter]) => [at(0, 4, 0.8, drawing("pit")), at(0, 0, 0.7, ...whole(letter))],
};

/** @param {Letter} letter */
export function ball(letter, wearsHat = false) {
  return picture("ball", ...whole(letter), ...(wearsHat ? [drawing("hat")] : []));
}

/** @param {string} id a color's letter, or another drawing of one color */
export function symbol(id) {
  return picture(`symbol ${id}`, drawing(id));
}

/**
 * @param {Mood} mood
 * @param {Letter} [wears] the color of his clothes, which then show its symbol too
 */
export function gnome(mood, wears) {
  const badge = wears ? [at(0, -27, 0.15, drawing(wears, wears))] : [];
  return picture(`gnome ${mood} ${wears ?? ""}`, drawing("gnome"), drawing(mood), ...badge);
}

/** @param {Face} face */
export function card(face) {
  const art = picture("", ...PICTURES[face.picture](face.colors));
  return labeled(make("span", `card ${face.picture}`, art, make("b", "", face.name)), face.label);
}

/** @param {ColorCard} color */
export function colorCard({ letter, name, owner }) {
  const parts = [ball(letter), make("span", "", name), make("b", "", owner ? nameTag(owner) : "")];
  return make("span", `card color-card ${letter}`, ...parts);
}

export function cardBack(caption = "") {
  return make("span", "card back", symbol("question"), make("b", "", caption));
}

/**
 * A number for each color, on that color.
 * @param {number[]} numbers
 */
export function chips(numbers) {
  return LETTERS.map((letter, index) => {
    const className = `chip ${letter} ${numbers[index] ? "" : "none"}`;
    return make("span", className, symbol(letter), make("b", "", String(numbers[index])));
  });
}
