/** Sentences in the player's language. English stands in the source, where the build finds it by these three names. */
/** @import { PackedFile } from "./runtime/protocol.js" */
import { buildInfo } from "./build-info.js";
import { readPacked } from "./runtime/download.js";

/** @typedef {Record<string, string | number>} Values */

/**
 * A language's first file, which tools/build/languages.py writes.
 * @typedef {object} Catalogue
 * @property {Record<string, string | string[]>} messages Each translation, or its plural forms, by `keyOf` the English.
 * @property {number[]} [pluralForms] The form of each count below 200. Larger counts repeat the second hundred.
 * @property {unknown} [changes] To `buildInfo`.
 * @property {PackedFile} [later] The second script's messages, and the help.
 * @property {PackedFile} [python]
 * @property {{variant: string, label: string}} [suggestion] The rule set that goes with the language.
 * @property {unknown} [help]
 */

export let language = "en";
/** @type {Catalogue} English has nothing in it. */
export const catalogue = { messages: {} };

/**
 * Fetches the first file of the player's language. If that fails, everything is in English.
 * @param {string[]} preferred These rank above the browser's languages.
 */
export async function loadLanguage(preferred) {
  const chosen = [...preferred, ...navigator.languages].map(closestOffered).find(Boolean) ?? "en";
  const first = chosen !== "en" && (await readJson(buildInfo.languages[chosen]).catch(() => null));
  if (!first) return;
  language = document.documentElement.lang = chosen;
  Object.assign(catalogue, first);
  Object.assign(buildInfo, patched(buildInfo, first.changes));
  document.title = tr("Checkers: play draughts against the computer or a friend");
}

/** It rejects if the file does not arrive, since no sentence should be left in English. */
export async function loadLaterMessages() {
  if (!catalogue.later) return;
  const { messages, help } = await readJson(catalogue.later);
  Object.assign(catalogue, { messages: { ...catalogue.messages, ...messages }, help });
}

/** @param {PackedFile} file */
export const readJson = async (file) => new Response(await readPacked(file)).json();

/** @param {string} tag Such as "pt-PT", for which "pt-BR" will do if there is no better. */
function closestOffered(tag) {
  const offered = ["en", ...Object.keys(buildInfo.languages)];
  const base = (/** @type {string} */ name) => name.toLowerCase().split(/[-_]/)[0];
  return (
    offered.find((name) => name.toLowerCase() === tag.toLowerCase()) ?? offered.find((name) => base(name) === base(tag))
  );
}

/** @type {(value: any, changes: any) => any} A null on either side keeps that part as it is. */
function patched(value, changes) {
  if (value === null) return null;
  if (Array.isArray(changes)) return changes.map((change, index) => patched(value?.[index], change));
  if (changes === null || typeof changes !== "object") return changes ?? value;
  const changed = Object.entries(changes).map(([key, change]) => [key, patched(value?.[key], change)]);
  return { ...value, ...Object.fromEntries(changed) };
}

/** @type {(message: string, values?: Values) => string} Translates a message, and fills each {name} in it. */
export const tr = (message, values) => fill(translation(message) ?? message, values);

/** @type {(one: string, other: string, count: number, values?: Values) => string} In the form that suits {count}. */
export const trn = (one, other, count, values) => {
  const form = catalogue.pluralForms?.[count < 200 ? count : 100 + (count % 100)];
  const sentence = translation(one, form) ?? (count === 1 ? one : other);
  return fill(sentence, { count: count.toLocaleString(language), ...values });
};

/** @type {(context: string, message: string, values?: Values) => string} For a word that English uses in two senses. */
export const trc = (context, message, values) => fill(translation(`${context}\x04${message}`) ?? message, values);

/** @type {(message: string, form?: number) => string | undefined} */
const translation = (message, form = 0) =>
  language === "en" ? undefined : [catalogue.messages[keyOf(message)]].flat()[form];

/** @param {string} message A hash, so that a language's file need not repeat the English. */
const keyOf = (message) => [...message].reduce((key, each) => (key * 131 + each.charCodeAt(0)) % 9999991, 0);

/** @type {(sentence: string, values?: Values) => string} */
const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => String(values?.[name]));
