/** The worker: starts Python, then carries requests in and answers out. */
/** @import { FromWorker, ToWorker } from "../runtime/protocol.js" */
import { Failure } from "../runtime/failure.js";
import { startPython } from "./python.js";

const SIGN_OF_LIFE_MS = 1000;

/** @type {import("./python.js").Python} The page sends nothing more until "ready". */
let python;
let isWorking = false;
let lastSignOfLife = 0;

/** @param {FromWorker} message */
const post = (message) => self.postMessage(message);

// A busy worker hears no message, so each slice of work is a task of its own. A channel is quicker than setTimeout.
const slices = new MessageChannel();
slices.port1.onmessage = () => {
  const json = python.advance();
  isWorking = json !== undefined;
  if (json) {
    post({ type: "answer", json });
  } else if (isWorking && performance.now() - lastSignOfLife > SIGN_OF_LIFE_MS) {
    lastSignOfLife = performance.now();
    post({ type: "alive" });
  }
  if (isWorking) slices.port2.postMessage(null);
};

/** @param {ToWorker} message */
async function receive(message) {
  if (message.type === "start") {
    python = await startPython(message);
    post({ type: "ready" });
  } else if (message.type === "knowledge") {
    python.supply(message.variant, message.archive);
  } else {
    if (message.type === "request" && message.decoder) python.addDecoder(message.decoder);
    if (message.type === "stop") python.stop(message.id);
    else python.put(message.json, message.data);
    if (!isWorking) slices.port2.postMessage(null);
    isWorking = true;
  }
}

/** @param {unknown} error */
function fail(error) {
  const { cause, message, part } = Failure.from(error);
  post({ type: "failed", cause, detail: message, part });
}

self.onmessage = (event) => receive(event.data).catch(fail);

// An error thrown in a callback reaches the page by itself; a rejected promise inside Pyodide would not.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  fail(event.reason);
};
