/** Setting up a position by hand or from a FEN. Python says whether it is possible. */
/** @import { Answer, Scene, Side } from "../../game/types.js" */
/** @import { Activity } from "../activity.js" */
/** @import { Room } from "../room.js" */
import { announce, buildInfo, fill, make, otherSide, pageWords, setAttribute, setText } from "../../kit.js";
import { PLAY } from "../drawings.js";
import { button, icon, tool } from "../widgets.js";
import { words } from "../words.js";
import { Notebook } from "./notebook.js";
import { playOut } from "./play-out.js";

const say = words.analysis.setUp;
const EMPTY = ".";
const BRUSHES = /** @type {const} */ (["r", "R", "w", "W", EMPTY]);
const DRAWINGS = {
  erase: "M9 20l-5-5L15 4l6 6-10 10zM9 10l6 6M9 20h11",
  clear: "M4 4h16v16H4z",
  done: "M4 13l5 5L20 6",
};

/** @typedef {{board?: string, turn?: Side, bottom?: Side, saved?: string}} Options Back leads to the `saved` study. */

/**
 * @param {Room} room
 * @param {Options} options
 * @returns {Activity}
 */
export function openSetUp(room, options) {
  return new SetUp(room, options);
}

/** The address holds the pieces, so a reload loses nothing. */
class SetUp {
  title = say.title;
  #room;
  #notebook;
  #saved;
  #board = "";
  /** @type {Side} */
  #turn = "red";
  /** @type {(typeof BRUSHES)[number]} */
  #brush = "r";
  #checking = new AbortController();
  #brushes = BRUSHES.map((brush) =>
    button({ "aria-label": say.brushes[brush], title: say.brushes[brush] }, () => this.#take(brush), pictureOf(brush)),
  );
  #turnLabel = make("span", {});
  #turnButton = button(
    { id: "set-up-turn" },
    () => this.#show(this.#board, otherSide(this.#turn), true),
    this.#turnLabel,
    icon("#icon-flip"),
  );
  #field = make("input", {
    id: "set-up-fen",
    "aria-label": say.fen,
    placeholder: say.fen,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });

  /**
   * @param {Room} room
   * @param {Options} options
   */
  constructor(room, { board, turn = "red", bottom, saved }) {
    const { view } = buildInfo.opening;
    this.#room = room;
    this.#notebook = new Notebook(room.app.shelf);
    this.#saved = saved;
    this.namesSquares = room.app.settings.chosen("labels") === undefined;
    const fen = make(
      "div",
      { class: "fen" },
      this.#field,
      button({ id: "set-up-load" }, () => this.#load(), say.load),
    );
    this.#field.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.#load();
    };
    this.#field.onfocus = () => this.#field.select();
    const palette = make("div", { class: "palette", role: "group", "aria-label": say.palette }, ...this.#brushes);
    this.panel = make("div", { id: "set-up" }, palette, this.#turnButton, fen);
    this.tools = [
      tool("set-up-clear", say.clear, DRAWINGS.clear, () =>
        this.#replace(EMPTY.repeat(view.board.length), say.cleared),
      ),
      tool("set-up-start", say.start, "#icon-undo", () => this.#replace(view.board, say.restored)),
      tool("set-up-play", say.play, PLAY, () =>
        this.#use((position) => playOut(room, position, () => this.#keep(position.view.fen))),
      ),
      tool("set-up-done", say.done, DRAWINGS.done, () =>
        this.#use(({ view }) => room.enter("analysis", { fen: view.fen, bottom: room.bottom })),
      ),
    ];
    this.shortcuts = {
      ...Object.fromEntries(BRUSHES.map((brush, at) => [at + 1, () => this.#take(brush, true)])),
      t: () => this.#field.focus({ preventScroll: true }),
    };
    room.bottom = bottom ?? (saved ? this.#notebook.find(saved)?.bottom : null) ?? "red";
    this.#show(board ?? view.board, turn);
  }

  back = () => this.#room.enter("analysis", { saved: this.#saved });

  /**
   * @param {number} square The same piece again takes it off.
   * @param {number} [from] The piece that stood there is moved instead.
   */
  onSquare = (square, from) => {
    const pieces = [...this.#board];
    if (from) [pieces[from - 1], pieces[square - 1]] = [EMPTY, pieces[from - 1]];
    else pieces[square - 1] = pieces[square - 1] === this.#brush ? EMPTY : this.#brush;
    announce(this.#describe(square, pieces[square - 1]));
    this.#show(pieces.join(""), this.#turn);
  };

  /** Python describes no impossible position. The status line says what is wrong with it. */
  get readout() {
    const pieces = [...this.#board].flatMap((piece, at) => (piece === EMPTY ? [] : this.#describe(at + 1, piece)));
    return [...pieces, this.#room.status].join(". ");
  }

  render() {
    this.#brushes.forEach((each, at) => {
      setAttribute(each, "aria-pressed", String(BRUSHES[at] === this.#brush));
    });
    setText(this.#turnLabel, fill(say.turn, { side: pageWords.sides[this.#turn] }));
  }

  /**
   * @param {number} square
   * @param {string} piece
   */
  #describe(square, piece) {
    const contents = Reflect.get(pageWords.board.contents, piece);
    return fill(pageWords.board.square, { square: this.#room.app.labels.of(square), contents });
  }

  /**
   * @param {(typeof BRUSHES)[number]} brush
   * @param {boolean} [isByKey]
   */
  #take(brush, isByKey) {
    this.#brush = brush;
    if (isByKey) announce(say.brushes[brush]);
    this.#room.redraw();
  }

  /**
   * @param {string} board
   * @param {string} news
   */
  #replace(board, news) {
    announce(news);
    this.#show(board, "red");
  }

  /**
   * @param {string} board
   * @param {Side} turn
   * @param {boolean} [tellsTurn]
   */
  #show(board, turn, tellsTurn) {
    const room = this.#room;
    const scene = sceneOf(board, turn);
    [this.#board, this.#turn, this.#field.value] = [board, turn, scene.fen];
    if (tellsTurn) announce(fill(say.turn, { side: pageWords.sides[turn] }));
    room.remember({ board, turn, study: this.#saved });
    room.moment = { phase: "computer", scene, lastMove: null };
    room.status ||= say.prompt;
    room.app.notify(null);
    // A position on the way to another is often impossible, so this is said quietly.
    this.#check(scene.fen).then(
      (position) => {
        room.status = say.prompt;
        room.present(position, false);
      },
      (refusal) => {
        room.status = refusal.message;
        room.redraw();
      },
    );
  }

  #load() {
    this.#check(this.#field.value).then(
      ({ view }) => {
        announce(this.#room.app.labels.say(view.readout.position));
        this.#show(view.board, view.turn);
      },
      (refusal) => this.#room.app.notify(refusal.message),
    );
  }

  /** @param {(position: Answer) => unknown} action The field holds the board's FEN, or one that has just been typed. */
  #use(action) {
    this.#check(this.#field.value).then(action, (refusal) => this.#room.app.notify(refusal.message));
  }

  /** @param {string} fen It is stored as a study, whose id is given. */
  #keep(fen) {
    const page = { ...this.#notebook.pageAt(fen), bottom: this.#room.bottom };
    this.#notebook.keep(page);
    return page.id;
  }

  /** @param {string} fen Only the latest check is answered. */
  #check(fen) {
    this.#checking.abort();
    this.#checking = new AbortController();
    return this.#room.look(fen, [], { signal: this.#checking.signal });
  }
}

/** @param {string} brush */
function pictureOf(brush) {
  if (brush === EMPTY) return icon(DRAWINGS.erase);
  const disc = make("span", { class: "disc", "data-side": brush.toLowerCase() === "r" ? "red" : "white" });
  if (brush !== brush.toLowerCase()) disc.append(icon("#icon-crown"));
  return disc;
}

/**
 * @param {string} board
 * @param {Side} turn
 * @returns {Scene}
 */
function sceneOf(board, turn) {
  const [red, white] = ["r", "w"].map((man) =>
    [...board].flatMap((piece, at) => (piece.toLowerCase() === man ? `${piece === man ? "" : "K"}${at + 1}` : [])),
  );
  const fen = `${turn === "red" ? "B" : "W"}:W${white}:B${red}`;
  return { fen, turn, board, counts: { red: red.length, white: white.length } };
}
