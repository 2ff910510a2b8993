/** Sentences in the player's language. English stands in the source, where Babel finds it by these three names. */

/** @typedef {Record<string, string | number>} Values */

export const language = "en";

/** Fetches the catalogue of the player's language. Nothing is translated before it has settled. */
export async function loadLanguage() {}

/** @type {(message: string, values?: Values) => string} Translates a message, and fills each {name} in it. */
export const tr = (message, values) => message.replace(/\{(\w+)\}/g, (_, name) => String(values?.[name]));

/** @type {(one: string, other: string, count: number, values?: Values) => string} In the form that suits {count}. */
export const trn = (one, other, count, values) => tr(count === 1 ? one : other, { count, ...values });

/** @type {(context: string, message: string, values?: Values) => string} For a word that English uses in two senses. */
export const trc = (_, message, values) => tr(message, values);
