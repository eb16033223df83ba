/** The tablet during a game: the kit, the board, the question and the purse. */
/** @import { Message, Send } from "../connection/messages.js" */
/** @import { Move, TabletGameView } from "../connection/views.js" */
/** @import { Scene, Step } from "../prompts/parts.js" */
import { nameTag } from "../shared/art.js";
import { timeLeft } from "../shared/lesson-strip.js";
import { minutesLeft } from "../connection/clock.js";
import { html, region } from "../shared/dom.js";
import { keepFitted } from "../shared/fit.js";
import { focusNext, keepFocus } from "./keyboard.js";
import { kit, purse } from "../shared/kit.js";
import { watching } from "../prompts/idle.js";
import { panel, question, roomFor } from "../prompts/panel.js";
import { whichWay } from "../prompts/roads.js";
import { whereToGet } from "../prompts/sources.js";
import { fanfare } from "../shared/group-exercise.js";
import { createSite } from "../legends/site.js";
import { createValley } from "../valley/valley.js";
import { _ } from "../shared/i18n.js";
import { createTapGuard } from "./tap-guard.js";
import { showGains } from "./gains.js";
import { advisedPlace, guestTarget, marks, targets } from "./targets.js";

/** @param {TabletGameView} first @param {{ send: Send, isWaiting: () => boolean }} connection */
export function createPlay(first, connection) {
  const board = createValley(first.valley);
  const site = first.has_control && first.valley.chapter && createSite(first.valley.chapter);
  const parts = {
    me: html("div", "me"),
    kit: html("div", { class: "kit", role: "group", "aria-label": _("Knight’s kit") }),
    panel: html("section", { class: "panel", "aria-live": "polite" }),
    purse: html("div", "purse"),
    herald: html("div", { class: "herald", role: "status" }),
    time: html("div", "time"),
  };
  const footer = html("footer", {}, parts.herald, parts.purse, parts.time);
  const element = html("div", "play", parts.me, parts.kit, board.element, parts.panel, footer);
  if (site) {
    element.classList.add("has-site");
    element.append(site.element);
  }
  const [showMe, showKit, showPanel, showPurse, showHerald, showTime] = Object.values(parts).map(region);
  const showOverlay = region(board.overlay);
  const tapGuard = createTapGuard(element, enableButtons);
  keepFitted(parts.me, 1.5);
  keepFitted(parts.panel, 1.35);
  keepFitted(parts.purse, 1.3);

  let view = first;
  let isNewQuestion = false;
  let stepsOpened = 0;
  /** What the child has opened on this tablet alone, until the question changes.
   * @type {{ prompt: string, card?: string, step?: Step | null }} */
  let opened = { prompt: "" };

  function holdButtons() {
    tapGuard.unsettle();
    enableButtons();
  }

  /** @param {Message} action */
  function send(action) {
    if (connection.isWaiting()) return;
    connection.send({ ...action, prompt: view.prompt.id });
    holdButtons();
  }

  /** @param {Step | null} step @param {string} [card] */
  function open(step, card) {
    opened = { prompt: view.prompt.id, step, card };
    stepsOpened++;
    draw();
    holdButtons();
  }

  /** Shows where a card is to be had, or with none stops showing it. @param {string} [card] */
  function lookUp(card) {
    const hasStep = opened.prompt === view.prompt.id && opened.step;
    if (hasStep || element.dataset.room !== "beside")
      return open(card ? (scene) => whereToGet(scene, card) : null, card);
    opened = { prompt: view.prompt.id, card };
    draw();
  }

  /** @param {Move[]} moves */
  const go = (moves) =>
    moves.length > 1 ? open((scene) => whichWay(scene, moves)) : send({ do: "move", path: moves[0].path });

  function enableButtons() {
    for (const button of element.querySelectorAll(".panel button:not(.asleep), .target")) {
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
    const { card, step } = opened.prompt === prompt.id ? opened : { card: undefined, step: null };
    /** @type {Scene} */
    const scene = { prompt, table, valley, send, open, hasTablet: !view.has_control };
    const isIdle = ["waiting", "resting"].includes(prompt.phase.kind);
    const other = isIdle && awaited?.pawn !== prompt.pawn ? awaited : null;
    const me = table.pawns[prompt.pawn];

    showMe([me.id, me.name, me.animal], () => nameTag(me));
    showKit([me.id, Object.keys(prompt.has), card], () =>
      kit(prompt.has, (tapped) => lookUp(tapped === card ? undefined : tapped)),
    );
    showPurse(prompt.has, () => purse(prompt.has));
    showHerald(table.stage.kind, () => table.stage.kind === "fanfare" && fanfare());
    showPanel([prompt, other, stepsOpened, view.settings], () => {
      isNewQuestion = true;
      const asked = step ? step(scene) : other ? watching(scene, other) : question(scene);
      element.dataset.room = roomFor(scene, asked);
      return panel(scene, asked);
    });
    const guestAt = table.twist?.wanderer;
    showOverlay([prompt.id, prompt.marks, prompt.moves, prompt.legal, guestAt, card, stepsOpened], () => [
      guestTarget(board, prompt, guestAt, send),
      card
        ? marks(board, Object.fromEntries(prompt.sources[card].map((place) => [place, card])), "source")
        : marks(board, prompt.marks),
      targets(board, prompt, step ? undefined : advisedPlace(prompt, me.at), go, send),
    ]);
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
    if (prompt.pawn !== before.prompt.pawn) tapGuard.handOver();
    board.showPawns(
      table,
      events,
      table.in_turns
        ? { lit: table.turn, hasCrowns: true }
        : { lit: prompt.pawn, apart: prompt.pawn, hasCrowns: false },
    );
    board.showTwist?.(table, prompt.finds);
    if (site) site.show([table]);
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
