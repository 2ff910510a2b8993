/** @import { MenuItem } from "../activity.js" */
/** @import { Desk } from "./desk.js" */
import { announce, confirm, make, setAttribute } from "../../kit.js";
import { BACK, BIN, PLAY } from "../drawings.js";
import { button, enable, icon, tool } from "../widgets.js";
import { words } from "../words.js";
import { offerCopies } from "./copies.js";
import { chooseEarlier, hasContent } from "./earlier.js";

const say = words.analysis;
const DRAWINGS = {
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: BACK,
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  engine: "M7 7h10v10H7zM10 3v4M14 3v4M10 17v4M14 17v4M3 10h4M3 14h4M17 10h4M17 14h4",
  review: "M3 4v16h18M7 15l4-6 4 4 5-7",
  play: PLAY,
  setUp: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  copy: "#icon-share",
  promote: "M12 20V5M6 11l6-6 6 6",
  remove: BIN,
  discard: BIN,
  earlier: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
  readLines: "#icon-sound",
};
/** These also have buttons of their own, where there is room. */
const IN_BAR = /** @type {const} */ (["play", "setUp", "copy", "promote", "remove"]);

/** Which button, key and menu item of the analysis board does what. */
export class Controls {
  #desk;
  #actions;
  #buttons;

  /** @param {Desk} desk */
  constructor(desk) {
    const { room, stepper } = desk;
    this.#desk = desk;
    const actions = {
      engine: () => desk.toggleLines(),
      first: () => stepper.go(null),
      previous: () => stepper.back(),
      next: () => stepper.forward(),
      last: () => stepper.toEnd(),
      review: () => desk.toggleReview(),
      play: () => desk.playFrom(stepper.shownStep),
      setUp: () =>
        room.enter("setup", {
          board: room.moment.scene?.board,
          turn: room.moment.scene?.turn,
          saved: desk.page.id,
          bottom: room.bottom,
        }),
      copy: () => stepper.answer && offerCopies(room, desk.page.study, stepper.answer.view.fen),
      promote: () => this.#promote(),
      remove: () => this.#remove(),
      discard: () => this.#discard(),
      earlier: () => chooseEarlier(room, desk.notebook, desk.page),
      readLines: () => (desk.showsLines ? desk.lines.readOut() : announce(say.lines.off)),
    };
    this.#actions = actions;
    const tools = /** @type {const} */ (["engine", "first", "previous", "next", "last", "review"]);
    this.tools = tools.map((name) => tool(`study-${name}`, say.actions[name], DRAWINGS[name], actions[name]));
    for (const [at, name] of tools.entries()) this.tools[at].title = say.tips[name];
    const inBar = IN_BAR.map((name) =>
      button(
        { id: `study-${name}`, "aria-label": say.actions[name] },
        actions[name],
        icon(DRAWINGS[name]),
        say.brief[name],
      ),
    );
    this.bar = make("div", { id: "study-actions" }, ...inBar);
    this.#buttons = Object.fromEntries([...this.tools, ...inBar].map((each) => [each.id.replace("study-", ""), each]));
    this.shortcuts = {
      arrowleft: actions.previous,
      arrowright: actions.next,
      arrowup: () => stepper.aside(-1),
      arrowdown: () => stepper.aside(1),
      home: actions.first,
      end: actions.last,
      // These two step from the board as well, where the arrows move the cursor.
      ",": actions.previous,
      ".": actions.next,
      e: actions.engine,
      b: actions.readLines,
      delete: actions.remove,
    };
  }

  /** @returns {MenuItem[]} */
  get menu() {
    return /** @type {const} */ ([...IN_BAR, "discard", "earlier", "readLines"])
      .filter((name) => this.#possible[name] !== false)
      .map((name) => ({ name, label: say.actions[name], drawing: DRAWINGS[name], run: this.#actions[name] }));
  }

  show() {
    const possible = this.#possible;
    for (const [name, element] of Object.entries(this.#buttons)) enable(element, possible[name] !== false);
    setAttribute(this.#buttons.engine, "aria-pressed", String(this.#desk.showsLines));
    setAttribute(this.#buttons.review, "aria-pressed", String(this.#desk.review.isOpen));
  }

  /** @returns {Record<string, boolean | undefined>} What is not named here can always be done. */
  get #possible() {
    const { stepper, showsLines, page } = this.#desk;
    const [hasLast, hasNext] = [Boolean(stepper.step), Boolean(stepper.next)];
    const promote = Boolean(stepper.place.replaced);
    return {
      first: hasLast,
      previous: hasLast,
      next: hasNext,
      last: hasNext,
      remove: hasLast,
      discard: hasContent(page),
      promote,
      readLines: showsLines,
    };
  }

  #promote() {
    const { step } = this.#desk.stepper;
    if (!step) return;
    announce(say.promoted);
    this.#desk.edit((tree) => {
      tree.promote(step);
      return step;
    });
  }

  async #remove() {
    const { stepper, room } = this.#desk;
    const { step, next, place } = stepper;
    const { signal } = room;
    if (!step || ((next || !place.replaced) && !(await confirm(say.removal))) || signal.aborted) return;
    announce(say.removed);
    this.#desk.edit((tree) => {
      tree.remove(step);
      return place.before;
    });
  }

  async #discard() {
    const { room, notebook, page } = this.#desk;
    const { signal } = room;
    if (!(await confirm(say.discarding)) || signal.aborted) return;
    // A study that is on the board would be stored again at the next step.
    room.goBack();
    notebook.remove(page.id);
    room.app.notify(say.discarded);
  }
}
