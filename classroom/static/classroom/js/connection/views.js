/**
 * The shapes of the server's views. classroom/screens builds them.
 *
 * @typedef {Record<string, number>} Bag
 * @typedef {{ do: string, [field: string]: unknown }} Message
 * @typedef {(message: Message) => void} Send
 * @typedef {{ kind: string, [field: string]: any }} Tagged A phase, an event, a stage or a die's face.
 * @typedef {{ id: number, name: string, animal: string, shape: number, table: number, members: string[] }} Badge
 * @typedef {Badge & { at: string, is_knight: boolean, is_benched: boolean, has: Bag | null }} Pawn
 * @typedef {{ path: string[], duels: number[] }} Move
 * @typedef {{ pawn: number, give: Bag, take: Bag }} Partner
 *
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} use
 * @property {string} standing
 * @property {string} seated
 * @property {boolean} quiet
 * @property {string[]} movements
 * @property {number} repeats
 * @property {number} starts
 * @property {number} ends
 *
 * @typedef {object} Valley
 * @property {string[]} rows
 * @property {Record<string, Tagged[]>} dice
 * @property {{ price: Bag, wares: string[] }} smithy
 * @property {Record<string, { name: string, movement: string }>} tasks
 *
 * @typedef {object} Table
 * @property {number} number
 * @property {boolean} in_turns
 * @property {boolean} joining_in
 * @property {boolean} has_shape
 * @property {number | null} turn
 * @property {Tagged} stage
 * @property {number | null} bell
 * @property {boolean} bell_is_near
 * @property {{ laid: number, stones: number }} castle
 * @property {Pawn[]} pawns
 * @property {Tagged[] | null} honours
 *
 * @typedef {object} Prompt
 * @property {string} id
 * @property {number} pawn
 * @property {Tagged} phase
 * @property {Bag} has
 * @property {{ pawn: number, events: Tagged[] }} story
 * @property {Message[]} legal Every legal action but the moves.
 * @property {Move[]} moves
 * @property {Record<string, string>} heading For each place, where the route that gets nearest ends.
 * @property {Partner[]} partners
 * @property {string[]} marks
 * @property {Record<string, string[]>} sources
 * @property {string | null} go
 *
 * @typedef {object} View
 * @property {number} version
 * @property {"lobby" | "playing" | "paused" | "ended"} status
 * @property {string} preset
 * @property {boolean} is_muted
 * @property {{ now: number, running: boolean }} clock
 * @property {string[]} orders
 * @property {Tagged[]} [events]
 *
 * @typedef {object} TabletSeating
 * @property {boolean} has_control
 * @property {Badge[]} seats
 * @property {Badge[]} free_seats
 * @property {{ animal: string, name: string, shape: number | null }[]} animals
 * @property {boolean} may_add_player
 *
 * @typedef {object} TabletGame
 * @property {Valley} valley
 * @property {Table} table
 * @property {Prompt} prompt
 * @property {{ pawn: number, phase: Tagged } | null} awaited
 * @property {Tagged[]} events
 *
 * @typedef {View & TabletSeating & TabletGame} TabletView It has the seating's part or the game's.
 *
 * @typedef {Table & { prompt: Prompt | null }} ProjectorTable
 * @typedef {object} BoardPart
 * @property {string} code
 * @property {string} address
 * @property {boolean} is_gathering A continued game waits for its children.
 * @property {Badge[]} waiting
 * @property {Valley} valley
 * @property {ProjectorTable[]} tables
 * @property {Tagged[]} events
 * @typedef {View & BoardPart} ProjectorView
 *
 * @typedef {object} Progress
 * @property {string} at
 * @property {Bag} has
 * @property {Tagged} phase
 * @property {{ confirmed: number, passed: number, seconds: number }} effort
 * @property {boolean} is_knight
 * @property {boolean} is_over
 * @property {string[]} orders
 *
 * @typedef {Badge & { link: string, need: string | null, has_tablet: boolean, play: Progress | null }} Tile
 *
 * @typedef {object} DashboardPart
 * @property {string} code
 * @property {string} address
 * @property {boolean} has_room
 * @property {boolean} has_list
 * @property {boolean} is_locked
 * @property {boolean} is_led
 * @property {number | null} bell
 * @property {{ board: string, control: string }} links
 * @property {{ id: string, name: string }[]} exercises
 * @property {Tile[]} pawns
 * @property {number[]} last_seekers
 * @typedef {View & DashboardPart} DashboardView
 */
export {};
