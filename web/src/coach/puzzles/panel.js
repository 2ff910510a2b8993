/** What the puzzle asks for, the one thing to do next, and how far the player has climbed. */
/** @import { Attempt } from "./attempt.js" */
/** @import { Standing } from "./types.js" */
import { fill, make, pageWords, setAttribute, setText } from "../../kit.js";
import { button, icon } from "../widgets.js";
import { words } from "../words.js";

const SPARKS = 10;
const TICK = "M6 12.5l4 4 8-9";

export class Panel {
  #disc = make("span", { class: "disc" }, icon(TICK));
  #heading = make("strong", {});
  #detail = make("span", { class: "quiet" });
  #action;
  #card;
  #grade = make("strong", {});
  #solved = make("span", { class: "quiet" });
  #ladder = make("div", { class: "ladder", role: "img" });
  #standing = make("div", { id: "puzzle-standing" }, this.#grade, this.#solved, this.#ladder);
  element;

  /** @param {() => unknown} onAction */
  constructor(onAction) {
    const sparks = Array.from({ length: SPARKS }, () => make("i", {}));
    for (const [index, spark] of sparks.entries()) spark.style.rotate = `${index / SPARKS}turn`;
    this.#disc.append(...sparks);
    this.#action = button({ id: "puzzle-action", class: "primary" }, onAction);
    const task = make("p", {}, this.#heading, this.#detail);
    this.#card = make("div", { id: "puzzle-card" }, this.#disc, task, this.#action);
    this.element = make("div", { id: "puzzle" }, this.#card, this.#standing);
  }

  /** @param {Attempt | null} attempt */
  showAttempt(attempt) {
    this.#card.hidden = !attempt;
    if (!attempt) return;
    const { state, puzzle } = attempt;
    const { headings, grades, detail, retry, nextPuzzle } = words.puzzles;
    setAttribute(this.element, "data-state", state);
    setAttribute(this.#disc, "data-side", puzzle.solver);
    setText(this.#heading, fill(headings[state], { side: pageWords.sides[puzzle.solver] }));
    setText(this.#detail, fill(detail, { grade: puzzle.grade, name: grades[puzzle.grade - 1] }));
    const action = attempt.isOver ? nextPuzzle : state === "refuted" ? retry : "";
    this.#action.hidden = action === "";
    setText(this.#action, action);
  }

  /** @param {Standing | null} standing */
  showStanding(standing) {
    this.#standing.hidden = !standing;
    if (!standing) return;
    const { grade, topGrade, steps, stepsAGrade } = standing;
    setText(this.#grade, fill(words.puzzles.yourGrade, standing));
    setText(this.#solved, fill(words.puzzles.solvedCount, standing));
    setAttribute(this.#ladder, "aria-label", fill(words.puzzles.steps, standing));
    while (this.#ladder.childElementCount < topGrade) this.#ladder.append(make("span", {}));
    for (const [index, rung] of this.#ladder.querySelectorAll("span").entries()) {
      const share = index + 1 === grade ? steps / stepsAGrade : Number(index < grade);
      rung.style.backgroundSize = `${share * 100}% 100%`;
      rung.toggleAttribute("data-current", index + 1 === grade);
    }
  }
}
