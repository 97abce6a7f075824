// The call to one's turn: two notes, and a buzz where a phone can. One tap mutes both for good.

import { byId, onClick } from "./dom.js";
import { recall, remember } from "./memory.js";

const NOTES = [784, 1047]; // hertz
const NOTE_GAP = 0.14; // seconds
const RING = 0.5;

/** @type {AudioContext | null} A browser allows sound only after a tap. */
let audio = null;

const isMuted = () => recall("muted") === "yes";
const drawBell = () => byId("mute").setAttribute("aria-pressed", String(isMuted()));

export function chime() {
  if (isMuted() || !audio) return;
  navigator.vibrate?.(150);
  if (audio.state !== "running") return; // or it would ring late, at the next tap
  for (const [index, frequency] of NOTES.entries()) {
    const start = audio.currentTime + index * NOTE_GAP;
    const note = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + RING);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING);
  }
}

document.addEventListener("click", () => {
  if (isMuted() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // a phone with no sound plays on in silence
});
onClick("mute", () => {
  remember("muted", isMuted() ? "" : "yes");
  drawBell();
});
drawBell();
