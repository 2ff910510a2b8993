/** @import { Room } from "../room.js" */
/** @import { Study } from "../study.js" */
import { copyFrom, download, fill, make, Refusal } from "../../kit.js";
import { askSheet, button } from "../widgets.js";
import { words } from "../words.js";

const LONGEST_NAME = 60;

/**
 * @param {Room} room
 * @param {Study} study
 * @returns {Promise<string>} Rejects with a Refusal.
 */
export async function pdnOf(room, study) {
  return (await room.ask({ type: "pdn.write", study })).text;
}

/**
 * Downloads a .pdn, and tells the player how that went.
 * @param {Room} room
 * @param {Study} study
 */
export async function saveStudy(room, study) {
  try {
    const text = await pdnOf(room, study);
    const name = fileName(study);
    if (download(name, text, "application/x-pdn")) room.app.notify(fill(words.files.saved, { name }));
    else await offerToCopy(name, text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    room.app.notify(error.message);
  }
}

/** @param {Study} study */
function fileName({ tags }) {
  const about = [tags.Black, tags.White, tags.Date].join(" ").match(/[\p{L}\p{N}]+/gu) ?? ["checkers"];
  return `${[...about.join("-")].slice(0, LONGEST_NAME).join("")}.pdn`;
}

/**
 * @param {string} name
 * @param {string} text
 */
function offerToCopy(name, text) {
  const field = make("textarea", { readonly: "", "aria-label": words.files.text }, text);
  const news = make("p", { "aria-live": "polite" }, fill(words.files.framed, { name }));
  const copy = button({ class: "primary" }, async () => news.replaceChildren(await copyFrom(field)), words.files.copy);
  return askSheet({ id: "files-save-sheet", title: words.files.saveTitle }, news, field, copy);
}
