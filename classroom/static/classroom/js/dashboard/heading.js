/** The line beside the class's name: how many are playing, and for how much longer. */
/** @import { DashboardView } from "../connection/views.js" */
import { minutesLeft } from "../connection/clock.js";
import { _, plural } from "../shared/i18n.js";
import { awaited } from "./register.js";

/** Counts the children who have a pawn or a team, and those who are still awaited.
 * @param {DashboardView} view */
function headcount(view) {
  const pawns = view.pawns.filter((pawn) => pawn.link !== "practice");
  const seated = view.has_teams ? pawns.flatMap((pawn) => pawn.members).length : pawns.length;
  const expected = seated + awaited(view).filter((child) => !child.is_absent).length;
  const children =
    expected > seated
      ? plural("%(seated)s of %(count)s child", "%(seated)s of %(count)s children", expected, { seated })
      : plural("%(count)s child", "%(count)s children", seated);
  if (!view.has_teams || !pawns.length) return [children];
  // Teams need not name their members, and "0 children" would then be untrue.
  return [expected > 0 && children, plural("%(count)s team", "%(count)s teams", pawns.length)];
}

/** @param {DashboardView} view */
export function stateOfPlay(view) {
  const { status, bell } = view;
  const time =
    status === "paused"
      ? _("paused")
      : bell !== null && _("%(minutes)s min to the finale", { minutes: minutesLeft(bell) });
  return [...headcount(view), time].filter(Boolean).join(" · ");
}
