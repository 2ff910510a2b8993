/** How a value that an earlier release stored or exported is brought up to date. See docs/formats.md. */

/**
 * The first step turns a value of version 1 into one of version 2, and so on. Steps are only ever added.
 * @type {((value: any, key: string) => object)[]}
 */
export const MIGRATIONS = [];

/** What this release writes. */
export const latestVersion = () => MIGRATIONS.length + 1;

/** @param {any} version */
export function isKnownVersion(version) {
  return Number.isInteger(version) && version >= 1 && version <= latestVersion();
}

/**
 * @param {string} key
 * @param {any} value
 * @param {number} version A known one.
 */
export function migrate(key, value, version) {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older, key), value);
}
