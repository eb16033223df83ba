/** The entry point of the projector, the screen at the front of the room. */
/** @import { ProjectorView } from "../connection/views.js" */
/** @typedef {{ element: Element, show?: (view: ProjectorView) => void, isSilent?: boolean,
 *   isRunning?: () => boolean }} Scene `isRunning` tells whether the next lesson must wait for it. */
import { createAnnouncer } from "../audio/announcer.js";
import { createNarrator, applyRoomSettings } from "../audio/narrator.js";
import { showSoundCheck } from "../audio/sound-check.js";
import { createCeremony } from "../ceremony/ceremony.js";
import { printedEnding } from "../ceremony/endings.js";
import { minutesLeft } from "../connection/clock.js";
import { sign } from "../shared/art.js";
import { createConnectingHelp } from "../dashboard/connecting.js";
import { find, html, region } from "../shared/dom.js";
import { fitted, keepFitted } from "../shared/fit.js";
import { howToPlay, howToPlayButton } from "../shared/how-to-play.js";
import { barButtons } from "../shared/orders.js";
import { openScreen } from "../connection/live-page.js";
import { fanfare, ledExercise, ledRiddle, pauseSign } from "../shared/group-exercise.js";
import { _ } from "../shared/i18n.js";
import { spacedCode } from "../shared/labels.js";
import { storyScene } from "../legends/story.js";
import { mayVote, voteScene } from "../legends/vote.js";
import { lessonStrip, partOfLesson, timeLeft } from "../shared/lesson-strip.js";
import { createLinkKeeper } from "./links.js";
import { createLobby } from "./lobby.js";
import { createAllBoards, createLargeBoard } from "./tables.js";

const [showScene, showOrders, showStrip, showTime, showHerald, showHelp, showBack, showCode] = [
  "#scene",
  "#orders",
  "#strip",
  "#time",
  "#herald",
  "#help",
  "#back",
  "#corner-code",
].map((id) => region(find(id)));
/** @type {ProjectorView | undefined} */
let latest;
/** @type {Scene | undefined} */
let scene;
let enlarged = 0;
let isExplaining = false;
const keepLink = createLinkKeeper(find("#board").dataset.next ?? "", () => !scene?.isRunning?.());
const announcer = createAnnouncer();
const narrate = createNarrator(find("#scene"), () => !isExplaining && scene?.isSilent !== true);

const redraw = () => latest && draw({ ...latest, events: [] });

/** @param {boolean} isOn */
function explain(isOn) {
  isExplaining = isOn;
  redraw();
}

/** @param {number} number */
function enlarge(number) {
  enlarged = number;
  redraw();
}

/** @param {ProjectorView} view @returns {Scene} */
function createEnding({ tables }) {
  const title = tables.length ? _("Well done, everyone!") : _("This game is over");
  if (!tables[0]?.ceremony) return { element: printedEnding(tables, { title }) };
  const { element, show, isRunning } = createCeremony(connection.send);
  return {
    element,
    isRunning,
    show(view) {
      const [timetable, chapter] = [view.tables[0].ceremony, view.valley?.chapter ?? null];
      if (timetable) show({ ...view, timetable, chapter, hasMusic: !view.is_quiet });
    },
  };
}

const allTablesButton = () =>
  html("button", { class: "button", onclick: () => enlarge(0) }, sign("back"), _("All tables"));

const stoppedSign = () =>
  html("section", "curtain", sign("moon"), html("h1", {}, _("We will play on next time!")));

/** Picks the scene for a view. Returns a key that identifies it, and a function that builds it.
 * @param {ProjectorView} view @returns {[unknown, () => Scene]} */
function sceneFor(view) {
  const { status, tables, valley } = view;
  const led = tables.find((table) => table.stage.exercise)?.stage.exercise;
  const riddle = tables.find((table) => table.stage.riddle)?.stage.riddle;
  if (view.is_stopped) return ["stopped", () => ({ element: fitted(stoppedSign()) })];
  if (status === "ended") return ["ceremony", () => createEnding(view)];
  if (isExplaining) return ["pages", () => ({ element: howToPlay(view.preset, () => explain(false)) })];
  if (!valley || view.is_gathering) return [["lobby", view.code], () => createLobby(view)];
  // A riddle, the story and the vote stay up in a pause, which so gives the room more time.
  if (riddle) return [riddle, () => ({ element: ledRiddle(riddle) })];
  if (valley.chapter) {
    const { chapter } = valley;
    const story = tables.find((table) => table.stage.kind === "story")?.stage;
    if (story) return [story, () => ({ element: storyScene(chapter, story) })];
    if (tables.some((table) => table.stage.kind === "voting")) {
      const send = mayVote(view.orders) ? connection.send : null;
      const { choice } = tables[0].castle;
      return [["vote", choice, !send], () => ({ element: voteScene(chapter, choice, send) })];
    }
  }
  if (status === "paused") return ["paused", () => ({ element: fitted(pauseSign()) })];
  if (led) return [led, () => ({ element: ledExercise(led) })];
  if (tables.length === 1) return ["board", () => createLargeBoard(view, valley, 1)];
  if (enlarged) return [enlarged, () => createLargeBoard(view, valley, enlarged)];
  return ["boards", () => createAllBoards(view, valley, enlarge)];
}

function drawTime() {
  const timed = latest?.tables.find((table) => table.bell !== null && !table.honours);
  const minutes = minutesLeft(timed?.bell ?? 0);
  showTime(
    [minutes, timed?.bell_is_near],
    () => timed && minutes > 0 && timeLeft(minutes, timed.bell_is_near),
  );
}

/** @param {ProjectorView} view */
function draw(view) {
  // Reload for a new address, since it and its QR code are part of the page's HTML.
  if (latest && view.address !== latest.address) location.reload();
  latest = view;
  keepLink(view);
  const isStanding = ["lobby", "paused"].includes(view.status);
  isExplaining &&= isStanding;
  applyRoomSettings(view, [...view.waiting, ...view.tables.flatMap((table) => table.pawns)]);
  const [name, create] = sceneFor(view);
  showScene(name, () => (scene = create()).element);
  scene?.show?.(view);
  narrate([name, name === "board" && view.tables[0].prompt?.id]);
  announcer.announceLesson(view, view.tables);
  announcer.announceEvents(view.tables, view.events);

  const part = view.tables[0]?.has_shape && partOfLesson(view.tables);
  const isHeraldNear =
    view.status === "playing" && view.tables.some((table) => table.stage.kind === "fanfare");
  showHelp(
    [isStanding, isExplaining],
    () => isStanding && !isExplaining && howToPlayButton(() => explain(true)),
  );
  const isEnlarged = name === enlarged;
  showBack(isEnlarged, () => isEnlarged && allTablesButton());
  showStrip(part, () => part && lessonStrip(part));
  showHerald(isHeraldNear, () => isHeraldNear && fanfare());
  showOrders([view.orders, view.vote_winner], () => barButtons(view, connection.send));
  showConnectingHelp?.(view);
  showCode(view.code, () => spacedCode(view.code));
  drawTime();
}

const marquee = find(".marquee");
new MutationObserver(keepFitted(marquee)).observe(marquee, { childList: true, subtree: true });
showSoundCheck(find("#sound"));
const connection = openScreen(draw);
const showConnectingHelp = document.querySelector("#connecting") && createConnectingHelp(connection.send);
setInterval(drawTime, 1000);
