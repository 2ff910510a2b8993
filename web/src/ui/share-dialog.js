import { publicAddress } from "../address.js";
import { find, onClick } from "../dom.js";
import { words } from "../words.js";
import { copyFrom, shareByDevice } from "./copy.js";
import { Dialog } from "./dialog.js";

const dialog = new Dialog("#share-dialog");
const field = /** @type {HTMLInputElement} */ (find("#share-field"));
const note = find("#share-note");
/** @type {{text: string, url?: string}} */
let shared = { text: "" };

onClick("#share-device", () => shareByDevice(shared));
onClick("#share-copy", async () => {
  note.textContent = await copyFrom(field);
});

/** @param {string} text */
export function offerToShare(text) {
  const url = publicAddress();
  shared = url ? { text, url } : { text };
  find("#share-text").textContent = url ? text : words.share.noAddress;
  field.value = url ?? text;
  find("#share-device").hidden = !navigator.share;
  find("#share-copy").textContent = url ? words.share.copyLink : words.share.copyText;
  find("#share-post").setAttribute("href", `https://x.com/intent/post?${new URLSearchParams(shared)}`);
  note.textContent = "";
  dialog.ask();
}
