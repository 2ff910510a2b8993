/** @import { Borrower } from "./coach.js" */
/** @import { Action, Setup, Side, Sitting } from "../game/types.js" */
import { isEmbedded } from "../address.js";
import { Labels } from "../game/labels.js";
import { Session } from "../game/session.js";
import { HUMAN, otherSide, setupOf } from "../game/sitting.js";
import { Reporter } from "../portal/reporter.js";
import { Games } from "../store/games.js";
import { Records } from "../store/records.js";
import { Settings } from "../store/settings.js";
import { Shelf } from "../store/shelf.js";
import { announce } from "../ui/announcer.js";
import { endCardHasFocus } from "../ui/end-card.js";
import { Sound } from "../ui/sound.js";
import { words } from "../words.js";
import { Audience } from "./audience.js";
import { commandsFor } from "./commands.js";
import { Keeper } from "./keeper.js";
import { Lobby } from "./lobby.js";
import { playOnlyMove } from "./only-move.js";
import { Opponent } from "./opponent.js";
import { paintScreen } from "./screen.js";
import { Table } from "./table.js";
import { Theme } from "./theme.js";

/** Joins the parts of the page. Whatever changes, `render` is the one way in which it comes to be seen. */
export class App {
  /** @type {string[]} Shown in the status line until the player next touches the board. */
  notices = [];
  /** @type {string[]} About the player's data. They come before the notices, and only the player's hand clears them. */
  warnings = [];
  /** @type {{text: string, path: number[]} | null} A move that is pointed out on the board, until the next one. */
  pointer = null;
  endCardWanted = true;
  /** @type {Borrower | null} Set while the coach has the board, and the game waits. */
  room = null;
  /** A portal's mute, which leaves the player's own setting as it is. */
  muted = false;
  #reporter = new Reporter();
  /** @type {Audience} */
  #audience = new Audience(this, this.#reporter);

  /** @type {Shelf} */
  shelf = new Shelf((trouble) => this.warn(words.notices[trouble]));
  settings = new Settings(this.shelf);
  records = new Records(this.shelf);
  games = new Games(this.shelf);
  lobby = new Lobby(this.games, (warning) => this.warn(warning));
  /** @type {Keeper} */
  keeper = new Keeper(this);
  theme = new Theme(this.settings, (notice) => this.notices.push(notice));
  /** @type {Sound} */
  sound = new Sound(() => this.soundIsOn && !this.session.paused);

  /** @type {Opponent} */
  opponent = new Opponent(this.#reporter, () => this.render());
  engine = this.opponent.engine;

  /** @type {Table} */
  table = new Table(this.sound, {
    onTouch: () => {
      // A screen reader may pick with no press of a key or a finger.
      this.warnings = [];
      this.notify(null);
    },
    onMove: (move) => this.stage.play(move),
    onSquare: () => this.room?.activity?.onSquare,
  });

  /** @type {Session} */
  session = new Session(this.engine, this.lobby.resume(), this.#audience);

  /** @type {ReturnType<typeof commandsFor>} */
  commands = commandsFor(this);

  /** Whichever has the board. */
  get stage() {
    return this.room ?? this.session;
  }

  get soundIsOn() {
    return !this.muted && this.settings.get("sound");
  }

  /** @returns {Side} The side at the bottom of the screen. */
  get bottom() {
    if (this.room) return this.room.bottom;
    const { sitting, moment } = this.session;
    const { side } = setupOf(sitting.game);
    const mover = ((moment.phase === "computer" && moment.before) || moment.scene)?.turn;
    const near = this.isTurning ? (mover ?? side) : side;
    return sitting.flipped ? otherSide(near) : near;
  }

  /** Whether the board turns to face each of two players. */
  get isTurning() {
    return setupOf(this.session.sitting.game).opponent === HUMAN && this.settings.get("turning");
  }

  get labels() {
    const style = this.theme.labels;
    // A sentence that names squares needs their numbers on the board.
    const isNaming = this.room ? this.room.activity?.namesSquares : this.pointer && !this.settings.chosen("labels");
    return new Labels(style === "off" && isNaming ? "numbers" : style, this.bottom);
  }

  start() {
    document.documentElement.toggleAttribute("data-embed", isEmbedded);
    this.keeper.start();
    this.open(this.session.sitting);
    this.engine.start();
  }

  render() {
    paintScreen(this);
    playOnlyMove(this);
  }

  /** @param {string | null} notice Takes the place of any others. */
  notify(notice) {
    // The status line keeps quiet when it has nothing new to say.
    if (notice === this.notices.join(" ")) announce(notice);
    this.notices = notice === null ? [] : [notice];
    if (notice !== null) this.table.objection = "";
    this.render();
  }

  /** @param {string} warning It may come in the middle of a step, so it is shown after that. */
  warn(warning) {
    if (!this.warnings.includes(warning)) this.warnings.push(warning);
    queueMicrotask(() => this.render());
  }

  /** @param {Sitting} sitting */
  open(sitting) {
    this.#takeBoard();
    this.#tidy();
    this.endCardWanted = true;
    this.table.grid.release();
    this.keeper.opening(sitting);
    this.session.open(sitting);
    this.#reporter.opened(sitting);
  }

  /** @param {Borrower} room */
  lendBoard(room) {
    this.room = room;
    this.notices = [];
    this.#tidy();
    this.session.clear();
  }

  returnToGame() {
    this.#takeBoard();
    this.notices = this.keeper.takeUntold();
    this.#tidy();
    this.session.open(this.session.sitting);
    if (!endCardHasFocus()) this.table.grid.focus();
  }

  /**
   * Plays on from a position, as practice.
   * @param {string} fen
   * @param {Setup} setup
   * @param {string} [origin] The id of the study that it comes from.
   * @param {string} [task] Stands in the status line until the first move.
   */
  practise(fen, setup, origin, task) {
    this.#takeBoard();
    this.notices = [];
    this.open(this.lobby.practise(fen, setup, origin));
    if (task) this.pointer = { text: task, path: [] };
    this.render();
    this.table.grid.focus();
  }

  /** @param {Partial<Setup>} [choices] */
  newGame(choices) {
    this.keeper.catchUp();
    this.notices = [];
    this.open(this.lobby.next(this.session.sitting, choices));
  }

  /** @param {Action} action */
  act(action) {
    this.notices = [];
    this.#tidy();
    this.session.act(action);
  }

  /** Puts back whatever is in the player's way: a picked piece, a message or the end card. */
  dismiss() {
    this.pointer = null;
    if (this.stage.moment.phase === "human") this.table.clear();
    if (this.session.moment.phase === "over") this.endCardWanted = false;
    this.notify(null);
  }

  #takeBoard() {
    this.room?.close();
    this.room = null;
  }

  #tidy() {
    // The last move may be cut short, by the coach or a new game, but its result stands.
    this.#audience.reportEnding();
    this.pointer = null;
    this.table.clear();
  }
}
