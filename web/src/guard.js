/**
 * Speaks up if the game's own script never runs. It stands inside the page, in syntax that any browser reads, because
 * the usual cause is a browser too old to read that script.
 */

/** @param {"tooOld" | "noScriptFile"} cause The name of a hidden paragraph in the page. */
function explain(cause) {
  // biome-ignore lint/style/useTemplate: old browsers have no template strings
  const selector = '#game[data-engine="loading"]:not([data-phase]) [data-cause="' + cause + '"]';
  const message = document.querySelector(selector);
  const game = document.getElementById("game");
  const status = document.getElementById("status");
  if (message && game && status) {
    status.textContent = message.textContent;
    game.setAttribute("data-engine", "failed");
  }
}

/** @param {Event} event */
function onError(event) {
  if (event.target instanceof HTMLScriptElement) explain("noScriptFile");
}

function onLoad() {
  // WebKit tells of a refused script only after "load".
  setTimeout(explain, 0, "tooOld");
}

window.addEventListener("error", onError, true);
window.addEventListener("load", onLoad);
