/** @import { Bytes, PackedFile } from "./protocol.js" */
import { Failure } from "./failure.js";
import { isGzip } from "./gzip.js";

/** How long after a refused fetch the browser may take to say that a policy refused it. */
const VIOLATION_DELAY_MS = 100;

/**
 * @param {PackedFile} file
 * @param {(fraction: number) => void} onProgress
 * @param {RequestInit} options
 * @returns {Promise<Bytes>} The whole file, packed or not.
 */
export async function fetchFile({ url, size, unpackedSize = size }, onProgress, options) {
  const { ok, body, status } = await request(url, options);
  if (!ok || !body) throw new Failure(status >= 500 ? "network" : "missing", `${url}: HTTP ${status}`);

  let [arrived, wanted] = [0, size];
  const counter = new TransformStream({
    transform(chunk, controller) {
      if (arrived === 0 && chunk.length > 1 && !isGzip(chunk)) wanted = unpackedSize;
      arrived += chunk.length;
      onProgress(Math.min(1, arrived / wanted));
      controller.enqueue(chunk);
    },
  });
  const whole = await new Response(body.pipeThrough(counter)).arrayBuffer().catch((error) => {
    throw new Failure("network", `${url}: ${error}`);
  });
  if (arrived !== wanted) throw new Failure("damaged", `${url}: ${arrived} B / ${wanted} B`);
  return new Uint8Array(whole);
}

/**
 * A fetch that tells a content security policy from a dead network, which throw the same error.
 * @param {string} url
 * @param {RequestInit} options
 */
async function request(url, options) {
  let isBlocked = false;
  /** @param {SecurityPolicyViolationEvent} event */
  const onViolation = (event) => {
    isBlocked ||= event.disposition === "enforce" && event.effectiveDirective === "connect-src";
  };
  window.addEventListener("securitypolicyviolation", onViolation);
  try {
    return await fetch(url, options);
  } catch (error) {
    await new Promise((resolve) => setTimeout(resolve, VIOLATION_DELAY_MS));
    // For a sandboxed frame, or a page opened from the disk, even its own files are of another origin.
    const isIsolated = window.origin === "null" || location.protocol === "file:";
    throw new Failure(isBlocked ? "blocked" : isIsolated ? "isolated" : "network", `${url}: ${error}`);
  } finally {
    window.removeEventListener("securitypolicyviolation", onViolation);
  }
}
