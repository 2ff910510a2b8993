/** @import { Bytes, PackedFile } from "./protocol.js" */
import { Failure } from "./failure.js";

const CHECK_EVERY_MS = 100;
/** Characters decoded in one go: few enough that the page stays responsive, and a multiple of four. */
const SLICE = 1 << 19;

/**
 * Reads a file that the single-file edition carries inside itself, as base64.
 * @param {PackedFile} file
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Bytes>}
 */
export async function readInline({ url, size }, onProgress) {
  const wanted = 4 * Math.ceil(size / 3);
  const arrived = () => lengthOf(document.getElementById(url));

  // From a web host the page itself is still arriving, perhaps with other files ahead of this one. Only its growth is
  // reported, or a stall would go unnoticed.
  for (let seen = 0; document.readyState === "loading" && arrived() < wanted; await sleep(CHECK_EVERY_MS)) {
    const all = [...document.scripts].reduce((sum, script) => sum + lengthOf(script), 0);
    if (all > seen) onProgress(arrived() / wanted);
    seen = all;
  }

  const text = document.getElementById(url)?.textContent ?? "";
  if (text.length !== wanted) throw new Failure("damaged", `${url}: ${text.length} / ${wanted}`);
  const bytes = new Uint8Array(size);
  try {
    for (let start = 0; start < wanted; start += SLICE) {
      const binary = atob(text.slice(start, start + SLICE));
      const offset = (start / 4) * 3;
      for (let index = 0; index < binary.length; index++) bytes[offset + index] = binary.charCodeAt(index);
      await sleep(0);
    }
  } catch (error) {
    throw new Failure("damaged", `${url}: ${error}`);
  }
  onProgress(1);
  return bytes;
}

/** @param {Element | null} script A browser may split a long text into many nodes. */
const lengthOf = (script) =>
  /** @type {Text[]} */ ([...(script?.childNodes ?? [])]).reduce((sum, { length }) => sum + length, 0);

/** @param {number} milliseconds */
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
