/** The poses with which the whole room answers a riddle: one for each place in the list of choices. */
import { pickChildren } from "../figure/children.js";
import { createFigure } from "../figure/figure.js";
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";
import { prefers } from "../shared/preferences.js";

const POSES = [
  ["pose_tall", _("Hands up high")],
  ["pose_wide", _("Arms out wide")],
  ["pose_small", _("Curl up small")],
];

/** Builds a pose, standing and seated, with its name. @param {number} index */
export function pose(index) {
  const [movement, name] = POSES[index];
  const forms = (prefers("seated_first") ? [true, false] : [false, true]).map(
    (seated) => createFigure(movement, { seated, children: pickChildren(movement) }).element,
  );
  forms.forEach((form) => form.setAttribute("class", "pose-figure")); // `.figure` marks an exercise's.
  return html(
    "span",
    "pose",
    html("span", "pose-figures", forms),
    html("span", { "data-speech": name }, name),
  );
}
