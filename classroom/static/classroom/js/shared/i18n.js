/** Translation, through Django's JavaScript catalogue. */
/** @typedef {Record<string, string | number>} Values */

/** Django's catalogue, which the page loads first.
 * @type {{ gettext(text: string): string, ngettext(one: string, many: string, count: number): string }} */
const catalogue = Reflect.get(window, "django");

/** @param {string} text @param {Values} values */
const fill = (text, values) => text.replace(/%\((\w+)\)s/g, (_whole, name) => String(values[name]));

/** Translates a text and fills in its `%(name)s` placeholders. @param {string} text @param {Values} values */
export const _ = (text, values = {}) => fill(catalogue.gettext(text), values);

/** @param {string} one @param {string} many @param {number} count @param {Values} values */
export const plural = (one, many, count, values = {}) =>
  fill(catalogue.ngettext(one, many, count), { count, ...values });
