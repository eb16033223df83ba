/** The list from which the teacher switches an exercise off. */
/** @import { Send } from "../connection/messages.js" */
/** @import { NamedExercise } from "../connection/views.js" */
import { html } from "../shared/dom.js";
import { _ } from "../shared/i18n.js";

/** @param {NamedExercise[]} exercises @param {Send} send */
export function exerciseSwitch(exercises, send) {
  const label = _("Switch an exercise off");
  const picker = html(
    "select",
    { "data-action": "switch_off", "aria-label": label },
    html("option", { value: "" }, label),
    exercises.map(({ id, name }) => html("option", { value: id }, name)),
  );
  picker.onchange = () => {
    const [exercise, name] = [picker.value, picker.selectedOptions[0].text];
    picker.value = "";
    picker.blur();
    if (window.confirm(_("Leave this out for the rest of the lesson: %(name)s?", { name })))
      send({ do: "switch_off", exercise });
  };
  return picker;
}
