/** @import { App } from "./app.js" */
/** @import { Settings } from "../store/settings.js" */
import { choiceIn, fragment, setParameter } from "../address.js";
import { find, setAttribute, setText } from "../dom.js";
import { setupOf } from "../game/sitting.js";
import { fill, words } from "../words.js";
import { showTitleScreen } from "./sheets/title-screen.js";

/** A theme is a name in the words, and its colours in styles/themes.css. */
const THEMES = Object.keys(words.themes);

const needsContrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** The look of the page: the one that the address asks for, or else the player's setting. */
export class Theme {
  #settings;
  #wish;

  /**
   * @param {Settings} settings
   * @param {(notice: string) => void} notify
   */
  constructor(settings, notify) {
    this.#settings = settings;
    this.#wish = choiceIn("theme", THEMES, notify);
  }

  get name() {
    const chosen = THEMES.find((name) => name === this.#settings.chosen("theme"));
    return this.#wish ?? chosen ?? (needsContrast.matches ? "contrast" : THEMES[0]);
  }

  /** The style of the squares' labels. */
  get labels() {
    return this.#isTimex ? (this.#settings.chosen("labels") ?? "timex") : this.#settings.get("labels");
  }

  get wantsTyping() {
    return this.#settings.chosen("typing") ?? this.#isTimex;
  }

  /** Whether a side's score is the pieces that it has captured, and not those that it has left. */
  get scoresCaptures() {
    return this.#isTimex;
  }

  get #isTimex() {
    return this.name === "timex";
  }

  /** @param {boolean} isPicked */
  prompt(isPicked) {
    if (isPicked) return words.typing.to;
    return this.#isTimex ? words.timex.from : words.typing.move;
  }

  /** The player's own choice outranks the address's. */
  forgetWish() {
    this.#wish = null;
    setParameter("theme", null);
  }

  /** @param {App} app Called once, when the page has started. */
  welcome(app) {
    needsContrast.addEventListener("change", () => app.render());
    prefersDark.addEventListener("change", tintBrowser);
    if (this.#isTimex && fragment("coach") === null) showTitleScreen(app);

    const sheet = find("#settings-dialog");
    let wasTimex = this.#isTimex;
    sheet.addEventListener("close", () => {
      if (this.#isTimex && !wasTimex && !app.session.paused && !app.room) showTitleScreen(app);
      wasTimex = this.#isTimex;
    });
  }

  /** @param {App} app Called at the end of each render. */
  show(app) {
    const { sitting } = app.session;
    const { moment } = app.stage;
    const lastTo = this.#isTimex ? moment.lastMove?.path.at(-1) : undefined;
    find("#last-to").hidden = !lastTo;
    if (lastTo) setText(find("#last-to"), fill(words.timex.lastTo, { square: app.labels.of(lastTo) }));
    setAttribute(find("#typed"), "placeholder", words[this.#isTimex ? "timex" : "typing"].example);

    const root = document.documentElement;
    const { side } = setupOf(sitting.game);
    setAttribute(root, "data-labels", this.labels);
    if (root.dataset.theme === this.name && root.dataset.ownSide === side) return;
    Object.assign(root.dataset, { theme: this.name, ownSide: side });
    tintBrowser();
    app.table.restyle();
  }
}

function tintBrowser() {
  const colour = getComputedStyle(document.documentElement).getPropertyValue("--page-edge").trim();
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", colour);
}
