/** The names of the room's poses, apart from their figures, which the dashboard does not load. */
import { _ } from "../shared/i18n.js";

export const POSE_NAMES = [_("Hands up high"), _("Arms out wide"), _("Curl up small")];
