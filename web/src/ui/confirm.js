import { find } from "../dom.js";
import { Dialog } from "./dialog.js";

const dialog = new Dialog("#confirm-dialog");

/** @param {{title: string, text: string, yes: string, no: string}} question */
export async function confirm(question) {
  for (const [part, text] of Object.entries(question)) find(`#confirm-${part}`).textContent = text;
  return (await dialog.ask()) === "yes";
}
