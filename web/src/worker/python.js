/** @import { Bytes, Start } from "../runtime/protocol.js" */
/** @import { Inbox } from "./pump.js" */
import { unpack } from "../runtime/bytes.js";
import { Failure } from "../runtime/failure.js";
import { BASE_URL, prepareHost } from "./host.js";

/** @type {typeof import("./pyodide.js")} */
const { loadPyodide } = Reflect.get(self, "pyodideBundle");

const CORE_PATH = "/lib/core.zip";
const CREATE_INBOX = `
import sys, time
sys.path.insert(0, "${CORE_PATH}")
from checkers_core.app import Inbox
Inbox(clock=time.monotonic)
`;
const CREATE_SUPPLY = `
from checkers_core.engine.knowledge import supply
lambda name, content: supply(name, content.to_bytes())
`;
const EMPTY_WASM_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/**
 * @param {Start} start
 * @returns {Promise<{inbox: Inbox, supply: (name: string, content: Bytes) => void}>}
 */
export async function startPython({ parts, maxTouchPoints }) {
  // Only a policy can refuse an empty module.
  await WebAssembly.compile(EMPTY_WASM_MODULE).catch((error) => {
    throw Failure.from(error, "blocked");
  });
  const [wasm, stdlib, core] = await Promise.all([
    unpack("wasm", parts.wasm),
    unpack("stdlib", parts.stdlib),
    unpack("core", parts.core),
  ]);
  const wasmFailure = prepareHost({ wasm, stdlib, maxTouchPoints });
  const pyodide = await Promise.race([loadPyodide(BASE_URL), wasmFailure]);
  pyodide.FS.writeFile(CORE_PATH, core);

  // Each look-up of a method makes a proxy, so do it once. After that Python returns only strings.
  const inbox = pyodide.runPython(CREATE_INBOX);
  return { inbox: { put: inbox.put.copy(), advance: inbox.advance.copy() }, supply: pyodide.runPython(CREATE_SUPPLY) };
}
