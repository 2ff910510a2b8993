/** Export and import, at the foot of the records sheet. */
/** @import { App } from "../app.js" */
import { find } from "../../dom.js";
import { formatExport, ImportRefusal, LIMIT_MB, readExport } from "../../store/export-file.js";
import { kindOf } from "../../store/kinds.js";
import { BOOKMARKS, gather, merge } from "../../store/transfer.js";
import { copyFrom } from "../../ui/copy.js";
import { download } from "../../ui/download.js";
import { fill, words } from "../../words.js";

/** @type {HTMLInputElement} */
const picker = find("#import-file");
/** @type {HTMLInputElement} */
const field = find("#export-text");

/**
 * @param {App} app
 * @param {() => void} onChange
 */
export function offerTransfer(app, onChange) {
  find("#export").onclick = () => exportAll(app);
  find("#import").onclick = () => picker.click();
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    tell("");
    const news = await importAll(app, file);
    // Or choosing the same file again would go unheard.
    picker.value = "";
    onChange();
    tell(news);
  };
  tell("");
}

/**
 * @param {string} news
 * @param {string} [textToCopy]
 */
export function tell(news, textToCopy = "") {
  find("#transfer-news").textContent = news;
  find("#export-by-hand").hidden = textToCopy === "";
  field.value = textToCopy;
  find("#export-copy").onclick = async () => tell(await copyFrom(field), textToCopy);
  const body = find("#records-dialog .body");
  if (news) body.scrollTop = body.scrollHeight;
}

/** @param {App} app */
function exportAll({ shelf }) {
  const { values, unreadable } = gather(shelf);
  const text = formatExport(values);
  const name = `checkers-${new Date().toISOString().slice(0, 10)}.json`;
  const isFramed = !download(name, text, "application/json");
  const news = [fill(isFramed ? words.transfer.framed : words.transfer.exported, { name })];
  if (unreadable > 0) news.push(fill(words.transfer.unreadable, { count: unreadable }));
  tell(news.join(" "), isFramed ? text : "");
}

/**
 * @param {App} app
 * @param {File} file
 * @returns {Promise<string>} What to tell the player.
 */
async function importAll(app, file) {
  try {
    const { added, gameWaits } = merge(app.shelf, await readExport(file));
    const kinds = added.map(kindOf).filter((kind) => !BOOKMARKS.includes(kind));
    if (added.length > 0) app.shelf.persist();
    return [describe(kinds), ...(gameWaits ? [words.transfer.gameWaits] : [])].join(" ");
  } catch (error) {
    if (!(error instanceof ImportRefusal)) throw error;
    const cause = fill(words.transfer.causes[error.code], { key: error.key, limit: LIMIT_MB });
    return fill(words.transfer.refused, { cause });
  }
}

/** @param {string[]} kinds One for each value added. */
function describe(kinds) {
  if (kinds.length === 0) return words.transfer.nothingNew;
  const named = kinds.map((kind) => (kind in words.transfer.kinds ? kind : "else"));
  const things = Object.entries(words.transfer.kinds).flatMap(([kind, { one, other }]) => {
    const count = named.filter((each) => each === kind).length;
    return count > 0 ? fill(count === 1 ? one : other, { count }) : [];
  });
  return fill(words.transfer.added, { things: new Intl.ListFormat(document.documentElement.lang).format(things) });
}
