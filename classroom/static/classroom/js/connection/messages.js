/**
 * What a screen sends: a tap with its prompt's id, or a command. `views.js` has what it receives.
 * @typedef {{ do: string, [field: string]: unknown }} Message
 * @typedef {(message: Message) => void} Send
 */
export {};
