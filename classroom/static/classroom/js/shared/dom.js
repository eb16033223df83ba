/** Functions that build and update the DOM. */

/**
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>}
 *   Attributes
 */

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (typeof value === "string" || typeof value === "number")
      element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** Flattens children into nodes. Strings become text, so a pupil's name can never become markup.
 * @param {Child[]} children */
function nodes(children) {
  return children.flat(2).flatMap((child) => {
    if (child instanceof Node) return [child];
    return child || child === 0 ? [document.createTextNode(String(child))] : [];
  });
}

/**
 * Builds an HTML element.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes | string} attributes A string is the class. @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const named = typeof attributes === "string" ? { class: attributes } : attributes;
  return fill(document.createElement(tag), named, children);
}

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Returns the first element that matches, or throws. @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!(element instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** Sets CSS variables on an element. The content security policy forbids style attributes, but not this.
 * @template {HTMLElement | SVGElement} E @param {E} element @param {Record<string, number | string>} variables */
export function withVariables(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}

/** @param {Element} element */
const controlsIn = (element) => [...element.querySelectorAll("button")];

/**
 * Returns a function that rebuilds an element's contents, but only when `shows` has changed and no field in
 * it has the focus. So a button is not swapped under a finger, nor a field while it is typed in.
 * @param {Element} element
 */
export function region(element) {
  let shown = "";
  /** @param {unknown} shows @param {() => Child} build */
  return (shows, build) => {
    const key = JSON.stringify(shows) ?? "";
    const focused = document.activeElement;
    if (key === shown || (focused?.matches("input, select") && element.contains(focused))) return;
    shown = key;
    const before = controlsIn(element);
    element.replaceChildren(...nodes([build()]));
    // Keep the focus at the same position if the number of buttons is unchanged.
    const after = controlsIn(element);
    if (after.length === before.length) after[before.findIndex((control) => control === focused)]?.focus();
  };
}

/** @template T @param {number} count @param {(index: number) => T} make */
export const times = (count, make) => Array.from({ length: count }, (_unused, index) => make(index));
