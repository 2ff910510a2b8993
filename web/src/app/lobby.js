/** @import { Sitting } from "../game/types.js" */
/** @import { Games } from "../store/games.js" */
import { dropParameter, parameter } from "../address.js";
import { buildInfo } from "../build-info.js";
import { isUnderWay, levelOf, newSitting } from "../game/sitting.js";
import { fill, levelWords, words } from "../words.js";

const LONGEST_QUOTE = 20;

/** Decides which game is on the board, from the page's address and from what is stored. */
export class Lobby {
  /** The set position that the address asks for, if any. */
  fen = parameter("fen");
  /** @type {string | null} The level that the address asks for, until the player chooses another. */
  #level = null;
  #games;
  #notify;

  /**
   * @param {Games} games
   * @param {(notice: string) => void} notify
   */
  constructor(games, notify) {
    this.#games = games;
    this.#notify = notify;
    const { levels } = buildInfo.opening;
    const text = parameter("level");
    this.#level = levels.find((level) => level === text?.trim().toLowerCase()) ?? null;
    if (text !== null && this.#level === null) {
      dropParameter("level");
      notify(fill(words.notices.badLevel, { text: text.slice(0, LONGEST_QUOTE), levels: levels.join(", ") }));
    }
  }

  /** The stored game, or else a new one. The address's level never ends a game that is under way. */
  resume() {
    const stored = this.#games.current(this.fen);
    if (!stored) return this.fresh(this.#games.current(null));
    if (this.#level === null || this.#level === levelOf(stored.game)) return stored;
    if (!isUnderWay(stored)) return this.next(stored);
    this.#notify(fill(words.notices.levelLater, { level: levelWords(this.#level).name }));
    return stored;
  }

  /**
   * A new game in place of the last.
   * @param {Sitting} last
   * @param {string} [chosenLevel]
   */
  next(last, chosenLevel) {
    if (chosenLevel) this.forgetLevel();
    const sitting = this.fresh(last, chosenLevel);
    this.#games.leave(last);
    if (sitting.view) this.keep(sitting);
    return sitting;
  }

  /**
   * A new game, which leaves the last one in storage.
   * @param {Sitting | null} last
   * @param {string} [chosenLevel]
   */
  fresh(last, chosenLevel) {
    const { game, levels } = buildInfo.opening;
    const lastLevel = levels.find((level) => last && level === levelOf(last.game));
    return newSitting(chosenLevel ?? this.#level ?? lastLevel ?? levelOf(game), this.fen);
  }

  /** The player's own choice of level outranks the address's. */
  forgetLevel() {
    this.#level = null;
    dropParameter("level");
  }

  /** @param {Sitting} sitting */
  keep(sitting) {
    this.#games.keep(sitting, this.fen);
  }

  /** Goes back from a set position to the player's own game. */
  leavePractice() {
    this.fen = null;
    dropParameter("fen");
    return this.resume();
  }
}
