/** The player's preferences, one key each, so that two tabs never undo each other's. */
import { DEFAULTS } from "./kinds.js";
import { storage } from "./storage.js";

/** @typedef {typeof DEFAULTS} Settings */

/** @returns {Partial<Settings>} Only those that the player has chosen, so that a theme can have its own defaults. */
export function readSettings() {
  const chosen = Object.keys(DEFAULTS).filter((name) => storage.has(`setting:${name}`));
  return Object.fromEntries(chosen.map((name) => [name, storage.read(`setting:${name}`).value]));
}

/** @type {<Name extends keyof Settings>(name: Name, value: Settings[Name]) => void} */
export const writeSetting = (name, value) => storage.write(`setting:${name}`, { value });
