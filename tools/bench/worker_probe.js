/** Runs before the page's own script, and takes over its worker. All times are in milliseconds. */

/** Runs first in the worker, where Python's memory is otherwise out of reach. */
function noteMemory() {
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiateStreaming(source, imports);
    const shared = [...Object.values(made.instance.exports), ...Object.values(imports.env)];
    self.wasmMemory = shared.find((value) => value instanceof WebAssembly.Memory);
    return made;
  };
}

/** Runs there too. With a slow clock, a search gets as far as on a device that is so many times faster. */
function slowClock(times) {
  const now = performance.now.bind(performance);
  performance.now = () => now() / times;
}

const { createObjectURL } = URL;
URL.createObjectURL = (script) => {
  const first = `(${noteMemory})();${globalThis.speedUp ? `(${slowClock})(${globalThis.speedUp});` : ""}`;
  return createObjectURL(new Blob([first, script], { type: script.type }));
};

let worker;
globalThis.Worker = class extends Worker {
  constructor(...parameters) {
    super(...parameters);
    worker = this;
  }
};

const listeners = new Map();
let lastId = 0;

/** Gives Python's answer, and how long it took. */
function ask(request) {
  worker.onmessage = ({ data }) => {
    if (data.type === "failed") for (const listener of listeners.values()) listener({ error: data });
    if (data.type !== "answer") return;
    const answer = JSON.parse(data.json);
    listeners.get(answer.id)(answer);
    listeners.delete(answer.id);
  };
  const id = ++lastId;
  const asked = performance.now();
  worker.postMessage({ type: "request", json: JSON.stringify({ ...request, id }) });
  return new Promise((resolve) =>
    listeners.set(id, (answer) => resolve({ ...answer, took: performance.now() - asked })),
  );
}

/** Gives how long a stop took to be answered, or null if the move came before it could be sent. */
async function stopAfter(request, delay) {
  const due = new Promise((resolve) => setTimeout(resolve, delay, null));
  const answer = ask(request);
  if (await Promise.race([answer, due])) return null;
  const stopped = performance.now();
  worker.postMessage({ type: "stop", id: lastId });
  await answer;
  return performance.now() - stopped;
}

/** Hands over a rule set's data, as the page does when that comes on the board. */
async function supply(variant) {
  const { url } = JSON.parse(document.getElementById("build-info").textContent).knowledge[variant];
  const unpacked = (await fetch(url)).body.pipeThrough(new DecompressionStream("gzip"));
  const archive = new Uint8Array(await new Response(unpacked).arrayBuffer());
  worker.postMessage({ type: "knowledge", variant, archive });
}

globalThis.probe = { ask, stopAfter, supply };
