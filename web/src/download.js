import { isFramed } from "./address.js";

/** Some browsers ask where to save a file before they read it. */
const DOWNLOAD_MS = 600_000;

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 * @returns {boolean} Whether it is sure to arrive. A sandbox drops a download without a sign, and a frame cannot tell
 *   whether it is in one.
 */
export function download(name, content, type) {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  return !isFramed;
}
