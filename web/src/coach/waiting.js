import { Refusal } from "../kit.js";

/**
 * Never settles once a signal is aborted, so that whatever was to follow is dropped. A bug is still thrown.
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal[]} signals
 * @returns {Promise<T>}
 */
export function unlessAborted(promise, signals) {
  const isWanted = () => !signals.some(({ aborted }) => aborted);
  return new Promise((resolve, reject) => {
    promise.then(
      (value) => isWanted() && resolve(value),
      (error) => (isWanted() || !(error instanceof Refusal)) && reject(error),
    );
  });
}
