/** Turns a tune into timed notes: its melody, a bass on the strong beats, and a chord on the weak ones. */
/** @import { Exercise } from "../connection/views.js" */
/** @import { Note } from "./sounds.js" */
/** A tune that is repeated to fill a stretch of some clock. All times are in seconds.
 * @typedef {{ tune: string[], starts: number, ends: number, beat: number }} Piece */
import { times } from "../shared/dom.js";
import { CALL_TUNES, ENDING, FINALE_TUNE } from "./tunes.js";

export const USUAL_BEAT = 0.5;
const BEATS_A_BAR = 4;
/** The notes that a tune can name, and the pitch of each above middle C. */
const LETTERS = "CDEFGABcdefgab";
const SEMITONES = [0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19, 21, 23];
const OCTAVE = 12; // In semitones.
const NOTES_AN_OCTAVE = 7;
const VOLUMES = { melody: 0.07, bass: 0.06, chord: 0.02 };

/** Fits a tune to an exercise: each repeat of the figure takes 1, 2, 4 or 8 beats, so bars begin with one.
 * @param {Exercise} exercise @returns {Piece} */
export function pieceFor({ use, movements, starts, ends, repeats }) {
  const repeat = (ends - starts) / repeats;
  const beats = 2 ** Math.max(0, Math.round(Math.log2(repeat / USUAL_BEAT)));
  // A call always has the same tune, in any language.
  const sum = [...movements.join("")].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  const tune = use === "closing" ? FINALE_TUNE : CALL_TUNES[sum % CALL_TUNES.length];
  return { tune, starts, ends, beat: repeat / beats };
}

/** Lists a piece's notes, timed from its start. @param {Piece} piece @returns {Note[]} */
export function notesOf({ tune, starts, ends, beat }) {
  const bars = Math.ceil(Math.round((ends - starts) / beat) / BEATS_A_BAR);
  const played = [...times(bars - ENDING.length, (bar) => tune[bar % tune.length]), ...ENDING];
  return played.flatMap((bar, index) => {
    const [chord, melody] = bar.split(" ");
    const [root, third, fifth] = [0, 2, 4].map(
      (step) => SEMITONES[(LETTERS.indexOf(chord) + step) % NOTES_AN_OCTAVE],
    );
    const isLast = index === played.length - 1;
    /** @param {keyof typeof VOLUMES} part @param {number} semitones @param {number} at @param {number} beats
     * @returns {Note} */
    const note = (part, semitones, at, beats) => ({
      wave: part === "chord" ? "sine" : "triangle",
      volume: VOLUMES[part] * (isLast ? 0.7 : 1),
      semitones,
      start: (index * BEATS_A_BAR + at) * beat,
      seconds: (beats + 0.3) * beat,
    });
    /** @param {number} at @param {number} beats */
    const harmony = (at, beats) => [third, fifth].map((semitones) => note("chord", semitones, at, beats));
    return [
      ...[...melody.matchAll(/(\w)-*/g)].map((held) =>
        note("melody", SEMITONES[LETTERS.indexOf(held[1])], held.index / 2, held[0].length / 2),
      ),
      ...(isLast
        ? [note("bass", root - OCTAVE, 0, BEATS_A_BAR), ...harmony(0, BEATS_A_BAR)]
        : [
            note("bass", root - OCTAVE, 0, 1),
            ...harmony(1, 0.5),
            note("bass", fifth - OCTAVE, 2, 1),
            ...harmony(3, 0.5),
          ]),
    ];
  });
}
