// Finding, making and moving elements. Text only ever goes in as text, never as markup.

import { withNames } from "./names.js";

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * Leaves the same text alone, or a screen reader would read it again.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.replaceChildren(...withNames(text));
}

/**
 * Makes an element's text smaller until it fits.
 * @param {HTMLElement} element
 */
export function fit(element) {
  const spills = () =>
    element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
  element.style.removeProperty("--fit");
  for (let percent = 94; percent > 50 && spills(); percent -= 6) {
    element.style.setProperty("--fit", String(percent / 100));
  }
}

/**
 * Leaves an element alone that is already there, or it would lose the focus.
 * @param {HTMLElement} element
 * @param {string} id of its new parent
 */
export function moveInto(element, id) {
  if (element.parentElement?.id !== id) byId(id).append(element);
}

/**
 * @param {string} id
 * @param {(event: MouseEvent) => unknown} listener
 */
export function onClick(id, listener) {
  byId(id).addEventListener("click", listener);
}

/**
 * Gives a picture the words that a screen reader says for it.
 * @param {HTMLElement} element
 * @param {string} label
 */
export function labeled(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/**
 * With reduced motion it takes as long, so that there is time to read, but nothing moves.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration in milliseconds
 */
export async function animate(element, frames, duration, easing = "ease-in-out") {
  await element.animate(calm.matches ? [] : frames, { duration, easing }).finished;
}

/** @param {number} duration in milliseconds */
export function pause(duration) {
  return animate(document.body, [], duration);
}

/** @param {Element} element */
export function shake(element, duration = 350) {
  const shifts = [0, -9, 9, -7, 7, -4, 4, 0];
  const frames = shifts.map((shift) => ({ translate: `${shift}%` }));
  return animate(element, frames, duration);
}
