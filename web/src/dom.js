/** Small helpers for finding, making and changing elements. */

/**
 * Finds an element that the page's own markup holds.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, within = document) {
  const found = within.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children Strings become text, never markup.
 */
export function make(tag, attributes, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * Leaves the same text alone, or a screen reader would say it again.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value Null removes the attribute.
 */
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/**
 * @param {string} selector
 * @param {() => void} action
 */
export function onClick(selector, action) {
  find(selector).addEventListener("click", () => action());
}

/** A frame that the player is not using must leave the focus with the page around it. */
export function mayTakeFocus() {
  return window.top === window || document.hasFocus();
}

/** Whether a modal dialog lies over the game. */
export function isCovered() {
  return document.querySelector("dialog:modal") !== null;
}
