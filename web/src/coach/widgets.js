/** The coach has no markup of its own; it is made of these. */
import { Dialog, make, setAttribute } from "../kit.js";
import { words } from "./words.js";

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @param {string} drawing An icon of parts/icons.html, as "#icon-hint", or else a path to stroke in a 24 by 24 box. */
export function icon(drawing) {
  const shape = drawing.startsWith("#") ? makeSvg("use", { href: drawing }) : makeSvg("path", { d: drawing });
  return makeSvg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, shape);
}

/**
 * With `aria-disabled="true"` it does nothing, and keeps the focus.
 * @param {Record<string, string>} attributes
 * @param {() => unknown} action
 * @param {(Node | string)[]} children
 */
export function button(attributes, action, ...children) {
  const element = make("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => element.getAttribute("aria-disabled") !== "true" && action());
  return element;
}

/**
 * @param {Element} control Made by `button` or `tool`.
 * @param {boolean} isEnabled
 */
export function enable(control, isEnabled) {
  setAttribute(control, "aria-disabled", isEnabled ? null : "true");
}

/**
 * A button for the row of tools.
 * @param {string} id
 * @param {string} label
 * @param {string} drawing
 * @param {() => unknown} action
 */
export function tool(id, label, drawing, action) {
  return button({ id }, action, icon(drawing), make("span", {}, label));
}

/**
 * Shows a modal sheet, and removes it when it closes: by Esc, or by a button with `data-close`.
 * @param {{id: string, title: string}} sheet
 * @param {Node[]} content
 * @returns {Promise<string>} The value of that `data-close`, or "".
 */
export async function askSheet({ id, title }, ...content) {
  const close = { type: "button", class: "close", "data-close": "", "aria-label": words.room.close };
  const element = make(
    "dialog",
    { id, class: "sheet", "aria-labelledby": `${id}-title` },
    make("header", {}, make("h2", { id: `${id}-title` }, title), make("button", close, icon("#icon-close"))),
    make("div", { class: "body" }, ...content),
  );
  document.getElementById(id)?.remove();
  document.body.append(element);
  const answer = await new Dialog(`#${id}`).ask();
  element.remove();
  return answer;
}
