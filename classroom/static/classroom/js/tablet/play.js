/** The tablet during a game: the kit, the board, the question and the purse. */
/** @import { Message, Send } from "../connection/messages.js" */
/** @import { Move, TabletGameView } from "../connection/views.js" */
import { item, nameTag } from "../shared/art.js";
import { timeLeft } from "../shared/lesson-strip.js";
import { minutesLeft } from "../connection/clock.js";
import { html, region } from "../shared/dom.js";
import { focusNext, keepFocus } from "./keyboard.js";
import { kit, purse } from "../shared/kit.js";
import { watching } from "../prompts/idle.js";
import { panel, question } from "../prompts/panel.js";
import { whichWay } from "../prompts/roads.js";
import { fanfare } from "../shared/group-exercise.js";
import { createValley } from "../valley/valley.js";
import { _ } from "../shared/i18n.js";
import { createPointer } from "./pointer.js";
import { createTapGuard } from "./tap-guard.js";
import { showGains } from "./gains.js";
import { marks, targets } from "./targets.js";

/** @param {TabletGameView} first @param {{ send: Send, isWaiting: () => boolean }} connection */
export function createPlay(first, connection) {
  const board = createValley(first.valley);
  const parts = {
    me: html("div", "me"),
    kit: html("div", { class: "kit", role: "group", "aria-label": _("Knight’s kit") }),
    panel: html("section", { class: "panel", "aria-live": "polite" }),
    purse: html("div", "purse"),
    herald: html("div", { class: "herald", role: "status" }),
    time: html("div", "time"),
  };
  const element = html(
    "div",
    "play",
    html("header", {}, parts.me, parts.time, parts.kit),
    board.element,
    parts.panel,
    parts.herald,
    parts.purse,
  );
  const [showMe, showKit, showPanel, showPurse, showHerald, showTime] = Object.values(parts).map(region);
  const showOverlay = region(board.overlay);
  const pointer = createPointer(element);
  const tapGuard = createTapGuard(element, enableButtons);

  let view = first;
  let isNewQuestion = false;
  /** What the child has opened on this tablet alone, until the question changes.
   * @type {{ prompt: string, card?: string, ways?: Move[] }} */
  let opened = { prompt: "" };

  /** @param {Message} action */
  function send(action) {
    if (connection.isWaiting()) return;
    pointer.learn(view.prompt);
    connection.send({ ...action, prompt: view.prompt.id });
    tapGuard.unsettle();
    enableButtons();
  }

  /** @param {{ card?: string, ways?: Move[] }} aside */
  function open(aside) {
    opened = { prompt: view.prompt.id, ...aside };
    draw();
  }

  /** @param {Move[]} moves */
  const go = (moves) =>
    moves.length > 1 ? open({ ways: moves }) : send({ do: "move", path: moves[0].path });

  function enableButtons() {
    for (const button of element.querySelectorAll("button[data-action]:not(.asleep)")) {
      button.toggleAttribute(
        "disabled",
        connection.isWaiting() || (!tapGuard.isSettled() && parts.panel.contains(button)),
      );
    }
    if (connection.isWaiting() || !tapGuard.isSettled()) return;
    if (isNewQuestion) focusNext();
    else keepFocus();
    isNewQuestion = false;
  }

  function draw() {
    const { prompt, table, valley, awaited } = view;
    const { card, ways } = opened.prompt === prompt.id ? opened : { card: undefined, ways: undefined };
    const scene = { prompt, table, valley, send, hasTablet: !view.has_control };
    const other = ["waiting", "resting"].includes(prompt.phase.kind) ? awaited : null;
    const me = table.pawns[prompt.pawn];

    showMe([me.id, me.name, me.animal], () => nameTag(me));
    showKit([me.id, Object.keys(prompt.has), card], () =>
      kit(prompt.has, (tapped) => open({ card: tapped === card ? undefined : tapped })),
    );
    showPurse(prompt.has, () => purse(prompt.has));
    showHerald(table.stage.kind, () => table.stage.kind === "fanfare" && fanfare());
    showPanel([prompt, other, ways, view.settings], () => {
      isNewQuestion = true;
      const asked = ways ? whichWay(scene, ways) : other ? watching(scene, other) : question(scene);
      element.classList.toggle("is-wide", Boolean(asked.isWide));
      return panel(scene, asked, view.seats.length > 1 && !other);
    });
    showOverlay([prompt.id, prompt.marks, prompt.moves, prompt.legal, card], () => [
      card ? marks(board, prompt.sources[card], item(card)) : marks(board, prompt.marks),
      targets(board, prompt, go, send),
    ]);
    pointer.point(prompt);
    if (view.has_control) drawTime();
    enableButtons();
  }

  /** Draws the time left. Only the whiteboard shows it, so that no child is hurried. */
  function drawTime() {
    const { bell, bell_is_near: isNear } = view.table;
    const minutes = minutesLeft(bell ?? 0);
    showTime([minutes, isNear], () => minutes > 0 && timeLeft(minutes, isNear));
  }
  if (first.has_control) setInterval(drawTime, 1000);

  /** @param {TabletGameView} next */
  function show(next) {
    const before = view;
    view = next;
    const { table, prompt, events } = view;
    board.showPawns(
      table.pawns,
      events,
      table.in_turns ? { lit: table.turn } : { lit: prompt.pawn, apart: prompt.pawn },
    );
    draw();
    showGains(before, view, parts);
  }

  /**
   * Clears the panel and returns the scene's element. The panel must be built anew on every return, since an
   * exercise's figure stops once it has left the page.
   */
  function enter() {
    showPanel(null, () => null);
    return element;
  }
  return { enter, show };
}
