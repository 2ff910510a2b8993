/** Runs before the page's own script. It plays at random, with the page's timers sped up and few frames. */
const SPEEDUP = 200;
const later = setTimeout;
globalThis.setTimeout = (action, delay, ...rest) => later(action, delay / SPEEDUP, ...rest);

// Painting would be most of the cost.
const nextFrame = requestAnimationFrame;
globalThis.requestAnimationFrame = (paint) => later(() => nextFrame(paint), 200);

let seed = 1;
function anyOf(selector) {
  const found = document.querySelectorAll(selector);
  seed = (seed * 48271) % 2147483647;
  return found[seed % found.length];
}

function click(...selectors) {
  for (const selector of selectors) document.querySelector(selector).click();
}

function resign() {
  click("#open-game");
  [...document.querySelectorAll("#game-dialog button")].find(({ textContent }) => textContent === "Resign").click();
  click("#confirm-yes");
}

/** Plays a new game to its end, or resigns it after so many picks of a square. */
globalThis.playGame = async (level, picks) => {
  click("#new-game", `[value=${level}]`);
  await new Promise((resolve) => later(resolve)); // The dialog draws the choice in a task of its own.
  click("#start-game");
  const game = document.querySelector("#game");
  for (let left = picks ?? Number.POSITIVE_INFINITY; game.dataset.phase !== "over"; ) {
    if (game.dataset.phase !== "human") {
      await new Promise((resolve) => later(resolve, 5));
    } else if (left-- > 0) {
      (anyOf("[aria-label$='move here']") ?? anyOf("[data-active]")).click();
    } else {
      resign();
    }
  }
};
