/** @import { Answer, Side } from "../../game/types.js" */
/** @import { Room } from "../room.js" */
import { announce, fill, make, setAttribute, setText } from "../../kit.js";
import { button } from "../widgets.js";
import { counted, words } from "../words.js";
import { numbered } from "./notation.js";

/** @typedef {{moves: string[], score: number | null, leader: Side | null, outlook: string}} Line */
/** @typedef {{lines: Line[], depth: number | null, isLast: boolean}} Found */

const say = words.analysis.lines;
/** Of a line, for a screen reader. */
const SPOKEN_MOVES = 4;

/** The engine's best lines, which deepen round by round for as long as they are watched. */
export class Lines {
  #note = make("p", { id: "lines-note", class: "quiet" });
  #list = make("div", { class: "rows" });
  element = make("div", { id: "lines", role: "group", "aria-label": say.title }, this.#list, this.#note);
  #room;
  #play;
  /** @type {Answer | null} */
  #position = null;
  /** @type {Found | null} */
  #found = null;
  #round = 0;
  #trouble = "";
  /** @type {AbortController | null} */
  #search = null;

  /**
   * @param {Room} room
   * @param {(move: string) => void} play
   */
  constructor(room, play) {
    this.#room = room;
    this.#play = play;
  }

  /** @returns {number[][]} */
  get arrows() {
    const best = this.#position?.view.moves.find(({ text }) => text === this.#found?.lines[0].moves[0]);
    return best ? [best.path] : [];
  }

  /**
   * Called at each redraw.
   * @param {Answer | null} position Null while there is none to look at.
   * @param {boolean} mustWait
   */
  show(position, mustWait) {
    if (position !== this.#position) {
      this.#stop();
      [this.#position, this.#found, this.#round, this.#trouble] = [position, null, 0, ""];
    }
    const isOver = Boolean(position?.view.outcome);
    if (mustWait || document.hidden || this.#room.app.session.paused) this.#stop();
    else if (position && !isOver && !this.#search && !this.#found?.isLast && !this.#trouble) this.#deepen(position);

    setText(this.#note, isOver ? say.over : this.#trouble || (mustWait ? say.waiting : this.#progress));
    this.#paintRows();
    if (this.#found) this.element.toggleAttribute("data-exact", this.#found.depth === null);
  }

  /** The lines change too often to speak for themselves, so the player asks. */
  readOut() {
    const lines = this.#found?.lines.map((line) => this.#spoken(line)) ?? [];
    announce([...lines, this.#note.textContent].join(" "));
  }

  get #progress() {
    if (!this.#found) return say.thinking;
    const { lines, depth, isLast } = this.#found;
    if (depth === null) return counted(say.exact, lines.length);
    return fill(isLast ? say.done : say.depth, { depth });
  }

  #stop() {
    this.#search?.abort();
    this.#search = null;
  }

  /** @param {Answer} position The redraw at the end of one round starts the next. */
  async #deepen({ game }) {
    this.#search = new AbortController();
    const request = { type: "analysis.lines", game, round: this.#round, background: true };
    try {
      this.#found = await this.#room.ask(request, this.#search.signal);
      this.#round += 1;
    } catch (refusal) {
      this.#trouble = /** @type {Error} */ (refusal).message;
    }
    this.#search = null;
    this.#room.redraw();
  }

  /** The rows are kept and filled anew, so that the focus stays in one while the lines change. */
  #paintRows() {
    const lines = this.#found?.lines ?? [];
    const rows = this.#list.children;
    const focused = [...rows].indexOf(/** @type {Element} */ (document.activeElement));
    const count = lines.length || focused + 1;
    while (rows.length < count) this.#list.append(this.#row(rows.length));
    if (focused >= count) /** @type {HTMLElement} */ (rows[0]).focus({ preventScroll: true });
    while (rows.length > count) rows[count].remove();

    const { game } = this.#position ?? this.#room;
    const style = { start: game.start, labels: this.#room.app.labels };
    [...rows].forEach((row, at) => {
      const line = lines.at(at);
      const moves = line?.moves.map((move, ply) =>
        // A result needs the room that the numbers would take.
        line.score === null ? style.labels.move(move) : numbered(style, move, game.moves.length + ply + 1, ply === 0),
      );
      const [score, play, spoken] = row.children;
      setText(score, line ? scoreOf(line) : "…");
      setAttribute(score, "data-leader", line?.leader ?? null);
      setText(play, moves?.join(" ") ?? "");
      setText(spoken, line ? this.#spoken(line) : this.#note.textContent);
      setAttribute(row, "title", line?.outlook ?? null);
    });
  }

  /** @param {number} at */
  #row(at) {
    const play = () => this.#found && this.#play(this.#found.lines[at].moves[0]);
    const seen = { "aria-hidden": "true" };
    return button({}, play, make("b", seen), make("span", seen), make("span", { class: "spoken" }));
  }

  /** @param {Line} line */
  #spoken({ moves, outlook }) {
    const [move, ...rest] = moves.slice(0, SPOKEN_MOVES).map((each) => this.#room.app.labels.move(each));
    return fill(rest.length > 0 ? say.line : say.move, { move, outlook, rest: rest.join(", ") });
  }
}

/** @param {Line} line In men, from Red's side. */
function scoreOf({ score, outlook }) {
  if (score === null) return outlook;
  return `${score > 0 ? "+" : score < 0 ? "−" : ""}${(Math.abs(score) / 100).toFixed(2)}`;
}
