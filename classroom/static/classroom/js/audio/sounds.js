/** The sound effects: a few notes each, synthesised with Web Audio. */
import { maySound, onPermission } from "./permission.js";

/** A sound's notes are semitones above middle C, each one beat long. A null holds the note before it.
 * @typedef {{ wave: OscillatorType, volume: number, beat: number, notes: (number | null)[] }} Sound */
const SOUNDS = /** @satisfies {Record<string, Sound>} */ ({
  die: { wave: "triangle", volume: 0.12, beat: 0.07, notes: [5, 0, 7, 2, 9] },
  beat: { wave: "sine", volume: 0.15, beat: 0.09, notes: [12] },
  arrival: { wave: "sine", volume: 0.15, beat: 0.08, notes: [12, 19, null] },
  counted: { wave: "sine", volume: 0.2, beat: 0.16, notes: [16, 24, null] },
  prize: { wave: "triangle", volume: 0.18, beat: 0.09, notes: [12, 16, 19, 24, null, null] },
  duel: { wave: "square", volume: 0.04, beat: 0.1, notes: [26, 23, 26, null] },
  knight: {
    wave: "triangle",
    volume: 0.25,
    beat: 0.13,
    notes: [7, 12, 16, 19, null, 16, 19, 24, null, null],
  },
  fanfare: {
    wave: "sawtooth",
    volume: 0.12,
    beat: 0.14,
    notes: [7, 7, 7, 12, null, null, 7, 12, 16, null, 12, 16, 19, null, null, null, null],
  },
  closing_soon: { wave: "sine", volume: 0.1, beat: 0.6, notes: [16, 12, null] },
  closing: { wave: "sine", volume: 0.3, beat: 0.45, notes: [16, 12, 14, 7, null, 7, 14, 16, 12, null, null] },
});
/** A note's start is in seconds, and its pitch in semitones above middle C.
 * @typedef {{ wave: OscillatorType, volume: number, semitones: number, start: number, seconds: number }} Note */
const MIDDLE_C = 261.63;
const SILENT = 0.001; // An exponential ramp cannot reach zero.
const TOO_LATE_MS = 500;

/** @type {AudioContext | undefined} */
let context;
/** @type {Set<OscillatorNode>} */
const sounding = new Set();

const stopAll = () => sounding.forEach((note) => note.stop());

onPermission(() => {
  if (!maySound()) return stopAll();
  if (!("AudioContext" in window)) return;
  context ??= new AudioContext();
  context.onstatechange = () => context?.state === "running" || stopAll();
  if (context.state !== "running") context.resume();
});

/**
 * Plays a sound now or not at all. Suspended audio has a clock that stands still, so whatever was scheduled on
 * it would all sound at once when it wakes.
 * @param {keyof typeof SOUNDS} name
 */
export function playSound(name) {
  const [audio, askedAt] = [context, performance.now()];
  if (!audio || !maySound()) return;
  if (audio.state === "running") return schedule(audio, SOUNDS[name]);
  audio.resume().then(
    () => performance.now() - askedAt < TOO_LATE_MS && maySound() && schedule(audio, SOUNDS[name]),
    () => {}, // An iPad refuses during a call or an alarm. The next tap tries again.
  );
}

/** @param {AudioContext} audio @param {Sound} sound */
function schedule(audio, { wave, volume, beat, notes }) {
  notes.forEach((semitones, index) => {
    if (semitones === null) return;
    let beats = 1;
    while (notes[index + beats] === null) beats++;
    const [start, seconds] = [audio.currentTime + index * beat, (beats + 0.6) * beat];
    soundNote(audio.destination, { wave, volume, semitones, start, seconds });
  });
}

/** Returns the audio context, if it may sound now and its clock is going. */
export const runningAudio = () => (maySound() && context?.state === "running" ? context : undefined);

/** Schedules a note on the audio's clock. @param {AudioNode} output @param {Note} note */
export function soundNote(output, { wave, volume, semitones, start, seconds }) {
  const [note, loudness] = [output.context.createOscillator(), output.context.createGain()];
  note.type = wave;
  note.frequency.value = MIDDLE_C * 2 ** (semitones / 12);
  loudness.gain.value = 0; // It would be 1 until the ramp begins, which clicks if that is between samples.
  loudness.gain.setValueAtTime(SILENT, start);
  loudness.gain.exponentialRampToValueAtTime(volume, start + 0.015);
  loudness.gain.exponentialRampToValueAtTime(volume / 3, start + seconds / 2);
  loudness.gain.exponentialRampToValueAtTime(SILENT, start + seconds);
  note.connect(loudness).connect(output);
  note.onended = () => sounding.delete(note);
  sounding.add(note);
  note.start(start);
  note.stop(start + seconds);
}
