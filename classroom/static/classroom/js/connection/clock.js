/**
 * Lesson time and the time since the end, extrapolated between the server's readings. They only pace pictures:
 * the server decides.
 */

let reading = { now: 0, running: false };
let readAt = 0;
/** When the session ended, by `performance.now()`. */
let endedAt = Infinity;

/** @param {{ now: number, running: boolean, since_end?: number | null }} latest */
export function setClock(latest) {
  // A reading can only come late, so the earliest end is the truest, and the ceremony never steps back.
  const { since_end: sinceEnd = null } = latest;
  endedAt = sinceEnd === null ? Infinity : Math.min(endedAt, performance.now() - sinceEnd * 1000);

  const isJitter = latest.running && reading.running && Math.abs(latest.now - lessonTime()) < 0.4;
  if (isJitter) return; // Following it would make the figure twitch.
  reading = latest;
  readAt = performance.now();
}

export const lessonTime = () => reading.now + (reading.running ? (performance.now() - readAt) / 1000 : 0);

/** Returns the seconds since the session ended, or 0 before that. */
export const secondsSinceEnd = () => Math.max(0, performance.now() - endedAt) / 1000;

/** @param {number} until */
export const minutesLeft = (until) => Math.max(0, Math.ceil((until - lessonTime()) / 60));
