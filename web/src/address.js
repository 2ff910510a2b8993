/** The page's address: what it asks for, and where a friend could find the game. */
import { buildInfo } from "./build-info.js";
import { fill, words } from "./words.js";

const LONGEST_QUOTE = 20;
const ASIDE = "aside";

/** Names that mean nothing outside one computer or one network: no dot, a bare number, or a reserved ending. */
const PRIVATE_HOST = /^[^.]*$|^[\d.]+$|\.(localhost|local|lan|internal|corp|home|arpa|test)$/;

/** A portal that takes an upload gives no way to add to its address. */
const embedsByDefault = buildInfo.edition === "portal" || (buildInfo.edition === "file" && window.top !== window);

/** Whether the game fills a portal's frame, with nothing around it and no way out. */
export const isEmbedded = embedsByDefault ? parameter("embed") !== "0" : parameter("embed") === "1";

/** @param {string} name */
export function parameter(name) {
  return new URLSearchParams(location.search).get(name) || null;
}

/**
 * Keeps the address in step, so that a reload does not undo the player's later choice.
 * @param {string} name
 * @param {string | null} value Null takes the parameter out.
 */
export function setParameter(name, value) {
  const url = new URL(location.href);
  if (url.searchParams.get(name) === value) return;
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  replaceAddress(url);
}

/**
 * A parameter that must be one of a few. Any other value gets a message, and is dropped.
 * @template {string} Choice
 * @param {"level" | "side" | "theme"} name
 * @param {readonly Choice[]} choices
 * @param {(notice: string) => void} notify
 */
export function choiceIn(name, choices, notify) {
  const text = parameter(name);
  const choice = choices.find((each) => each === text?.trim().toLowerCase()) ?? null;
  if (text !== null && choice === null) {
    setParameter(name, null);
    notify(fill(words.notices.badChoice[name], { text: text.slice(0, LONGEST_QUOTE), choices: choices.join(", ") }));
  }
  return choice;
}

/** @param {string} name */
export function fragment(name) {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

/** @param {string} text */
export function setFragment(text) {
  const url = new URL(location.href);
  url.hash = text;
  replaceAddress(url);
}

/** Makes the browser's Back lead to the address as it is now. A frame leaves its host's history alone. */
export function stepAside() {
  // One such entry is enough, however often the player comes and goes.
  if (window.top === window && history.state !== ASIDE) history.pushState(ASIDE, "");
}

/** @param {URL} url */
function replaceAddress(url) {
  try {
    history.replaceState(history.state, "", url);
  } catch {
    // Some sandboxed frames forbid it. They keep no game across a reload either.
  }
}

/** @returns {string | null} */
export function publicAddress() {
  if (buildInfo.publicUrl) return buildInfo.publicUrl;
  const isPublic = location.protocol === "https:" && !PRIVATE_HOST.test(location.hostname) && window.top === window;
  return isPublic ? location.origin + location.pathname : null;
}
