/** The poses with which the whole room answers a riddle: one for each place in the list of choices. */
import { pickChildren } from "../figure/children.js";
import { createFigure } from "../figure/figure.js";
import { html } from "../shared/dom.js";
import { prefers } from "../shared/preferences.js";
import { POSE_NAMES } from "./pose-names.js";

const MOVEMENTS = ["pose_tall", "pose_wide", "pose_small"];

/** Builds a pose, standing and seated, with its name. @param {number} index */
export function pose(index) {
  const [movement, name] = [MOVEMENTS[index], POSE_NAMES[index]];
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
