/** What is dropped or pasted on the page: a game file, a list of moves, a position or one of our links. */
/** @import { App } from "./app.js" */
import { isCovered } from "../dom.js";
import { words } from "../words.js";
import { visitCoach } from "./coach.js";
import { LONGEST_TEXT } from "./inquiry.js";

// Python is the judge of all three. These only keep a slip of the keys from taking the board away.
const LINK = /#(?:coach|g)=\S+/;
const POSITION = /^\s*[BW]:[BW]/i;
const GAME = /\d\s?[-x:×‐-―−]\s?[a-h\d]|[a-h]\d[a-h]\d|\[fen\s/i;

/** @param {App} app */
export function acceptDrops(app) {
  /** @param {Blob | undefined} file */
  const openFile = (file) => file && !app.session.paused && visitCoach(app, "files", { file });

  /** @param {string} text */
  function openText(text) {
    const link = text.length < LONGEST_TEXT && LINK.exec(text);
    if (link) location.hash = link[0];
    else if (POSITION.test(text)) visitCoach(app, "analysis", { fen: text.trim().slice(0, LONGEST_TEXT) });
    else if (GAME.test(text)) openFile(new Blob([text]));
    else app.notify(words.coach.nothingPasted);
  }

  window.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  window.addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    openFile(event.dataTransfer?.files[0]);
  });
  window.addEventListener("paste", ({ clipboardData: data }) => {
    if (!data || app.session.paused || isCovered() || document.activeElement?.matches("input, textarea")) return;
    if (data.files.length > 0) openFile(data.files[0]);
    else openText(data.getData("text"));
  });
}
