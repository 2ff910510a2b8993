/** Sentences in the player's language. English stands in the source, where the build finds it by these three names. */
import { buildInfo } from "./build-info.js";
import { readPacked } from "./runtime/download.js";

/** @typedef {Record<string, string | number>} Values */

export let language = "en";
/** @type {Map<string, string[]>} Each translation's plural forms, or its only form, by the English message. */
let messages = new Map();
/** @type {number[]} The plural form of each count below 200. Larger counts repeat the second hundred. */
let pluralForms = [];

/** Fetches the catalogue of the player's language. Until then, or if that fails, everything is in English. */
export async function loadLanguage() {
  const wanted = [...new URLSearchParams(location.search).getAll("lang"), ...navigator.languages];
  const chosen = wanted.map(closestOffered).find(Boolean) ?? "en";
  const bytes = await readCatalogue(chosen, "page");
  if (!bytes) return;
  const catalogue = JSON.parse(new TextDecoder().decode(bytes));
  language = document.documentElement.lang = chosen;
  messages = new Map(catalogue.messages);
  pluralForms = catalogue.pluralForms;
  buildInfo.opening = catalogue.opening;
  for (const [id, name] of Object.entries(buildInfo.themes)) buildInfo.themes[id] = translation(name);
  document.title = translation(document.title);
}

/** @param {string} tag Such as "pt-PT", for which "pt-BR" will do if there is no better. */
function closestOffered(tag) {
  const offered = ["en", ...Object.keys(buildInfo.languages)];
  const base = (/** @type {string} */ name) => name.toLowerCase().split("-")[0];
  return (
    offered.find((name) => name.toLowerCase() === tag.toLowerCase()) ?? offered.find((name) => base(name) === base(tag))
  );
}

/**
 * @param {string} tag
 * @param {"page" | "python" | "help"} part
 * @returns {Promise<Uint8Array | null>} Null for English, or on failure.
 */
export const readCatalogue = async (tag, part) =>
  tag === "en" ? null : readPacked(buildInfo.languages[tag][part]).catch(() => null);

/** @type {(message: string, values?: Values) => string} Translates a message, and fills each {name} in it. */
export const tr = (message, values) => fill(translation(message), values);

/** @type {(one: string, other: string, count: number, values?: Values) => string} In the form that suits {count}. */
export const trn = (one, other, count, values) => {
  const form = pluralForms[count < 200 ? count : 100 + (count % 100)];
  return fill(messages.get(one)?.[form] ?? (count === 1 ? one : other), { count, ...values });
};

/** @type {(context: string, message: string, values?: Values) => string} For a word that English uses in two senses. */
export const trc = (context, message, values) => fill(messages.get(`${context}\x04${message}`)?.[0] ?? message, values);

/** @param {string} message */
const translation = (message) => messages.get(message)?.[0] ?? message;

/** @type {(sentence: string, values?: Values) => string} */
const fill = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => String(values?.[name]));
