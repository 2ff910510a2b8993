/** @import { Labels } from "../game/labels.js" */
/** @import { Moment } from "../game/session.js" */
/** @import { LegalMove, Move, Scene, Side } from "../game/types.js" */
/** @import { Sound } from "../ui/sound.js" */
import { Board } from "../board/board.js";
import { centreOf } from "../board/geometry.js";
import { Grid } from "../board/grid.js";
import { PLACINGS, placed } from "../board/orientation.js";
import { pictureOf } from "../board/picture.js";
import { listenToPointer } from "../board/pointer.js";
import { find } from "../dom.js";
import { candidates, describePick, pick } from "../game/entry.js";
import { announce } from "../ui/announcer.js";

/**
 * @typedef {object} Listener
 * @property {() => void} onTouch The player has picked something, or put it back.
 * @property {(move: LegalMove) => void} onMove
 * @property {() => ((square: number, from?: number) => unknown) | undefined} onSquare Gives what wants the picks and
 *   drags instead, if anything.
 */

/** @typedef {{bottom: Side, labels: Labels, markers: boolean, pace: string, arrows: number[][]}} Style */

/** @type {Record<string, number | undefined>} */
const SLOWNESS = { slow: 1.8, normal: 1, fast: 0.55, none: 0 };

/** The board in the player's hands: it takes a move square by square, and acts out both sides' moves. */
export class Table {
  /** @type {number[]} */
  picked = [];
  /** Why the last pick came to nothing, or "". */
  objection = "";
  grid = new Grid(find("#grid"));
  #board = new Board(/** @type {HTMLCanvasElement} */ (find("#canvas")));
  /** @type {Moment | null} */
  #moment = null;
  /** @type {Labels | null} */
  #labels = null;
  #place = PLACINGS.red;
  #slowness = 1;
  /** The square of a pressed piece, until `onSquare` can be told whether it is tapped or dragged; else 0. */
  #lifted = 0;
  #sound;
  #listener;

  /**
   * @param {Sound} sound
   * @param {Listener} listener
   */
  constructor(sound, listener) {
    this.#sound = sound;
    this.#listener = listener;
    listenToPointer(find("#grid"), {
      inHand: () => (this.#lifted ? this.#place(this.#lifted) : this.picked.map(this.#place).at(-1)),
      lift: (place) => this.#lift(this.#place(place)),
      pick: (place) => this.pick(place && this.#place(place)),
      passOver: (place) => this.#passOver(this.#place(place)),
      drop: (place) => this.#drop(place && this.#place(place)),
      hold: (point) => {
        if (!point && this.#lifted) this.#lift(0);
        this.#board.hold(point);
      },
    });
  }

  /**
   * @param {Moment} moment
   * @param {Style} style
   */
  show(moment, { bottom, labels, markers, pace, arrows }) {
    if (this.#place !== PLACINGS[bottom]) this.#board.land();
    this.#moment = moment;
    this.#labels = labels;
    this.#place = PLACINGS[bottom];
    this.#slowness = SLOWNESS[pace] ?? 1;
    const picture = pictureOf(moment, this.picked, this.objection !== "");
    if (arrows.length > 0 && this.picked.length < 2) picture.arrows = arrows;
    // A compulsory jump is marked whatever the setting, or it would pass for a bug.
    const drawn = markers || picture.urgent ? picture : { ...picture, movable: [], targets: [] };
    if (!this.#canLift(this.#lifted)) this.#lifted = 0;
    this.#board.show(placed(this.#lifted ? { ...drawn, picked: [this.#lifted] } : drawn, this.#place));
    this.grid.show(picture, this.#place, labels);
  }

  restyle() {
    this.#board.restyle();
  }

  /** Puts the picked piece back, and ends whatever is in flight. */
  clear() {
    this.picked = [];
    this.objection = "";
    this.#board.land();
  }

  /**
   * @param {number | null} square
   * @param {boolean} [keepsPiece] Whether the piece in hand stays picked, whatever stands on the square.
   */
  pick(square, keepsPiece = false) {
    const onSquare = this.#listener.onSquare();
    if (onSquare) {
      if (square !== null) onSquare(square);
      return;
    }
    if (this.#moment?.phase !== "human") return;
    const view = this.#moment.scene;
    const result = pick(view, this.picked, square, keepsPiece);
    if ("move" in result) {
      this.#listener.onMove(result.move);
      return;
    }
    const { path, objection = "" } = result;
    if (path.length > Math.max(1, this.picked.length)) this.#fly(view, { path, captures: [], crowns: false }, true);
    else if (path.length < this.picked.length) this.#board.land();
    // The status line keeps quiet when it has nothing new to say.
    const isRepeated = objection !== "" && [this.objection, find("#status").textContent].includes(objection);
    const news = isRepeated ? objection : path !== this.picked && describePick(view, path);
    if (news && this.#labels) announce(this.#labels.say(news));
    this.picked = path;
    this.objection = objection;
    this.#listener.onTouch();
  }

  /**
   * Acts out a move, or the part of it that the player has not yet made by hand.
   * @param {Move} move
   * @param {Scene} before
   * @returns {Promise<void>} Settles when the move is done.
   */
  act(move, before) {
    const doneAt = this.#fly(before, move, move.captures.length > 0);
    this.picked = [];
    this.objection = "";
    // A timer, since a hidden page gets no frames.
    return new Promise((resolve) => setTimeout(resolve, doneAt));
  }

  /** @param {number} square */
  #canLift(square) {
    return this.#listener.onSquare() && (this.#moment?.scene?.board[square - 1] ?? ".") !== ".";
  }

  /** @param {number} square 0 puts the piece down. */
  #lift(square) {
    if (square && !this.#canLift(square)) return false;
    this.#lifted = square;
    this.#listener.onTouch();
    return true;
  }

  /** @param {number | null} square Where a dragged piece was let go. */
  #drop(square) {
    if (this.#lifted) {
      this.#listener.onSquare()?.(square ?? this.#lifted, this.#lifted);
      return;
    }
    const { held } = this.#board;
    const from = this.picked.at(-1);
    if (square !== from) this.pick(square, true);
    if (held && from && from === this.picked.at(-1) && this.#moment?.scene) {
      const piece = this.#moment.scene.board[this.picked[0] - 1];
      this.#board.fly({ piece, from: held, landings: [this.#place(from)], victims: [], crowns: false }, this.#slowness);
    }
  }

  /** @param {number} square A drag over a landing in the middle of a long jump makes that hop. */
  #passOver(square) {
    if (this.#moment?.phase !== "human") return;
    const path = [...this.picked, square];
    if (candidates(this.#moment.scene, path).some((move) => move.path.length > path.length)) this.pick(square);
  }

  /**
   * @param {Scene} before
   * @param {Pick<Move, "path" | "captures" | "crowns">} move
   * @param {boolean} isJump
   */
  #fly({ board }, { path, captures, crowns }, isJump) {
    const reached = Math.max(1, this.picked.length);
    const { held } = this.#board;
    const { landsAt, doneAt } = this.#board.fly(
      {
        piece: board[path[0] - 1],
        from: held ?? centreOf(this.#place(path[reached - 1])),
        landings: path.slice(held ? -1 : reached).map(this.#place),
        victims: captures.map((square) => ({ square: this.#place(square), piece: board[square - 1] })),
        crowns,
      },
      this.#slowness,
    );
    for (const time of landsAt) this.#sound.play(isJump ? "capture" : "move", time);
    if (crowns) this.#sound.play("crown", landsAt.at(-1));
    return doneAt;
  }
}
