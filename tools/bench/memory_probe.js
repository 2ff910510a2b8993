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

globalThis.startGame = (level) => {
  for (const selector of ["#new-game", `[value=${level}]`, "#start-game"]) document.querySelector(selector).click();
  const sheet = document.querySelector("#new-game-dialog");
  return new Promise((resolve) => sheet.addEventListener("close", () => later(resolve), { once: true }));
};

/** Plays the game on the board to its end. */
globalThis.playOut = async () => {
  const game = document.querySelector("#game");
  while (game.dataset.phase !== "over") {
    if (game.dataset.phase === "human") (anyOf("[aria-label$='move here']") ?? anyOf("[data-active]")).click();
    else await new Promise((resolve) => later(resolve, 5));
  }
};
