/** The pinned Pyodide and the other packages of `web/`, for benchmarks that run under Node. */
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const ROOT = new URL("../../", import.meta.url);

export const requireFromWeb = createRequire(new URL("web/package.json", ROOT));

/**
 * Starts a Python that can import anything in the checkout, such as `checkers_core` and `tools.bench`.
 * @returns {Promise<(code: string) => unknown>} Runs code, and gives the value of its last expression.
 */
export async function startPython() {
  const pyodide = await requireFromWeb("pyodide").loadPyodide();
  pyodide.mountNodeFS("/checkout", fileURLToPath(ROOT));
  pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path.insert(0, '/checkout')");
  return (code) => pyodide.runPython(code);
}

/**
 * @template T
 * @param {() => T} work
 * @returns {{value: T, seconds: number}}
 */
export function timed(work) {
  const start = performance.now();
  const value = work();
  return { value, seconds: (performance.now() - start) / 1000 };
}
