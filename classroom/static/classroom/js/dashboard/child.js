/** The controls for one child, which a tile's menu, the register and the picked child's bar share. */
/** @import { Send } from "../connection/messages.js" */
/** @import { Child, DashboardView } from "../connection/views.js" */
import { sign } from "../shared/art.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { orderButton } from "../shared/orders.js";

/** Returns the order that would change whether a child is absent, if it is open.
 * @param {Child} child @param {DashboardView} view */
export function attendanceOrder(child, { orders }) {
  const order = child.is_absent ? "present" : "absent";
  return orders.includes(order) && order;
}

/** Builds a child's buttons. Their settings are on another page, since this one may be on the projector.
 * @param {Child} child @param {DashboardView} view @param {Send} send */
export function childButtons(child, view, send) {
  const { id: pupil, name } = child;
  const order = attendanceOrder(child, view);
  const isPlaying = view.pawns.some((pawn) => pawn.id === child.pawn && pawn.play);
  const warning = view.has_teams
    ? _("Mark %(name)s as absent? They leave their team, and get no diploma.", { name })
    : _("Mark %(name)s as absent? Their pawn leaves the game, and they get no diploma.", { name });
  const look = child.is_absent
    ? { picture: "tick", label: _("Here after all") }
    : { picture: "door", label: _("Absent today"), question: isPlaying ? warning : undefined };
  return [
    html(
      "a",
      { class: "button", href: child.url },
      sign("gear"),
      html("span", {}, _("Correct the spelling, or choose settings")),
    ),
    order && orderButton(order, look, (message) => send({ ...message, pupil })),
  ];
}

/** @param {() => void} onclick */
export const closeButton = (onclick) => html("button", { class: "plain close", onclick }, _("Close"));
