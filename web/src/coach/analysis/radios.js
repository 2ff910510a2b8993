import { find, make } from "../../kit.js";

/**
 * A choice of one among several.
 * @param {string} name
 * @param {string} legend
 * @param {Record<string, string>} labels By value.
 * @param {string} chosen
 */
export function radios(name, legend, labels, chosen) {
  const choices = Object.entries(labels).map(([value, label]) => {
    const input = make("input", { type: "radio", name, value, ...(value === chosen && { checked: "" }) });
    return make("label", { class: "choice" }, input, make("strong", {}, label));
  });
  return make("fieldset", {}, make("legend", {}, legend), make("div", { class: "choices" }, ...choices));
}

/** @param {Element} group */
export function chosenIn(group) {
  return /** @type {HTMLInputElement} */ (find(":checked", group)).value;
}
