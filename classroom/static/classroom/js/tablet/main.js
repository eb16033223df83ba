/** @import { TabletView } from "../types.js" */
import { sign } from "../art.js";
import { honourRoll } from "../ceremony.js";
import { find, html, region } from "../dom.js";
import { orderButtons } from "../orders.js";
import { openScreen } from "../screen.js";
import { ledExercise, pauseSign } from "../together.js";
import { _ } from "../words.js";
import { freeSeats, lobby } from "./lobby.js";
import { createPlay } from "./play.js";

const root = find("#tablet");
const showScene = region(find("#scene"));
const showOrders = region(find("#orders"));
/** @type {ReturnType<typeof createPlay> | undefined} */
let play;

/** @param {TabletView} view */
function farewell({ table, seats, has_control: hasControl }) {
  const own = seats.map((seat) => seat.id);
  return html(
    "section",
    "ceremony",
    html("h1", {}, table ? _("Well done!") : _("This game is over")),
    table && honourRoll([table], (pawn) => hasControl || own.includes(pawn.id)),
    html("a", { class: "button", href: root.dataset.gone }, sign("door"), _("New game")),
  );
}

/** Exactly one scene is on the page, so that nothing hidden can be tapped. @param {TabletView} view */
function draw(view) {
  const { status, table, prompt } = view;
  if (prompt) root.dataset.prompt = prompt.id;
  showOrders(view.orders, () => orderButtons(view.orders, line.send));
  if (table) play ??= createPlay(view, line);

  if (status === "ended" || table?.honours) {
    showScene(["farewell", table?.honours], () => farewell(view));
  } else if (!table) {
    showScene([view.seats, view.animals, view.free_seats], () => lobby(view, line.send));
  } else if (status === "paused") {
    const sharing = view.free_seats.length > 0 && [
      html("h2", {}, _("Who shares this tablet?")),
      freeSeats(view.free_seats, line.send),
    ];
    showScene(["paused", view.free_seats], () => html("div", "paused", pauseSign(), sharing));
  } else if (table.stage.exercise) {
    showScene(table.stage, () => ledExercise(table.stage.exercise, { hasTablet: !view.has_control }));
  } else {
    showScene("play", () => play?.enter());
    play?.show(view);
  }
}

const line = openScreen(draw);
