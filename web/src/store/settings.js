/** @import { Shelf } from "./shelf.js" */

export const DEFAULTS = {
  sound: true,
  theme: "walnut",
  labels: "off",
  pace: "normal",
  markers: true,
  onlyMove: false,
  turning: false,
  typing: false,
  shortcuts: true,
  lines: true,
};

/** @typedef {typeof DEFAULTS} Values */

/** The player's preferences, one key each, so that two tabs never undo each other's. */
export class Settings {
  #shelf;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.#shelf = shelf;
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @returns {Values[Name]}
   */
  get(name) {
    return this.chosen(name) ?? DEFAULTS[name];
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @returns {Values[Name] | undefined} Nothing until the player sets it, so that a theme can have its own default.
   */
  chosen(name) {
    return this.#shelf.read(`setting:${name}`)?.value;
  }

  /**
   * @template {keyof Values} Name
   * @param {Name} name
   * @param {Values[Name]} value
   */
  set(name, value) {
    this.#shelf.write(`setting:${name}`, { value });
  }
}
