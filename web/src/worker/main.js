/** The worker: starts Python, then carries requests in and answers out. */
/** @import { Bytes, FromWorker, ToWorker } from "../runtime/protocol.js" */
import { Failure } from "../runtime/failure.js";
import { createPump } from "./pump.js";
import { startPython } from "./python.js";

/** @type {((json: string) => void) | undefined} The page sends nothing more until "ready". */
let submit;
/** @type {((name: string, content: Bytes) => void) | undefined} */
let supply;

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
    const python = await startPython(message);
    submit = createPump(python.inbox, post);
    supply = python.supply;
    post({ type: "ready" });
  } else if (message.type === "knowledge") {
    for (const [name, content] of Object.entries(message.files)) supply?.(name, content);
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
