/** The entry point of the teacher's dashboard. */
/** @import { DashboardView } from "../connection/views.js" */
import { find, region } from "../shared/dom.js";
import { correctionButtons, orderButtons } from "../shared/orders.js";
import { leaveFor, openScreen } from "../connection/live-page.js";
import { _ } from "../shared/i18n.js";
import { spacedCode } from "../shared/labels.js";
import { createConnectionPanels } from "./connection-panels.js";
import { exerciseSwitch } from "./exercise-switch.js";
import { stateOfPlay } from "./heading.js";
import { createNeeds } from "./needs.js";
import { createPicker } from "./picker.js";
import { createRegister } from "./register.js";
import { createTiles } from "./tiles.js";

const [showOrders, showState, showTeamOrders, showMore] = ["#orders", "#state", "#team-orders", "#more"].map(
  (id) => region(find(id)),
);

/** Builds the buttons that make teams. They ask first if they would undo any.
 * @param {DashboardView} view @param {boolean} areMade */
function teamButtons({ orders, status }, areMade) {
  const question =
    status === "lobby"
      ? _("Share the children out among the teams anew?")
      : _("Share the children out among the teams anew? Each takes on the new team’s cards and results.");
  return orderButtons(orders, "teams", send, areMade ? { deal_teams: question, last_teams: question } : {});
}

/** @param {DashboardView} view */
function draw(view) {
  const { code, exercises, orders, status } = view;
  if (status === "ended") return leaveFor(location.pathname); // The server knows what follows.
  const areMade = view.pawns.some((pawn) => pawn.members.length > 0);
  const isMakingTeams = view.has_teams && status === "lobby";

  find("#code").textContent = spacedCode(code);
  find("#teams").hidden = !isMakingTeams;
  showState(stateOfPlay(view), () => stateOfPlay(view));
  showOrders([orders, view.vote_winner], () => [
    orderButtons(orders, "bar", send),
    correctionButtons(view, send),
  ]);
  showTeamOrders([orders, areMade, isMakingTeams], () => isMakingTeams && teamButtons(view, areMade));
  showMore([orders, areMade, isMakingTeams, exercises], () => [
    !isMakingTeams && teamButtons(view, areMade),
    orderButtons(orders, "more", send),
    orders.includes("switch_off") && exercises.length > 0 && exerciseSwitch(exercises, send),
  ]);
  picker.show(view);
  tiles.show(view);
  showNeeds(view);
  showRegister(view);
  showConnectionPanels(view);
}

const { send } = openScreen(draw);
const picker = createPicker(send, draw);
const tiles = createTiles(send, picker);
const showNeeds = createNeeds(send, tiles.openMenu);
const showRegister = createRegister(send, picker);
const showConnectionPanels = createConnectionPanels(send);
