/** Draws a finished castle in each frame of the gallery. */
import { createCastle } from "../shared/castle.js";

for (const frame of document.querySelectorAll(".gallery a")) {
  const castle = createCastle();
  castle.show(1, 1);
  frame.prepend(castle.element);
}
