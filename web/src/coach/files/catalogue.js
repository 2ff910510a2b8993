/** @import { GameFile, Listed } from "./game-file.js" */
import { announce, fill, make, setAttribute, setText } from "../../kit.js";
import { button } from "../widgets.js";
import { counted, words } from "../words.js";
import { GameList } from "./game-list.js";
import { matcher } from "./rows.js";

/** The count is said once the typing pauses. */
const TYPING_MS = 600;

/** One file's panel: the search, the count and the list. It outlives a visit, and so keeps the player's place. */
export class Catalogue {
  /** The player has stopped the reading. */
  isStopped = false;
  file;
  list;
  element;
  #search = make("input", {
    id: "files-search",
    type: "search",
    autocomplete: "off",
    placeholder: words.files.searchExample,
    "aria-label": words.files.search,
  });
  #onlyBad = button({ id: "files-only-bad", "aria-pressed": "false" }, () => this.#toggleBad());
  #count = make("p", { id: "files-count" });
  #progress = make("progress", { id: "files-progress", "aria-label": words.files.progress });
  #noMatch = make("p", { id: "files-no-match" }, words.files.noMatch);
  /** How many of the file's games have been through the search. */
  #sifted = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #announcing;

  /**
   * @param {GameFile} file
   * @param {(game: Listed) => void} onChoose
   */
  constructor(file, onChoose) {
    this.file = file;
    this.list = new GameList(onChoose);
    const tally = make("div", { id: "files-tally" }, this.#count, this.#progress, this.#onlyBad);
    this.element = make("div", { id: "files" }, this.#search, tally, this.list.element, this.#noMatch);
    this.#search.addEventListener("input", () => this.#sift());
    this.#search.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown" && event.key !== "Enter") return;
      event.preventDefault();
      this.list.focus();
    });
    this.update();
  }

  /** Takes in the games that have been listed since the last time. */
  update() {
    const { games, badGames, progress, isRead } = this.file;
    const matches = matcher(this.#search.value);
    const wantsBad = this.#wantsBad;
    this.list.add(games.slice(this.#sifted).filter((game) => (game.error || !wantsBad) && matches(game)));
    this.#sifted = games.length;

    const { length } = this.list;
    const all = counted(words.files.games, games.length);
    const count = length.toLocaleString(document.documentElement.lang);
    setText(this.#count, length === games.length ? all : fill(words.files.matching, { count, games: all }));
    // The status line has the whole count.
    this.#count.hidden = length === games.length;
    setText(this.#onlyBad, counted(words.files.onlyBad, badGames));
    this.#onlyBad.hidden = badGames === 0;
    this.#noMatch.hidden = length > 0;
    this.#progress.hidden = isRead;
    this.#progress.value = progress;
  }

  get #wantsBad() {
    return this.#onlyBad.getAttribute("aria-pressed") === "true";
  }

  #toggleBad() {
    setAttribute(this.#onlyBad, "aria-pressed", String(!this.#wantsBad));
    this.#sift();
  }

  #sift() {
    this.#sifted = 0;
    this.list.clear();
    this.update();
    clearTimeout(this.#announcing);
    this.#announcing = setTimeout(() => this.element.isConnected && announce(this.#count.textContent), TYPING_MS);
  }
}
