/** @import { Room } from "../room.js" */
/** @import { Study } from "../study.js" */
import { copyFrom, isEmbedded, make, publicAddress } from "../../kit.js";
import { pdnOf, saveStudy } from "../files/save.js";
import { askSheet, button } from "../widgets.js";
import { words } from "../words.js";

const say = words.analysis.copies;

/**
 * Shows the position and the study as text, to copy or to save.
 * @param {Room} room
 * @param {Study} study
 * @param {string} fen
 */
export async function offerCopies(room, study, fen) {
  const note = make("p", { id: "copies-note", class: "quiet", "aria-live": "polite" });

  /** @type {(name: "fen" | "link" | "pdn", field: HTMLInputElement | HTMLTextAreaElement, text: string) => Element} */
  const row = (name, field, text) => {
    Object.assign(field, { id: `copy-${name}`, readOnly: true, value: text });
    const copy = async () => note.replaceChildren(await copyFrom(field));
    const label = make("label", { for: field.id }, say[name].label);
    return make("div", { class: "copy" }, label, field, button({ "aria-label": say[name].copy }, copy, say.copy));
  };
  const address = publicAddress() ?? location.href.replace(/[?#].*/, "");
  const rows = [row("fen", make("input", {}), fen)];
  if (!isEmbedded) rows.push(row("link", make("input", {}), `${address}#coach=analysis&fen=${fen}`));
  const { signal } = room;
  const pdn = await pdnOf(room, study).catch((refusal) => note.append(refusal.message));
  const save = make("button", { type: "button", "data-close": "save" }, say.save);
  if (pdn) rows.push(row("pdn", make("textarea", { rows: "3" }), pdn), save);
  const choice = await askSheet({ id: "copies", title: words.analysis.actions.copy }, ...rows, note);
  if (choice && !signal.aborted) saveStudy(room, study);
}
