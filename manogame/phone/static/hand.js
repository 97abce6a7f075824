// The cards under the board, and the color card, which shows only while it is held.

import { ball, card, cardBack, colorCard } from "./art.js";
import { byId, make, onClick } from "./dom.js";
import { whisper } from "./speech.js";
import { onHold } from "./taps.js";

const buttons = [...document.querySelectorAll("button")].filter((each) => each.matches(".choice"));
const colorButton = byId("color");

/** @type {Table["own"]} */
let own = null;
let isHeld = false;

/** @param {(index: number, button: Element, isByKey: boolean) => void} onTap */
export function onChoice(onTap) {
  buttons.forEach((button, index) => {
    button.addEventListener("click", (event) => onTap(index, button, event.detail === 0));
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

onHold(colorButton, (held) => {
  isHeld = held;
  drawColor();
});
onClick("color", () => whisper(own?.label ?? ""));
