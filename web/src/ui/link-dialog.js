import { find, onClick } from "../dom.js";
import { words } from "../words.js";
import { copyFrom, shareByDevice } from "./copy.js";
import { Dialog } from "./dialog.js";

/** @typedef {(pasted: string, onRefusal: (reason: string) => void) => Promise<boolean>} Opener Says if it worked. */

const dialog = new Dialog("#link-dialog");
const outgoing = /** @type {HTMLInputElement} */ (find("#link-out"));
const incoming = /** @type {HTMLInputElement} */ (find("#link-in"));
/** @type {Opener} */
let opener = async () => false;

/** @param {string} text */
export function noteOnLink(text) {
  find("#link-note").textContent = text;
}

async function openPasted() {
  if (incoming.value.trim() === "") return;
  noteOnLink(words.link.opening);
  if (await opener(incoming.value, noteOnLink)) dialog.element.close("");
}

onClick("#link-copy", async () => noteOnLink(await copyFrom(outgoing)));
onClick("#link-device", () => shareByDevice({ text: `${words.link.message} ${outgoing.value}` }));
onClick("#link-open", openPasted);
incoming.addEventListener("keydown", ({ key }) => key === "Enter" && openPasted());

/**
 * @param {boolean} hasOutgoing Whether `showOutgoing` will follow.
 * @param {Opener} open
 */
export function askAboutLink(hasOutgoing, open) {
  opener = open;
  outgoing.value = incoming.value = "";
  find("#link-send").hidden = true;
  find("#link-start").hidden = hasOutgoing;
  noteOnLink(hasOutgoing ? words.link.making : "");
  dialog.ask();
}

/** @param {{url?: string, code?: string}} what */
export function showOutgoing({ url, code }) {
  outgoing.value = url ?? code ?? "";
  find("#link-out-label").textContent = url ? words.link.sendLink : words.link.sendCode;
  find("#link-copy").textContent = url ? words.share.copyLink : words.link.copyCode;
  find("#link-device").hidden = !navigator.share;
  find("#link-send").hidden = false;
  noteOnLink("");
  if (dialog.element.open && document.activeElement !== incoming) find("#link-copy").focus({ preventScroll: true });
}
