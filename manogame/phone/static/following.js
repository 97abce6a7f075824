// Keeps the screen up with the host: it acts out each state's last step, then draws the state.

import { fillBook } from "./book.js";
import { drawCode, drawEnd, offerNext, screensAhead } from "./end.js";
import { actOut } from "./moments.js";
import { drawLobby, drawPlayers, drawScore, drawSeating } from "./people.js";
import { isUp, refit, show } from "./screens.js";
import { drawTable, freezeTable } from "./table.js";

/** A page that is so many turns behind skips to the present. */
const TURNS_BEHIND = 2;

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
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

async function showNext() {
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
  if (present && from && to && (to.turn - from.turn >= TURNS_BEHIND || document.hidden)) {
    queue = queue.slice(queue.indexOf(present));
  }
}

/**
 * None after a reload, a rematch or a skip: then the screen jumps.
 * @param {State} state
 */
function momentsBefore({ game, screen: { table } }) {
  const before = isUp("table") && shown?.game === game ? shown?.screen.table : null;
  return table && before?.played === table.played - 1 && !document.hidden ? table.moments : [];
}

/** @param {State} state */
function draw(state) {
  const { table, result } = state.screen;
  const [screen] = screensAhead(state);
  show(screen);
  offerNext(state, redraw);
  fillBook(state);
  drawScore(state);
  drawSeating(state);
  drawCode(result?.code ?? "");
  if (!table) {
    drawLobby(state);
  } else if (result && screen !== "table") {
    drawEnd(result, screen === "finale" ? result.finale : null);
  } else {
    drawPlayers(state, table);
    drawTable(table, state.at, state.notice ?? "");
  }
}

function redraw() {
  if (isCatchingUp) refit();
  else if (shown) draw(shown);
}

addEventListener("resize", redraw);
