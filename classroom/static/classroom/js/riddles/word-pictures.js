/** Draws the parts that game/riddles/pictures/word_pictures.py declares. */
/** @import { WordPart } from "../connection/views.js" */
import { lettering } from "./drawing.js";

/** @param {WordPart} part */
const word = ({ text }) => lettering(text);

export const WORD_PICTURES = { word };
