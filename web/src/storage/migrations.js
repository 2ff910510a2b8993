/** Brings a value that an earlier release stored or exported up to this release's version. */
import { kindOf } from "./kinds.js";

/** The one rule set of version 1. */
const ENGLISH = { variant: "english" };

/** @type {(key: string, value: any, version: number) => any} */
export function migrate(key, value, version) {
  if (version !== 1) return value;
  if (kindOf(key) === "result") return { ...ENGLISH, ...value };
  if (key === "tally") return { variants: { [ENGLISH.variant]: value?.levels } };
  return value?.game?.version === 1 ? { ...value, game: { ...ENGLISH, ...value.game, version: 2 } } : value;
}
