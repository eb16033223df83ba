/** @import { Message, View } from "./types.js" */
import { setClock } from "./clock.js";

const HEARTBEAT_MS = 2500;
const SILENCE_MS = 7000; // A socket can stay half open for minutes, so silence is the only sign.
const RETRY_MS = 1000;
const GONE = 4404;

/**
 * @template {View} V
 * @typedef {object} Listener
 * @property {(view: V) => void} view
 * @property {(message: string) => void} refused
 * @property {(isOnline: boolean) => void} online
 * @property {() => void} gone
 */

/** `crypto.randomUUID` needs HTTPS, which a classroom's laptop does not have. */
const newKey = () =>
  [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(36)).join("");

/**
 * Keeps one screen connected. A message is sent again until it is answered, which its key or prompt makes safe.
 * @template {View} V @param {string} path @param {Listener<V>} listener
 */
export function connect(path, listener) {
  /** @type {Map<number, string>} */
  const unanswered = new Map();
  /** @type {WebSocket | null} */
  let socket = null;
  let [heardAt, lastId, version, retry] = [0, 0, -1, 0];

  /** @param {string} text */
  const say = (text) => socket?.readyState === WebSocket.OPEN && socket.send(text);

  function open() {
    clearTimeout(retry);
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${path}`);
    heardAt = performance.now();
    version = -1;
    socket.onopen = () => unanswered.forEach(say);
    socket.onmessage = (event) => hear(JSON.parse(event.data));
    socket.onclose = (event) => (event.code === GONE ? listener.gone() : drop());
  }

  function drop() {
    if (socket) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
    socket = null;
    listener.online(false);
    retry = setTimeout(open, RETRY_MS * (0.5 + Math.random())); // Spread out, or a class would knock as one.
  }

  /** @param {{ id?: number, view?: V, clock?: View["clock"], refused?: string, message?: string }} answer */
  function hear({ id, view, clock, refused, message }) {
    heardAt = performance.now();
    if (id !== undefined) unanswered.delete(id);
    if (clock) setClock(clock);
    listener.online(true);
    if (view && view.version >= version) {
      version = view.version;
      setClock(view.clock);
      listener.view(view);
    }
    if (message && refused !== "stale") listener.refused(message);
  }

  function beat() {
    if (socket && performance.now() - heardAt > SILENCE_MS) drop();
    else say(JSON.stringify({ do: "ping", version }));
  }

  function wake() {
    if (document.hidden) return;
    beat();
    if (!socket) open();
  }

  setInterval(beat, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
  open();

  return {
    /** @param {Message} message */
    send(message) {
      const text = JSON.stringify({
        id: ++lastId,
        ...("prompt" in message ? {} : { key: newKey() }),
        ...message,
      });
      unanswered.set(lastId, text);
      say(text);
    },
    isWaiting: () => unanswered.size > 0,
  };
}
