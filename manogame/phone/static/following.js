// Keeps the screen up with the host: it acts out the steps that are new, then draws the state.

import { showEnd } from "./end.js";
import { actOut } from "./moments.js";
import { fillHelp, show, showLobby } from "./screens.js";
import { drawTable, freezeTable } from "./table.js";

/** @type {State | null} */
let latest = null;
/** @type {State | null} */
let shown = null;
let isCatchingUp = false;

/** @param {State} state */
export async function follow(state) {
  latest = state;
  if (isCatchingUp) return;
  isCatchingUp = true;
  try {
    while (latest && latest !== shown) await catchUp(latest);
  } finally {
    isCatchingUp = false;
  }
}

/** Stops following, so that another screen can stay up. */
export function forget() {
  latest = null;
  shown = null;
}

/** @param {State} state */
async function catchUp(state) {
  const steps = newSteps(shown?.screen.table, state.screen.table);
  if (steps.length > 0) freezeTable();
  for (const moment of steps.flat()) {
    if (moment.act === "show" && moment.by === state.you) continue; // they know their own card
    const isBehind = steps.length > 1 || latest !== state;
    await actOut(moment, isBehind);
  }
  if (!latest) return;
  shown = state;
  draw(state);
}

/**
 * None after a reload, a rematch or a long absence: then the screen jumps to the present.
 * @param {Table | null | undefined} before
 * @param {Table | null} after
 */
function newSteps(before, after) {
  if (!before || !after || before.deal !== after.deal || document.hidden) return [];
  const count = after.played - before.played;
  return count > 0 && count <= after.steps.length ? after.steps.slice(-count) : [];
}

/** @param {State} state */
function draw(state) {
  const { table } = state.screen;
  fillHelp(state);
  if (!table) {
    showLobby(state);
  } else if (table.end) {
    showEnd(table.heading, table.end);
  } else {
    show("table");
    drawTable(table, state.at, state.notice ?? "");
  }
}
