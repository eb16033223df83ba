/** Lesson time, extrapolated between the server's readings. It only paces pictures: the server decides. */

let reading = { now: 0, running: false };
let readAt = 0;

/** @param {{ now: number, running: boolean }} latest */
export function setClock(latest) {
  const isJitter = latest.running && reading.running && Math.abs(latest.now - lessonTime()) < 0.4;
  if (isJitter) return; // Following it would make the figure twitch.
  reading = latest;
  readAt = performance.now();
}

export const lessonTime = () => reading.now + (reading.running ? (performance.now() - readAt) / 1000 : 0);

/** @param {number} until */
export const minutesLeft = (until) => Math.max(0, Math.ceil((until - lessonTime()) / 60));
