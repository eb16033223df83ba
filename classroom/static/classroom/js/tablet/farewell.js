/** What a tablet or the whiteboard shows once its game is over. */
/** @import { Send } from "../connection/messages.js" */
/** @import { TabletView } from "../connection/views.js" */
import { createCeremony } from "../ceremony/ceremony.js";
import { honouredAt, ownKnights, printedEnding } from "../ceremony/honours.js";
import { badges } from "../ceremony/knight.js";
import { isForTeacher } from "../connection/live-page.js";
import { shield, sign } from "../shared/art.js";
import { find, html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { newGameButton } from "./seat.js";

/** @param {TabletView} view */
const newGameLink = (view) =>
  isForTeacher(view) &&
  html("a", { class: "button", href: find("#tablet").dataset.newGame }, sign("door"), _("New game"));

/** @param {TabletView} view @param {Send} send */
function ending(view, send) {
  const { seats, has_control: hasControl } = view;
  const game = "table" in view ? view : undefined;
  const tables = game ? [game.table] : [];
  /** @param {{ id: number }} pawn */
  const isShown = ({ id }) => hasControl || seats.some((seat) => seat.id === id);
  const footer = hasControl ? newGameLink(view) : newGameButton(send);
  if (!game?.table.has_shape)
    return printedEnding(tables, { title: game ? _("Well done!") : _("This game is over"), isShown, footer });
  const earned = badges(view.badges, game.valley.chapter?.key);
  const own = honouredAt(tables).filter(({ pawn }) => isShown(pawn));
  return ownKnights(own, earned && html("div", "arms", shield(seats[0]), earned), footer);
}

/** Returns a function that draws the scene for each view after the end.
 * @param {ReturnType<typeof import("../shared/dom.js").region>} showScene @param {Send} send */
export function createFarewell(showScene, send) {
  /** @type {ReturnType<typeof createCeremony> | undefined} */
  let ceremony;

  /** @param {TabletView} view @param {{ isLive: boolean, leadsRoom: boolean }} page */
  return (view, { isLive, leadsRoom }) => {
    const game = "table" in view ? view : undefined;
    if (!game?.has_control || !game.table.has_shape) {
      const shown = ["farewell", game?.table.honours, view.seats, view.badges, isForTeacher(view)];
      return showScene(shown, () => ending(view, send));
    }
    showScene("ceremony", () => (ceremony ??= createCeremony(isLive)).element);
    ceremony?.show({
      tables: [game.table],
      chapter: game.valley.chapter,
      kingdom: view.kingdom,
      hasMusic: leadsRoom && !view.is_quiet,
      footer: newGameLink(view),
    });
  };
}
