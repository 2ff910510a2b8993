/** Ways to write an effect. A key is a value, or a list of values, picked from the state. */
/** @import { StoredGame } from "../game/types.js" */
/** @import { State } from "./state.js" */
/** @import { Effect } from "./store.js" */

/**
 * Reacts whenever its key has changed, and at first. It is also given the key as it was.
 * @template Key
 * @param {(state: State) => Key} keyOf
 * @param {(key: Key, state: State, before: Key | undefined) => void} react
 * @returns {Effect}
 */
export function watch(keyOf, react) {
  /** @type {unknown[] | undefined} */
  let last;
  /** @type {Key | undefined} */
  let lastKey;
  return (state) => {
    const key = keyOf(state);
    const parts = Array.isArray(key) ? key : [key];
    if (last?.length === parts.length && last.every((part, index) => part === parts[index])) return;
    const before = lastKey;
    [last, lastKey] = [parts, key];
    react(key, state, before);
  };
}

/**
 * Works while its key is truthy and stays the same. Then the signal is aborted, so no stale answer is dispatched.
 * @template Key
 * @param {(state: State) => Key} keyOf
 * @param {(state: State, signal: AbortSignal, key: Exclude<Key, false | null | undefined | "">) => Promise<void>} work
 * @returns {Effect}
 */
export function task(keyOf, work) {
  let running = new AbortController();
  return watch(keyOf, (key, state) => {
    running.abort();
    if (!key) return;
    running = new AbortController();
    const { signal } = running;
    work(state, signal, /** @type {any} */ (key)).catch((error) => error === signal.reason || reportError(error));
  });
}

/** @type {(milliseconds: number, signal: AbortSignal) => Promise<void>} */
export const sleep = (milliseconds, signal) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds)).then(() => signal.throwIfAborted());

/** @type {(react: (ended: StoredGame, state: State) => void) => Effect} Once a game's last move is shown, or cut short. */
export function watchEndings(react) {
  /** @type {StoredGame | null} */
  let told = null;
  return (state) => {
    if (!state.ended || state.ended === told || state.animations.length > 0) return;
    told = state.ended;
    react(told, state);
  };
}
