/** @import { Bytes, Start, WorkerPart } from "../runtime/protocol.js" */
import { Failure } from "../runtime/failure.js";
import { BASE_URL, prepareHost } from "./host.js";
import { withUnpacked } from "./unpack.js";

/**
 * @typedef {object} Python The methods of `Inbox`, and the ways to hand over what arrives later.
 * @property {(json: string, data?: Uint8Array) => void} put
 * @property {(id: number) => void} stop
 * @property {() => string | undefined} advance Gives an answer, "" if there is more to do, or nothing when idle.
 * @property {(variant: string, archive: Bytes) => void} supply
 * @property {(zip: Uint8Array) => void} addDecoder
 */

/** @type {typeof import("./pyodide.js")} */
const { loadPyodide } = Reflect.get(self, "pyodideBundle");

const CORE_PATH = "/lib/core.zip";
const SET_UP = `
import sys, time
sys.path.insert(0, "${CORE_PATH}")
from checkers_core.app import Inbox
from checkers_core.engine.knowledge import supply
from checkers_core.language import add_catalogue
inbox = Inbox(clock=time.monotonic)
`;
const DECODER_PATH = "/lib/decoder.zip";
// Its codecs belong to a package that has already been imported from the standard library's zip.
const ADD_DECODER = `
import encodings
sys.path.append("${DECODER_PATH}")
encodings.__path__.append("${DECODER_PATH}/encodings")
`;
const EMPTY_WASM_MODULE = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

/** @type {(start: Start) => Promise<Python>} */
export const startPython = async (start) => {
  // Only a policy can refuse an empty module.
  await WebAssembly.compile(EMPTY_WASM_MODULE).catch((error) => {
    throw Failure.from(error, "blocked");
  });
  return withUnpacked(start, (unpacked) => boot(start, unpacked));
};

/** @type {(start: Start, unpacked: Record<WorkerPart, Bytes>) => Promise<Python>} */
const boot = async ({ catalogue, maxTouchPoints }, { wasm, stdlib, core }) => {
  const wasmFailure = prepareHost({ wasm, stdlib, maxTouchPoints });
  const pyodide = await Promise.race([loadPyodide(BASE_URL), wasmFailure]);
  pyodide.FS.writeFile(CORE_PATH, core);
  pyodide.runPython(SET_UP);
  const addCatalogue = pyodide.runPython("lambda language, compiled: add_catalogue(language, compiled.to_bytes())");
  if (catalogue) addCatalogue(catalogue.language, catalogue.compiled);
  let hasDecoder = false;
  return {
    put: pyodide.runPython("lambda json, data: inbox.put(json, None if data is None else data.to_bytes())"),
    stop: pyodide.runPython("inbox.stop"),
    advance: pyodide.runPython("inbox.advance"),
    supply: pyodide.runPython("lambda variant, archive: supply(variant, archive.to_bytes())"),
    addDecoder(zip) {
      if (hasDecoder) return;
      pyodide.FS.writeFile(DECODER_PATH, zip);
      pyodide.runPython(ADD_DECODER);
      hasDecoder = true;
    },
  };
};
