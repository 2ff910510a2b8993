/** The ways to hand over a file, besides dropping it or pasting it on the page. */
import { make } from "../../kit.js";
import { askSheet, button, icon } from "../widgets.js";
import { words } from "../words.js";

export const PASTE = "M9 4h6v3H9zM9 5.5H6V21h12V5.5h-3M9 12h6M9 16h6";

/** A field that held more would be slow to lay out, so such a paste opens at once. */
const LONGEST_SHOWN = 50_000;

// It has no `accept`: phones do not know PDN, and would grey those files out.
const picker = make("input", { type: "file" });
/** It keeps its text, so that a paste that is refused can be mended. */
const field = make("textarea", {
  spellcheck: "false",
  autocapitalize: "off",
  placeholder: words.files.pasteExample,
  "aria-label": words.files.pasteField,
});
// Left to the browser, these two keys would also scroll a portal's page, to put the caret in its middle.
field.addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Page") || event.ctrlKey) return;
  event.preventDefault();
  field.scrollTop += event.key === "PageUp" ? -field.clientHeight : field.clientHeight;
});

/** @param {(file: Blob) => void} open */
export function pickFile(open) {
  // Or choosing the same file again would go unheard.
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && open(picker.files[0]);
  picker.click();
}

/** @param {(file: Blob) => void} open */
export async function askForText(open) {
  let pasted = "";
  const done = make("button", { type: "button", class: "primary", "data-close": "open" }, words.files.pasteOpen);
  field.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    pasted = text;
    done.click();
  };
  const answer = askSheet({ id: "files-paste-sheet", title: words.files.paste }, field, done);
  field.focus({ preventScroll: true });
  field.select();
  if (await answer) open(new Blob([pasted || field.value]));
}

/**
 * What stands in the list's place until there is a file.
 * @param {(file: Blob) => void} open
 */
export function invitation(open) {
  return make(
    "div",
    { id: "files-invitation", class: "body" },
    icon("#icon-files"),
    make("h3", {}, words.files.invitation),
    make("p", {}, words.files.how),
    make(
      "div",
      {},
      button({ class: "primary" }, () => pickFile(open), words.files.choose),
      button({ "aria-haspopup": "dialog" }, () => askForText(open), words.files.paste),
    ),
    make("small", {}, words.files.private),
  );
}
