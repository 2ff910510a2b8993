const FIRST_DELAY_MS = 2200;
const LONGEST_DELAY_MS = 300_000;

/**
 * @param {() => unknown} retry
 * @returns {() => void} To call after each failure. It retries later, and each time waits twice as long.
 */
export function backOff(retry) {
  let delay = FIRST_DELAY_MS;
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    setTimeout(() => {
      isWaiting = false;
      delay = Math.min(2 * delay, LONGEST_DELAY_MS);
      retry();
    }, delay);
  };
}
