/** Runs before the page's own script. It plays at random, with the page's timers hurried and few frames. */
const HASTE = 200;
const later = setTimeout;
globalThis.setTimeout = (action, delay, ...rest) => later(action, delay / HASTE, ...rest);

// Painting would be most of the cost.
const nextFrame = requestAnimationFrame;
globalThis.requestAnimationFrame = (paint) => later(() => nextFrame(paint), 200);

let dice = 1;
function anyOf(selector) {
  const found = document.querySelectorAll(selector);
  dice = (dice * 48271) % 2147483647;
  return found[dice % found.length];
}

/** Presses buttons, the last of which closes a sheet, and waits until the page has heard of that. */
function answer(...selectors) {
  const buttons = selectors.map((selector) => {
    const button = document.querySelector(selector);
    button.click();
    return button;
  });
  const sheet = buttons.at(-1).closest("dialog");
  return new Promise((resolve) => sheet.addEventListener("close", () => later(resolve), { once: true }));
}

/** Plays a new game to its end, or resigns it after so many picks of a square. */
globalThis.playGame = async (level, picks) => {
  await answer("#new-game", `[value=${level}]`, "#start-game");
  const game = document.querySelector("#game");
  for (let left = picks ?? Number.POSITIVE_INFINITY; game.dataset.phase !== "over"; ) {
    if (game.dataset.phase !== "human") {
      await new Promise((resolve) => later(resolve, 5));
    } else if (left-- > 0) {
      (anyOf("[aria-label$='move here']") ?? anyOf("[data-active]")).click();
    } else {
      await answer("#open-menu", "[data-close=resign]");
      await answer("#confirm-yes");
    }
  }
};
