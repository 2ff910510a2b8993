/** The field for typed moves. Python reads the text; the move is then played like any other. */
/** @import { App } from "./app.js" */
import { find, onClick } from "../dom.js";
import { Labels } from "../game/labels.js";
import { words } from "../words.js";
import { inquire, LONGEST_TEXT } from "./inquiry.js";

const ONE_SQUARE = /^\s*[a-z]?\s*\d+\s*$/i;
const LETTER = /[a-z]/i;

/** @param {App} app */
export function listenToTyping(app) {
  const field = /** @type {HTMLInputElement} */ (find("#typed"));
  /** @type {{square?: number, text: string}} */
  let last = { text: "" };

  /**
   * One move is in one lettering, so a picked square is named in the manner of the one that it goes to.
   * @param {number} square
   * @param {string} target
   */
  function name(square, target) {
    if (!LETTER.test(target)) return String(square);
    if (square === last.square && LETTER.test(last.text)) return last.text;
    const letterings = ["letters", "timex"].map((style) => new Labels(style, app.bottom));
    return (letterings.find((labels) => labels.has(target)) ?? letterings[0]).of(square);
  }

  async function submit() {
    const { moment } = app.stage;
    const typed = field.value;
    if (typed.trim() === "") return;
    if (moment.phase !== "human") return app.notify(moment.phase === "over" ? null : words.status.notNow);

    // A piece that is already picked needs only the square that it goes to.
    const { labels, bottom } = app;
    const picked = ONE_SQUARE.test(typed) ? app.table.picked : [];
    const from = picked.map((square) => name(square, typed));
    if (app.opponent.state.name !== "ready") app.notify(words.typing.kept);
    const text = [...from, typed].join(" ").slice(0, LONGEST_TEXT);
    /** @type {{move?: string, square?: number} | null} */
    const read = await inquire(app, { type: "read", text, labels: labels.style, bottom }, (reason) => {
      app.table.clear();
      app.notify(reason);
      if (field.value !== typed) return;
      field.setAttribute("aria-invalid", "true");
      field.select();
    });
    if (!read || app.stage.moment.scene?.fen !== moment.scene.fen) return;
    last = { square: read.square, text: typed };
    field.removeAttribute("aria-invalid");
    if (field.value === typed) field.value = "";
    if (picked.length === 0) app.table.clear();
    const move = moment.scene.moves.find((legal) => legal.text === read.move);
    if (move) app.stage.play(move);
    else if (read.square) app.table.pick(read.square);
  }

  field.addEventListener("keydown", ({ key, isComposing }) => key === "Enter" && !isComposing && submit());
  field.addEventListener("input", () => field.removeAttribute("aria-invalid"));
  onClick("#play-typed", submit);
}
