/** What stands around the board while the coach has it: a heading, the activity's panel and its tools. */
/** @import { Activity } from "./activity.js" */
import { find, make, setAttribute, setText } from "../kit.js";
import { BACK } from "./drawings.js";
import { button, icon } from "./widgets.js";
import { words } from "./words.js";

export class Frame {
  #title = make("h2", { id: "room-title", tabindex: "-1" });
  #panel = make("section", { id: "room-panel", class: "room", "aria-labelledby": "room-title" });
  #tools = make("div", { id: "room-tools", class: "tools room", role: "group", "aria-label": words.room.tools });
  #back;

  /** @param {{onBack: () => void, onMenu: () => void}} listener */
  constructor({ onBack, onMenu }) {
    this.#back = button({ id: "room-back", class: "close" }, onBack, icon(BACK));
    const more = { id: "room-more", class: "close", "aria-label": words.room.more, "aria-haspopup": "dialog" };
    const openMenu = button(more, onMenu, icon("#icon-menu"));
    find("#game .brand").after(make("div", { id: "room-head", class: "room" }, this.#back, this.#title, openMenu));
    find("#game .dock").before(this.#panel);
    find("#game .dock").append(this.#tools);
  }

  /**
   * @param {string} name
   * @param {Activity} activity
   */
  show(name, { title, panel, tools, back, hidesBoard = false }) {
    const root = find("#game");
    setAttribute(root, "data-room", name);
    root.toggleAttribute("data-boardless", hidesBoard);
    setText(this.#title, title);
    setAttribute(this.#back, "aria-label", back ? words.room.back : words.room.leave);
    const hadFocus = root.contains(document.activeElement);
    fillWith(this.#panel, [panel]);
    fillWith(this.#tools, tools);
    // The focus must not be left on something that is gone.
    if (hadFocus && !document.activeElement?.matches("#game *")) this.focus();
  }

  focus() {
    if (document.hasFocus()) this.#title.focus({ preventScroll: true });
  }

  hide() {
    for (const name of ["data-room", "data-boardless"]) find("#game").removeAttribute(name);
    this.#panel.replaceChildren();
    this.#tools.replaceChildren();
  }
}

/**
 * @param {Element} holder
 * @param {Element[]} children Left alone if they are there already, so that focus and scrolling stay.
 */
function fillWith(holder, children) {
  const isSame =
    holder.children.length === children.length && children.every((each, at) => holder.children[at] === each);
  if (!isSame) holder.replaceChildren(...children);
}
