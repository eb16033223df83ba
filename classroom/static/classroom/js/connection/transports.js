/** The two transports, WebSocket and HTTP polling. Both deliver whole views. */
/** @import { View } from "./views.js" */
/**
 * @typedef {{ id?: number, view?: View, clock?: View["clock"], refused?: string, message?: string }} Answer
 */

const GONE = 4404;
const TIMEOUT_MS = 2500;

/** Returns `old` with a patch from classroom/realtime/patches.py applied.
 * @param {any} old @param {any} patch @returns {any} */
function patched(old, patch) {
  if (Array.isArray(patch)) return patch[0];
  const next = Array.isArray(old) ? [...old] : { ...old };
  for (const key of Object.keys(patch)) next[key] = patched(old[key], patch[key]);
  return next;
}

/** Opens a WebSocket and passes on each answer, with its patch applied to make a whole view.
 * @param {string} path @param {(answer: Answer) => void} onAnswer @param {() => void} onClosed */
export function openSocket(path, onAnswer, onClosed) {
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {View | undefined} */
  let view;
  let [patches, receivedAt] = [0, performance.now()];

  function close() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    onClosed();
  }

  try {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    socket.onclose = ({ code }) => (code === GONE ? onAnswer({ refused: "gone" }) : close());
    socket.onmessage = ({ data }) => {
      const { patch, number, ...answer } = JSON.parse(data);
      receivedAt = performance.now();
      if (!patch) return onAnswer(answer);
      if (number !== ++patches) return close(); // A patch was missed, so this one would not fit.
      view = patched(view, patch);
      onAnswer({ ...answer, view });
    };
  } catch {
    setTimeout(close); // A school's policy can forbid sockets outright.
  }

  return {
    close,
    isLive: () => view !== undefined,
    silence: () => performance.now() - receivedAt,
    /** @param {string} text */
    send: (text) => socket?.readyState === WebSocket.OPEN && socket.send(text),
  };
}

/**
 * Sends one message to the polling URL that matches a socket's path.
 * @param {string} socketPath @param {string} body @param {number} shown The version on screen.
 * @returns {Promise<Answer | null>} Null if the server could not be reached.
 */
export async function post(socketPath, body, shown) {
  const url = new URL(socketPath.replace("/socket/", "/poll/"), location.href);
  url.searchParams.set("shown", String(shown));
  const headers = { "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1] ?? "" };
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url.href, { method: "POST", body, headers, signal: controller.signal });
    // Accept only JSON, whatever the status, since a captive portal may answer anything.
    return response.headers.get("Content-Type") === "application/json" ? await response.json() : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}
