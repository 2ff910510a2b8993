/** Runs before the page's own script. It plays at random, with the page's timers hurried. */
const HASTE = 50;
const later = setTimeout;
globalThis.setTimeout = (action, delay, ...rest) => later(action, delay / HASTE, ...rest);

let dice = 1;
function anyOf(selector) {
  const found = document.querySelectorAll(selector);
  dice = (dice * 48271) % 2147483647;
  return found[dice % found.length];
}

/** Plays the game on the board to its end. */
globalThis.playOut = async () => {
  const game = document.querySelector("#game");
  while (game.dataset.phase !== "over") {
    if (game.dataset.phase === "human") (anyOf("[aria-label$='move here']") ?? anyOf("[data-active]")).click();
    else await new Promise((resolve) => later(resolve, 5));
  }
};
