// Keeps the screen up with the host: it acts out each state's last step, then draws the state.

import { fillBook } from "./book.js";
import { drawEnd, drawLastCode, linger } from "./end.js";
import { actOut } from "./moments.js";
import { drawLobby, drawScore, drawSeating } from "./people.js";
import { refit, show } from "./screens.js";
import { drawTable, freezeTable } from "./table.js";

/** @type {State[]} The first is the one that is being acted out. */
let queue = [];
/** @type {State | null} */
let shown = null;
let isCatchingUp = false;

/** @param {State} state */
export async function follow(state) {
  queue.push(state);
  if (isCatchingUp) return;
  isCatchingUp = true;
  try {
    while (queue.length > 0) await showNext();
  } finally {
    isCatchingUp = false;
  }
}

/** Stops following, so that another screen can stay up. */
export function forget() {
  queue = [];
  shown = null;
}

async function showNext() {
  if (shown?.screen.table?.end && queue[0].game !== shown.game) await linger();
  skipIfBehind();
  const state = queue[0];
  const moments = state ? momentsBefore(state) : [];
  if (moments.length > 0) freezeTable();
  for (const moment of moments) await actOut(moment, queue.length > 1);
  if (state && queue[0] === state) {
    queue.shift();
    shown = state;
    draw(state);
  }
}

/** It never skips past the end of a game. */
function skipIfBehind() {
  const present = queue.filter((state) => state.game === queue[0].game).at(-1);
  const [from, to] = [queue[0]?.screen.table, present?.screen.table];
  if (present && from && to && (to.turn - from.turn >= to.turnsBehind || document.hidden)) {
    queue = queue.slice(queue.indexOf(present));
  }
}

/**
 * None after a reload, a rematch or a skip: then the screen jumps.
 * @param {State} state
 */
function momentsBefore({ game, screen: { table } }) {
  const before = shown?.game === game ? shown?.screen.table : null;
  return table && before?.played === table.played - 1 && !document.hidden ? table.moments : [];
}

/** @param {State} state */
function draw(state) {
  const { table } = state.screen;
  show(table ? (table.end ? "end" : "table") : "lobby");
  fillBook(state);
  drawScore(state);
  drawSeating(state);
  drawLastCode(table?.end ?? null);
  if (!table) drawLobby(state);
  else if (table.end) drawEnd(table, table.end);
  else drawTable(table, state.at, state.notice ?? "");
}

addEventListener("resize", () => {
  if (isCatchingUp) refit();
  else if (shown) draw(shown);
});
