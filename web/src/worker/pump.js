/** @import { FromWorker } from "../runtime/protocol.js" */

/**
 * `advance` works for a few milliseconds. It returns an answer, "" if there is more to do, or nothing when idle.
 * @typedef {{put: (json: string) => void, advance: () => string | undefined}} Inbox
 */

const SIGN_OF_LIFE_MS = 1000;

/**
 * Drives Python in slices. A busy worker hears no message, so each slice is a task of its own; a MessageChannel
 * schedules those without the delay of setTimeout.
 * @param {Inbox} inbox
 * @param {(message: FromWorker) => void} post
 * @returns {(json: string) => void} Takes a request.
 */
export function createPump(inbox, post) {
  const { port1: turns, port2: scheduler } = new MessageChannel();
  let pumping = false;
  let lastSign = 0;

  turns.onmessage = () => {
    const json = inbox.advance();
    pumping = json !== undefined;
    if (json) {
      post({ type: "answer", json });
    } else if (pumping && performance.now() - lastSign > SIGN_OF_LIFE_MS) {
      lastSign = performance.now();
      post({ type: "alive" });
    }
    if (pumping) scheduler.postMessage(null);
  };

  return (json) => {
    inbox.put(json);
    if (!pumping) scheduler.postMessage(null);
    pumping = true;
  };
}
