import { words } from "../words.js";

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<string>} What to tell the player.
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return words.share.copied;
  } catch {
    field.select();
    return words.share.copyByHand;
  }
}

/** @param {ShareData} data */
export function shareByDevice(data) {
  // It rejects when the player changes their mind.
  navigator.share({ title: words.title, ...data }).catch(() => {});
}
