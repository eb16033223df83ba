/** Draws a class's kingdom on its page. */
import { kingdomPicture } from "../legends/kingdom.js";
import { find } from "../shared/dom.js";

find("#kingdom").append(kingdomPicture(JSON.parse(find("#kingdom-view").textContent ?? "")));
