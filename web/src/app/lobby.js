/** @import { Answer, Game, Setup, Sitting } from "../game/types.js" */
/** @import { Games } from "../store/games.js" */
import { fragment, parameter, setFragment, setParameter } from "../address.js";
import { buildInfo } from "../build-info.js";
import { FRIEND, isLevel, isUnderWay, movesMade, newSitting, setupOf } from "../game/sitting.js";
import { words } from "../words.js";
import { Wishes } from "./wishes.js";

/** Decides which game is on the board, from the page's address and from what is stored. */
export class Lobby {
  /** The set position that the address asks for, if any. */
  fen = parameter("fen");
  /** The id of a friend's game that is on the board in place of the player's own, if there is one. */
  guest = fragment("game");
  wishes;
  #study = parameter("study");
  #games;
  #notify;

  /**
   * @param {Games} games
   * @param {(notice: string) => void} notify
   */
  constructor(games, notify) {
    this.#games = games;
    this.#notify = notify;
    this.wishes = new Wishes(notify);
  }

  /** Whether the player's own game is waiting behind the one on the board. */
  get isAway() {
    return this.fen !== null || this.guest !== null;
  }

  /** The id of the study that the game on the board is played out from, if there is one. */
  get origin() {
    return this.fen !== null && this.guest === null ? this.#study : null;
  }

  /** What is stored for this address. Another tab may have changed it. */
  get stored() {
    return this.guest === null ? this.#games.current(this.fen) : this.#games.load(this.guest);
  }

  /** The stored game, or else a new one. The address's wishes never end a game that is under way. */
  resume() {
    const guest = this.guest === null ? null : this.#games.load(this.guest);
    if (guest) return guest;
    if (this.guest !== null) this.#notify(words.notices.noSuchGame);
    this.#seat(null);

    const stored = this.#games.current(this.fen);
    if (!stored && this.#games.isBookmarked(this.fen)) this.#notify(words.notices.lostGame);
    if (!stored) return this.fresh(this.#games.current(null));
    if (this.wishes.areMetBy(setupOf(stored.game))) return stored;
    if (!isUnderWay(stored)) return this.next(stored);
    this.#notify(words.notices.wishLater);
    return stored;
  }

  /**
   * The game that a new one would take the place of. A friend's game is never given up for one, and a further game by
   * link leaves the player's own waiting.
   * @param {Sitting} shown
   * @param {Partial<Setup>} [choices]
   */
  replaced(shown, choices) {
    if (this.guest === null) return shown;
    return this.#staysAway(shown, choices) ? null : this.#games.current(this.fen);
  }

  /**
   * A new game in place of the last.
   * @param {Sitting} last
   * @param {Partial<Setup>} [choices]
   */
  next(last, choices) {
    if (choices) this.wishes.forget();
    const sitting = this.fresh(last, choices);
    const replaced = this.replaced(last, choices);
    if (replaced) this.#games.forget(replaced);
    this.#seat(this.#staysAway(last, choices) ? sitting.game.id : null);
    if (this.fen === null) this.keep(sitting);
    return sitting;
  }

  /**
   * A new game, which leaves the last one in storage.
   * @param {Sitting | null} last
   * @param {Partial<Setup>} [choices]
   */
  fresh(last, choices) {
    return newSitting({ ...this.suggestion(last), ...choices }, this.fen);
  }

  /**
   * What a new game would be if the player chose nothing.
   * @param {Sitting | null} last
   * @returns {Setup}
   */
  suggestion(last) {
    const { game, levels } = buildInfo.opening;
    const setup = setupOf(last?.game ?? game);
    const isKnown = !isLevel(setup.opponent) || levels.includes(setup.opponent);
    return { ...(isKnown ? setup : setupOf(game)), ...(this.guest === null && this.wishes.setup) };
  }

  /**
   * How the game in a friend's link stands to the copy on this device.
   * @param {Game} game
   * @returns {"news" | "old" | "different"}
   */
  compare(game) {
    const stored = this.#games.load(game.id);
    if (!stored) return "news";
    const known = movesMade(stored);
    if (game.moves.some((move, ply) => ply < known.length && move !== known[ply])) return "different";
    if (game.moves.length > known.length) return stored.game.ending ? "different" : "news";
    const isAnswered = known.length > game.moves.length;
    // A friend may resign, or accept a draw, before the last move has reached them, but not go back any further.
    if (game.ending) return known.length > game.moves.length + 1 ? "different" : "news";
    return isAnswered || stored.game.ending || stored.game.drawOffer === setupOf(game).side ? "old" : "news";
  }

  /**
   * Puts a game by link on the board.
   * @param {Answer} answer
   * @param {boolean} isTaken Whether the link's moves take the place of those on this device.
   * @returns {Sitting}
   */
  receive({ game: sent, view }, isTaken) {
    const stored = this.#games.load(sent.id);
    // A link holds a ballot's moves, but does not say that they were dealt.
    const game = { ...sent, ballot: stored?.game.ballot };
    const taken = { game, view, pending: null, counted: false, flipped: stored?.flipped };
    const sitting = stored && !isTaken ? stored : taken;
    this.#seat(this.#games.current(this.fen)?.game.id === game.id ? null : game.id);
    this.keep(sitting);
    return sitting;
  }

  /** @param {Sitting} sitting */
  keep(sitting) {
    this.#games.keep(sitting);
    if (this.guest === null) this.#games.bookmark(sitting, this.fen);
  }

  /**
   * A new game from a set position, in place of any earlier one from there.
   * @param {string} fen
   * @param {Setup} setup
   * @param {string} [origin]
   */
  practise(fen, setup, origin) {
    this.#goTo(fen, origin);
    const earlier = this.#games.current(fen);
    if (earlier) this.#games.forget(earlier);
    return newSitting(setup, fen);
  }

  /**
   * Goes back from a set position or a friend's game to the player's own.
   * @param {string | null} [fen] Or to the game from this position.
   */
  goHome(fen = null) {
    this.#goTo(fen);
    return this.resume();
  }

  /** The browser's Back or Forward has changed the set position in the address. */
  followAddress() {
    [this.fen, this.#study] = [parameter("fen"), parameter("study")];
    return this.resume();
  }

  /**
   * @param {string | null} fen
   * @param {string | null} [study] It is in the address, so that a reload keeps the way back.
   */
  #goTo(fen, study = null) {
    [this.fen, this.#study] = [fen, study];
    setParameter("fen", fen);
    setParameter("study", study);
    this.#seat(null);
  }

  /**
   * @param {Sitting} shown
   * @param {Partial<Setup>} [choices]
   */
  #staysAway(shown, choices) {
    return this.guest !== null && (choices?.opponent ?? setupOf(shown.game).opponent) === FRIEND;
  }

  /** @param {string | null} guest It goes in the address, so that a reload finds it without Python. */
  #seat(guest) {
    if (guest !== null || this.guest !== null) setFragment(guest === null ? "" : `game=${guest}`);
    this.guest = guest;
  }
}
