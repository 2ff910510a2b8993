/** Opening a PDN file, and choosing one of its games. */
/** @import { Activity } from "../activity.js" */
/** @import { Room } from "../room.js" */
/** @import { Listed } from "./game-file.js" */
import { fill, Refusal } from "../../kit.js";
import { PLAY } from "../drawings.js";
import { tool } from "../widgets.js";
import { counted, words } from "../words.js";
import { Catalogue } from "./catalogue.js";
import { GameFile } from "./game-file.js";
import { keepLatest, recallLatest } from "./latest.js";
import { askForText, invitation, PASTE, pickFile } from "./sources.js";

const STOP = "M7 7h10v10H7z";

/** @type {Catalogue | null} The latest file that had games. */
let catalogue = null;

/**
 * @param {Room} room
 * @param {{file?: Blob}} options Without a file, the latest is shown as it was left.
 * @returns {Activity}
 */
export function openFiles(room, { file }) {
  return new Files(room, file ? new GameFile(file) : null);
}

class Files {
  title = words.files.title;
  hidesBoard = true;
  #room;
  /** @type {AbortController | null} Set while a file is being read. */
  #reading = null;
  #open = (/** @type {Blob} */ file) => this.#room.enter("files", { file });
  #invitation = invitation(this.#open);
  #sources = [
    tool("files-open", words.files.open, "#icon-files", () => pickFile(this.#open)),
    tool("files-paste", words.files.paste, PASTE, () => askForText(this.#open)),
  ];
  #stop = tool("files-stop", words.files.stop, STOP, () => this.#halt());
  #resume = tool("files-resume", words.files.resume, PLAY, () => this.#readOn());

  /**
   * @param {Room} room
   * @param {GameFile | null} file
   */
  constructor(room, file) {
    this.#room = room;
    // By then the panel is in the document.
    queueMicrotask(() => {
      catalogue?.list.resume();
      if (file) this.#read(file, true);
      else if (!catalogue) this.#recall();
      else if (catalogue.isStopped) this.#report(catalogue.file);
      else this.#readOn();
    });
  }

  get panel() {
    return catalogue?.element ?? this.#invitation;
  }

  get tools() {
    const sources = catalogue ? this.#sources : [];
    if (this.#reading) return [...sources, this.#stop];
    return catalogue?.file.isRead === false ? [...sources, this.#resume] : sources;
  }

  #readOn() {
    if (!catalogue) return;
    catalogue.isStopped = false;
    this.#read(catalogue.file);
  }

  #recall() {
    const latest = recallLatest();
    if (latest?.file) this.#read(latest.file);
    else if (latest) tell(this.#room, fill(words.files.notKept, { name: latest.name }));
  }

  /**
   * @param {GameFile} file
   * @param {boolean} [isNew] The player has just handed it over.
   */
  async #read(file, isNew) {
    if (isNew) keepLatest(file);
    this.#reading = new AbortController();
    const { signal } = this.#reading;
    tell(this.#room, fill(words.files.reading, { name: file.name }));
    try {
      while (!file.isRead) {
        await file.listMore(this.#room, signal);
        this.#show(file);
      }
      this.#reading = null;
      this.#report(file);
      if (isNew && file.games.length === 1) choose(this.#room, file, file.games[0]);
    } catch (error) {
      this.#reading = null;
      if (catalogue?.file !== file) keepLatest(catalogue?.file ?? null);
      tellRefusal(this.#room, error);
    }
  }

  /** @param {GameFile} file */
  #show(file) {
    const room = this.#room;
    if (catalogue?.file === file) {
      catalogue.update();
      return;
    }
    catalogue = new Catalogue(file, (game) => choose(room, file, game));
    room.redraw();
    catalogue.list.resume();
  }

  #halt() {
    this.#reading?.abort();
    this.#reading = null;
    keepLatest(catalogue?.file ?? null);
    if (catalogue) {
      catalogue.isStopped = true;
      this.#report(catalogue.file);
    } else {
      tell(this.#room, "");
    }
  }

  /** @param {GameFile} file */
  #report({ name, games, isRead }) {
    const sentence = isRead ? words.files.done : words.files.stopped;
    tell(this.#room, fill(sentence, { name, games: counted(words.files.games, games.length) }));
  }
}

/**
 * @param {Room} room
 * @param {GameFile} file
 * @param {Listed} game
 */
async function choose(room, file, game) {
  if (game.error && game.plies === 0) {
    tell(room, game.error);
    return;
  }
  try {
    const study = await file.open(room, game);
    room.enter("analysis", { study, warning: game.error ?? undefined, from: "files" });
  } catch (error) {
    tellRefusal(room, error);
  }
}

/**
 * @param {Room} room
 * @param {string} status
 */
function tell(room, status) {
  room.status = status;
  room.redraw();
}

/**
 * @param {Room} room
 * @param {unknown} error
 */
function tellRefusal(room, error) {
  if (!(error instanceof Refusal)) throw error;
  tell(room, error.message);
}
