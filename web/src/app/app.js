/** @import { Refusal } from "../runtime/engine.js" */
/** @import { Answer, Sitting } from "../game/types.js" */
import { isEmbedded } from "../address.js";
import { find, setAttribute } from "../dom.js";
import { Session } from "../game/session.js";
import { levelOf, resultOf } from "../game/sitting.js";
import { Reporter } from "../portal/reporter.js";
import { Games } from "../store/games.js";
import { Records } from "../store/records.js";
import { Settings } from "../store/settings.js";
import { Shelf } from "../store/shelf.js";
import { endCardHasFocus, showEndCard } from "../ui/end-card.js";
import { clearOfflineNews } from "../ui/offline-note.js";
import { showPlates } from "../ui/plates.js";
import { Sound } from "../ui/sound.js";
import { announce, showStatus } from "../ui/status.js";
import { fill, levelWords, words } from "../words.js";
import { Lobby } from "./lobby.js";
import { Opponent } from "./opponent.js";
import { Table } from "./table.js";

/** Joins the parts of the page. Whatever changes, `render` is the one way in which it comes to be seen. */
export class App {
  /** @type {string[]} Shown in the status line until the player next touches the board. */
  #notices = [];
  #endCardWanted = true;
  #justEnded = false;
  #reporter = new Reporter();
  /** A portal's mute, which leaves the player's own setting as it is. */
  muted = false;

  #shelf = new Shelf((trouble) => this.#notices.push(words.notices[trouble]));
  settings = new Settings(this.#shelf);
  records = new Records(this.#shelf);
  lobby = new Lobby(new Games(this.#shelf), (notice) => this.#notices.push(notice));
  /** @type {Sound} */
  sound = new Sound(() => this.soundIsOn && !this.session.paused);

  #opponent = new Opponent(this.#reporter, () => this.render());
  engine = this.#opponent.engine;

  table = new Table(this.sound, {
    onTouch: () => {
      this.#notices = [];
      this.render();
    },
    onMove: (move) => {
      this.#notices = [];
      clearOfflineNews();
      this.session.play(move);
    },
  });

  session = new Session(this.engine, this.lobby.resume(), {
    onChange: (sitting) => this.lobby.keep(sitting),
    onResult: (answer) => this.#finish(answer),
    onMoment: () => this.render(),
    onMove: (move, before, after) => {
      this.#reporter.moved(this.session.sitting.game, move, before, after);
      announce(move.announcement);
      return this.table.act(move, before);
    },
    onRefusal: (refusal) => this.#recover(refusal),
  });

  get soundIsOn() {
    return !this.muted && this.settings.get("sound");
  }

  start() {
    document.documentElement.toggleAttribute("data-embed", isEmbedded);
    this.#open(this.session.sitting);
    this.engine.start();
    window.addEventListener("storage", () => {
      this.records.refresh();
      this.render();
    });
  }

  /** @param {string} [level] */
  newGame(level) {
    // A portal may ask for a game before the player has read this one.
    this.#notices = this.#notices.filter((notice) => notice === words.notices.denied);
    this.#open(this.lobby.next(this.session.sitting, level));
  }

  leavePractice() {
    this.#open(this.lobby.leavePractice());
    this.table.grid.focus();
  }

  /** Puts back whatever is in the player's way: a picked piece, a message or the end card. */
  dismiss() {
    this.#notices = [];
    if (this.session.moment.phase === "human") this.table.clear();
    if (this.session.moment.phase === "over") this.#endCardWanted = false;
    this.render();
  }

  render() {
    const { sitting, moment, paused } = this.session;
    const { state: engine } = this.#opponent;
    const { knowledge } = this.engine;
    const level = levelWords(levelOf(sitting.game)).name;
    const tally = fill(words.record, this.records.tally(levelOf(sitting.game)));
    const remark = this.table.objection || this.#notices.join(" ");

    const root = find("#game");
    setAttribute(root, "data-engine", engine.name);
    setAttribute(root, "data-knowledge", knowledge.name);
    setAttribute(root, "data-phase", moment.phase);
    setAttribute(root, "data-fen", moment.scene?.fen ?? null);
    setAttribute(find("#sound"), "aria-pressed", String(this.soundIsOn));
    root.toggleAttribute("data-paused", paused);
    for (const part of root.querySelectorAll(".frame, .tools, .bulletin button")) part.toggleAttribute("inert", paused);
    find("#own-game").hidden = sitting.counted;
    this.table.show(moment);
    showPlates(moment, {
      red: sitting.counted ? tally : words.notCounted,
      white: sitting.counted ? level : fill(words.practiceLevel, { level }),
    });
    showStatus({ sitting, moment, engine, knowledge, picked: this.table.picked, remark, paused });
    this.#renderEnding(sitting.counted ? fill(words.end.record, { level, record: tally }) : words.notCounted);
  }

  /** @param {string} record */
  #renderEnding(record) {
    const { sitting, moment } = this.session;
    const outcome = moment.phase === "over" && this.#endCardWanted ? moment.scene.outcome : null;
    if (!outcome) {
      if (endCardHasFocus()) this.table.grid.focus();
      showEndCard(null);
      return;
    }
    const result = resultOf(sitting.game, outcome.winner);
    showEndCard({ title: words.end[result], reason: outcome.text, record, winner: outcome.winner });
    if (!this.#justEnded) return;
    this.#justEnded = false;
    this.sound.play(result);
    this.#reporter.ended(sitting.game, outcome);
  }

  /** @param {Sitting} sitting */
  #open(sitting) {
    this.#endCardWanted = true;
    this.#justEnded = false;
    this.table.clear();
    this.table.grid.release();
    this.session.open(sitting);
    this.#reporter.opened(sitting);
  }

  /** @param {Answer} answer */
  #finish({ game, view }) {
    this.#justEnded = true;
    if (this.session.sitting.counted && view.outcome) {
      this.records.add(game.id, levelOf(game), resultOf(game, view.outcome.winner));
    }
  }

  /** @param {Refusal} refusal */
  #recover({ code, message: reason }) {
    if (code === "bad_position" && this.lobby.fen !== null) {
      this.#notices.push(fill(words.notices.badFen, { reason }));
      this.#open(this.lobby.leavePractice());
    } else {
      this.#notices.push(fill(words.notices.badGame, { reason }));
      this.#open(this.lobby.fresh(this.session.sitting));
    }
  }
}
