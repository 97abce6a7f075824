// Taps, double taps and holds, for the whole page.

/** A tap this soon after another and this near it is a repeat, in milliseconds and pixels. */
const REPEAT_TIME = 600;
const REPEAT_DISTANCE = 32;
/** How long a button must be down to count as held, in milliseconds. */
const HOLD_TIME = 300;

/** @type {MouseEvent | null} A key's press is a click too, with a `detail` of 0. */
let last = null;
/** @type {Element | null} */
let confirmable = null;

/**
 * Lets the next tap through however soon it comes, if it confirms what this one has picked.
 * @param {Element} picked
 */
export function expectSecondTap(picked) {
  confirmable = picked;
}

/** @param {MouseEvent} tap */
function isRepeat(tap) {
  if (!last || tap.timeStamp - last.timeStamp > REPEAT_TIME) return false;
  const distance = Math.hypot(tap.clientX - last.clientX, tap.clientY - last.clientY);
  return tap.target === last.target || distance < REPEAT_DISTANCE;
}

/**
 * No control hears a repeated tap, whatever has come under the finger since the first.
 * @param {MouseEvent} tap
 */
function dropRepeat(tap) {
  if (isRepeat(tap) && !(confirmable && tap.composedPath().includes(confirmable))) {
    tap.preventDefault();
    tap.stopPropagation();
  }
  last = tap;
  confirmable = null;
}

addEventListener("click", dropRepeat, { capture: true });
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") last = null;
  if (event.key === "Enter" && event.repeat) event.preventDefault();
});

/**
 * Tells when a finger or a key has stayed on a button for a moment, and when it lets go.
 * @param {HTMLElement} button
 * @param {(isHeld: boolean) => void} listener
 */
export function onHold(button, listener) {
  const wait = new Animation(new KeyframeEffect(null, [], HOLD_TIME));
  wait.onfinish = () => wait.playState === "finished" && listener(true);
  const press = () => wait.playState === "idle" && wait.play();
  const release = () => {
    const wasHeld = wait.playState === "finished";
    wait.cancel();
    if (wasHeld) listener(false);
  };
  button.addEventListener("pointerdown", press);
  button.addEventListener("keydown", ({ key }) => [" ", "Enter"].includes(key) && press());
  for (const ending of ["pointerup", "pointercancel", "keyup", "visibilitychange"]) {
    document.addEventListener(ending, release); // a button that is hidden meanwhile hears none
  }
  for (const ending of ["pointerleave", "blur"]) button.addEventListener(ending, release);
  button.addEventListener("contextmenu", (event) => event.preventDefault());
}
