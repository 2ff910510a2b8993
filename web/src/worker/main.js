/** The worker: starts Python, then carries requests in and answers out. */
/** @import { FromWorker, ToWorker } from "../runtime/protocol.js" */
import { Failure } from "../runtime/failure.js";
import { createPump } from "./pump.js";
import { startPython } from "./python.js";

/** @type {((json: string) => void) | undefined} The page sends no request before "ready". */
let submit;

/** @param {FromWorker} message */
function post(message) {
  self.postMessage(message);
}

/** @param {unknown} error */
function fail(error) {
  const { cause, message, part } = Failure.from(error);
  post({ type: "failed", cause, detail: message, part });
}

/** @param {ToWorker} message */
async function hear(message) {
  if (message.type === "start") {
    submit = createPump(await startPython(message), post);
    post({ type: "ready" });
  } else {
    submit?.(message.json);
  }
}

self.onmessage = (event) => hear(event.data).catch(fail);

// An error thrown in a callback reaches the page by itself; a rejected promise inside Pyodide would not.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};
