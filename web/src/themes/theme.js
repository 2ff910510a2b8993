/** @import { App } from "../app/app.js" */
/** @import { Settings } from "../store/settings.js" */
import { choiceIn, dropParameter } from "../address.js";
import { words } from "../words.js";

export const THEMES = Object.keys(words.themes);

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
    return this.#wish ?? this.#settings.get("theme");
  }

  /** The style of the squares' labels. */
  get labels() {
    return this.#settings.get("labels");
  }

  get wantsTyping() {
    return this.#settings.get("typing");
  }

  /** @param {boolean} isPicked */
  prompt(isPicked) {
    return isPicked ? words.typing.to : words.typing.move;
  }

  /** The player's own choice outranks the address's. */
  forgetWish() {
    this.#wish = null;
    dropParameter("theme");
  }

  /** @param {App} _app Called once, when the page has started. */
  welcome(_app) {}

  /** @param {App} app Called at the end of each render. */
  show(app) {
    if (document.documentElement.dataset.theme === this.name) return;
    document.documentElement.dataset.theme = this.name;
    app.table.restyle();
  }
}
