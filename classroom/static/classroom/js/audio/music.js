/** Plays music in time with a clock. Timers are too rough for that, so notes are scheduled ahead. */
/** @import { Exercise } from "../connection/views.js" */
/** @import { Piece } from "./score.js" */
/** @import { Note } from "./sounds.js" */
import { lessonTime } from "../connection/clock.js";
import { steadyTimeout } from "../shared/timers.js";
import { onPermission } from "./permission.js";
import { notesOf, pieceFor } from "./score.js";
import { runningAudio, soundNote } from "./sounds.js";
import { isSpeaking } from "./voice.js";

const TICK_MS = 150;
const SECONDS_AHEAD = 1.5; // More than the first late timer of a tab that has just been covered.
const MOST_DRIFT = 0.12; // In seconds. Beyond it, the clock was corrected or skipped on.
const UNDER_A_VOICE = 0.4;

/** Returns a function that plays a piece from wherever the clock has got to in it, or with null stops.
 * @param {() => number} clock In seconds. */
export function createPlayer(clock) {
  /** @type {(Piece & { notes: Note[] }) | null} */
  let wanted = null;
  /** On the audio's clock: when the piece began, and up to when its notes have been scheduled.
   * @type {{ origin: number, until: number, output: GainNode } | null} */
  let playing = null;
  let wantedKey = JSON.stringify(null);

  function silence() {
    playing?.output.disconnect();
    playing = null;
  }

  function schedule() {
    const audio = runningAudio();
    if (!wanted || !audio) return silence();
    const now = audio.currentTime;
    const origin = now - (clock() - wanted.starts);
    if (playing && Math.abs(origin - playing.origin) > MOST_DRIFT) silence();
    if (!playing) {
      playing = { origin, until: now - MOST_DRIFT, output: audio.createGain() };
      playing.output.connect(audio.destination);
    }
    const [from, until] = [Math.max(playing.until, now - MOST_DRIFT), now + SECONDS_AHEAD];
    for (const note of wanted.notes) {
      const start = playing.origin + note.start;
      if (start >= Math.max(0, from) && start < until) soundNote(playing.output, { ...note, start });
    }
    playing.until = until;
    playing.output.gain.setTargetAtTime(isSpeaking() ? UNDER_A_VOICE : 1, now, 0.1);
  }
  onPermission(schedule);

  /** @param {Piece} piece */
  function tick(piece) {
    if (piece !== wanted || clock() > piece.ends) return;
    schedule();
    steadyTimeout(() => tick(piece), TICK_MS);
  }

  /** @param {Piece | null} piece */
  return (piece) => {
    if (wantedKey === JSON.stringify(piece)) return;
    wantedKey = JSON.stringify(piece);
    if (wanted && clock() < wanted.ends - wanted.beat) silence(); // But a last chord rings out.
    wanted = piece && { ...piece, notes: notesOf(piece) };
    if (wanted) tick(wanted);
  };
}

const playInLesson = createPlayer(lessonTime);

/** Plays along with a herald's call or the closing, unless the room is a quiet one.
 * @param {Exercise | null | undefined} exercise None stops the music, which a pause must. */
export function accompany(exercise) {
  const hasMusic = exercise && ["call", "closing"].includes(exercise.use) && !exercise.quiet;
  playInLesson(hasMusic ? pieceFor(exercise) : null);
}
