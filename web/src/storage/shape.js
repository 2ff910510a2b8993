/**
 * Whether a stored value is built like an example: the same fields, with the same types. A null in the example allows
 * anything, and the first item of a list stands for them all.
 * @param {any} value
 * @param {any} example
 * @returns {boolean}
 */
export function isLike(value, example) {
  if (example === null) return value !== undefined;
  if (Array.isArray(example)) return Array.isArray(value) && value.every((item) => isLike(item, example[0] ?? null));
  if (typeof example !== "object") return typeof value === typeof example;
  return Object(value) === value && Object.keys(example).every((name) => isLike(value[name], example[name]));
}
