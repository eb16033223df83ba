/** The entry point of a child's tablet, and of the whiteboard's page. */
/** @import { TabletGameView, TabletView } from "../connection/views.js" */
import { nameTag } from "../shared/art.js";
import { createAnnouncer, soundEvents } from "../audio/announcer.js";
import { createNarrator, applyRoomSettings } from "../audio/narrator.js";
import { accompany } from "../audio/music.js";
import { find, html, region } from "../shared/dom.js";
import { fitted } from "../shared/fit.js";
import { createFarewell } from "./farewell.js";
import { createKnighting } from "./knighting.js";
import { keepFocus, listenToKeys } from "./keyboard.js";
import { barButtons } from "../shared/orders.js";
import { prefers } from "../shared/preferences.js";
import { leaveFor, openScreen } from "../connection/live-page.js";
import { ledExercise, ledRiddle } from "../shared/group-exercise.js";
import { storyScene } from "../legends/story.js";
import { mayVote, voteScene } from "../legends/vote.js";
import { lobby } from "./lobby.js";
import { claiming, standstill } from "./seat.js";
import { createPlay } from "./play.js";
import { createTools } from "./tools.js";

const WIDER_THAN_A_PHONE = 1000;

listenToKeys();

const [root, scene] = [find("#tablet"), find("#scene")];
const [showScene, showOrders] = [region(scene), region(find("#orders"))];
const tools = createTools(scene, (message) => connection.send(message));
const redraw = () => draw({ ...latest, events: [] });
const showFarewell = createFarewell(showScene, (message) => connection.send(message), redraw);
const knighting = createKnighting(redraw);
const announcer = createAnnouncer();
const narrate = createNarrator(scene, () => leadsRoom || prefers("reads_aloud"));
/**
 * Whether this page is the classroom screen. The whiteboard's page is, unless it is on the teacher's phone.
 */
let leadsRoom = false;
let [roomWasDoing, statusWas] = ["", ""];
/** @type {ReturnType<typeof createPlay> | undefined} */
let play;
/** @type {TabletView} */
let latest;

/** @param {TabletView} view */
const gameOf = (view) => ("table" in view ? view : undefined);

/** Builds what stands above a group exercise: whose tablet this is. @param {TabletGameView} view */
const aboveExercise = ({ seats, has_control: hasControl }) =>
  !hasControl && html("div", "whose-tablet", seats.map(nameTag));

/** Draws the scene for a view. Only one is ever on the page, so that nothing hidden can be tapped.
 * @param {TabletView} view @returns {string} What the room is doing. */
function drawScene(view) {
  const { status, seats, free_seats: free } = view;
  const honours = gameOf(view)?.table.honours;
  const { claim } = view;
  if (claim && status !== "ended") {
    showScene(claim, () => fitted(claiming(claim, connection.send)));
    return "claim";
  }
  if (status === "ended" || honours) return showFarewell(view, leadsRoom);
  if ("animals" in view) {
    showScene(
      [seats, view.animals, view.badges, free, view.may_add_player, view.names_to_add, view.kingdom],
      () => fitted(lobby(view, connection.send), 1.1),
    );
    return "lobby";
  }
  const { table, awaited } = view;
  const isAwaitedSeatless = free.some((seat) => seat.id === table.pawns[awaited?.pawn ?? -1]?.id);
  // As on the classroom screen, these stay up in a pause.
  const staysUp = view.has_control && (table.stage.riddle || ["story", "voting"].includes(table.stage.kind));
  if ((status === "paused" && !staysUp) || isAwaitedSeatless) {
    const shown = [status, free, seats, view.may_add_player, view.names_to_add];
    showScene(shown, () => fitted(standstill(view, connection.send)));
    return "paused";
  }
  const knights = knighting.due(view);
  if (knights) {
    showScene(["knighting", knights.map(({ name }) => name)], () => knighting.scene(knights));
    return "knighting";
  }
  const { kind, exercise, riddle } = table.stage;
  const { chapter } = view.valley;
  if (chapter && kind === "story") {
    showScene(table.stage, () => storyScene(chapter, table.stage));
    return "story";
  }
  if (chapter && kind === "voting") {
    const send = mayVote(view.orders) ? connection.send : null;
    const { choice } = table.castle;
    showScene(["vote", choice, !send, view.settings], () => voteScene(chapter, choice, send));
    return choice === null ? "vote" : "winner";
  }
  if (riddle) {
    showScene([table.stage, seats, view.settings], () => ledRiddle(riddle, aboveExercise(view)));
    return "riddle";
  }
  if (exercise) {
    showScene([table.stage, seats, view.settings], () =>
      ledExercise(exercise, { hasTablet: !view.has_control, above: aboveExercise(view) }),
    );
    return exercise.use;
  }
  play ??= createPlay(view, connection);
  showScene("play", play.enter);
  play.show(view);
  return "play";
}

/** @param {TabletView} view @param {string} doing */
function sound(view, doing) {
  if ("animals" in view) return narrate([doing, false]);
  const { table, prompt, awaited, seats, events } = view;
  narrate([doing, doing === "play" && [prompt.id, awaited?.pawn, awaited?.phase.kind]]);
  if (leadsRoom) announcer.announceLesson(view, [table]);
  else accompany(null);
  const own = seats.map((seat) => seat.id);
  soundEvents(events.filter(({ pawn }) => own.includes(table.pawns[pawn]?.id)));
}

/** @param {TabletView} view */
function draw(view) {
  const { seats, free_seats: free } = view;
  if (view.join_url) return leaveFor(view.join_url);
  latest = view;
  tools.apply(view.settings);
  const game = gameOf(view);
  if (game) root.dataset.prompt = game.prompt.id;
  root.classList.toggle("has-control", view.has_control);
  leadsRoom = view.has_control && innerWidth >= WIDER_THAN_A_PHONE;
  applyRoomSettings(view, [...seats, ...free, ...(game?.table.pawns ?? [])]);
  showOrders([view.orders, view.vote_winner], () => barButtons(view, connection.send));

  // Blur a text field when the status changes, since a region is not redrawn while its field has the focus.
  if (view.status !== statusWas && document.activeElement?.matches("input, select"))
    /** @type {HTMLElement} */ (document.activeElement).blur();
  statusWas = view.status;
  const doing = drawScene(view);
  if (doing !== roomWasDoing && roomWasDoing) tools.closeSettings(); // No child misses the start, or a call.
  if (doing !== "play") keepFocus();
  roomWasDoing = root.dataset.scene = doing;
  sound(view, doing);
}

const connection = openScreen(draw);
