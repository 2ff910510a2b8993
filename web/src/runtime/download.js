/** @import { Bytes, PackedFile } from "./protocol.js" */
import { buildInfo } from "../build-info.js";
import { collect, isGzip } from "./bytes.js";
import { Failure } from "./failure.js";
import { readInline } from "./inline.js";

/** How long after a refused fetch the browser may take to say that a policy refused it. */
const VIOLATION_DELAY_MS = 100;

/**
 * The one place where the bytes of a packed file come from.
 * @param {PackedFile} file
 * @param {RequestInit} options
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<Bytes>} The whole file, gzipped or not.
 */
export async function download(file, options, onProgress) {
  if (buildInfo.edition === "file") return readInline(file, onProgress);

  /** @param {Bytes} start */
  const fullLength = (start) => (isGzip(start) ? file.size : file.unpackedSize);

  const response = await request(file.url, options);
  if (!response.ok || !response.body) {
    throw new Failure(response.status >= 500 ? "network" : "missing", `${file.url}: HTTP ${response.status}`);
  }
  const bytes = await collect(response.body, (length, first) => {
    onProgress(Math.min(1, length / fullLength(first)));
  }).catch((error) => {
    throw new Failure("network", `${file.url}: ${error}`);
  });
  if (bytes.length !== fullLength(bytes)) {
    throw new Failure("damaged", `${file.url}: ${bytes.length} B / ${fullLength(bytes)} B`);
  }
  return bytes;
}

/**
 * A fetch that tells a content security policy from a dead network, which throw the same error.
 * @param {string} url
 * @param {RequestInit} options
 */
async function request(url, options) {
  let blocked = false;
  /** @param {SecurityPolicyViolationEvent} event */
  const onViolation = (event) => {
    blocked ||= event.disposition === "enforce" && event.effectiveDirective === "connect-src";
  };
  window.addEventListener("securitypolicyviolation", onViolation);
  try {
    return await fetch(url, options);
  } catch (error) {
    await new Promise((resolve) => setTimeout(resolve, VIOLATION_DELAY_MS));
    // A sandboxed frame, or a page opened from the disk, is a stranger even to its own files.
    const isStranger = window.origin === "null" || location.protocol === "file:";
    throw new Failure(blocked ? "blocked" : isStranger ? "isolated" : "network", `${url}: ${error}`);
  } finally {
    window.removeEventListener("securitypolicyviolation", onViolation);
  }
}
