// The cards under the board, and the color card, which shows only while it is held.

import { ball, card, cardBack, colorCard } from "./art.js";
import { byId, make } from "./dom.js";

const buttons = [...document.querySelectorAll("button")].filter((each) => each.matches(".choice"));
const colorButton = byId("color");
const whisper = byId("whisper");

/** @type {Table["own"]} */
let own = null;
let isHeld = false;

/** @param {(index: number, isByKey: boolean) => void} onTap */
export function onChoice(onTap) {
  buttons.forEach((button, index) => {
    button.addEventListener("click", (event) => onTap(index, event.detail === 0));
  });
}

/**
 * @param {Table} table
 * @param {number | null} chosen
 */
export function drawHand(table, chosen) {
  buttons.forEach((button, index) => {
    const choice = table.choices[index];
    button.toggleAttribute("hidden", !choice);
    button.replaceChildren(...(choice ? [card(choice), tries(choice)] : []));
    button.classList.toggle("dull", Boolean(choice?.dull));
    button.setAttribute("aria-pressed", String(index === chosen));
  });
  byId("pile").hidden = table.choices.length > 0 || !table.lastCard;
  byId("last-card").replaceChildren(...(table.lastCard ? [card(table.lastCard)] : []));
  own = table.own;
  drawColor();
}

/** @param {Choice} choice */
function tries({ tries = 0, colors }) {
  return make("span", "tries", ...Array.from({ length: tries }, () => ball(colors[0])));
}

function drawColor() {
  colorButton.hidden = !own;
  if (!own) return;
  const back = cardBack(colorButton.dataset.hold);
  if (own.open) colorButton.replaceChildren(colorCard(own));
  else if (isHeld) colorButton.replaceChildren(back, make("span", "peek", colorCard(own)));
  else colorButton.replaceChildren(back);
}

/** @param {boolean} held */
function hold(held) {
  if (held === isHeld) return;
  isHeld = held;
  drawColor();
}

/** @param {KeyboardEvent} event */
function holdByKey(event) {
  if (event.key === " " || event.key === "Enter") hold(event.type === "keydown");
}

colorButton.addEventListener("pointerdown", () => hold(true));
for (const release of ["pointerup", "pointercancel", "pointerleave", "blur"]) {
  colorButton.addEventListener(release, () => hold(false));
}
document.addEventListener("visibilitychange", () => hold(false));
colorButton.addEventListener("keydown", holdByKey);
colorButton.addEventListener("keyup", holdByKey);
colorButton.addEventListener("contextmenu", (event) => event.preventDefault());
// A screen reader cannot hold, so a press also says the color, with nothing to see.
colorButton.addEventListener("click", () => {
  whisper.textContent = own?.label ?? "";
  setTimeout(() => whisper.replaceChildren(), 2000);
});
