/** Makes a classic worker, with no files of its own, into a place where Pyodide starts. */
/** @import { Bytes } from "../runtime/protocol.js" */
import { Failure } from "../runtime/failure.js";

/** Never contacted: the worker's `fetch` answers from memory. */
export const BASE_URL = "https://runtime.invalid/";

/**
 * @param {{wasm: Bytes, stdlib: Bytes, maxTouchPoints: number}} supplies
 * @returns {Promise<never>} Rejects if the interpreter cannot be instantiated, where Pyodide would wait for ever.
 */
export function prepareHost({ wasm, stdlib, maxTouchPoints }) {
  // Pyodide refuses a worker in which this works, though all its code is bundled here. That is unsupported
  // upstream, and one reason why its version is pinned.
  self.importScripts = () => {
    throw new TypeError("importScripts is disabled");
  };

  // Pyodide avoids a crash on iPads, which it tells from Macs by a property that only pages have.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });

  const responses = new Map([
    [`${BASE_URL}pyodide.asm.wasm`, new Response(wasm, { headers: { "Content-Type": "application/wasm" } })],
    [`${BASE_URL}python_stdlib.zip`, new Response(stdlib)],
  ]);
  self.fetch = async (url) => responses.get(String(url)) ?? Response.error();

  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) =>
      instantiateStreaming(source, imports).catch((error) => {
        // The bytes have been checked, so a browser that cannot compile them lacks a feature.
        reject(Failure.from(error, error instanceof WebAssembly.CompileError ? "tooOld" : "crashed"));
        throw error;
      });
  });
}
