/** The ways back from a practice game: to the study that it came from, or else to the player's own game. */
/** @import { Sitting } from "../game/types.js" */
/** @import { App } from "./app.js" */
import { parameter } from "../address.js";
import { onClick } from "../dom.js";
import { words } from "../words.js";
import { visitCoach } from "./coach.js";

/** @param {App} app */
export function offerWayBack(app) {
  const { lobby } = app;

  /** @param {() => Sitting} leave */
  function goBack(leave) {
    const study = originOf(app);
    app.open(leave());
    if (study && lobby.origin === null) visitCoach(app, "analysis", { saved: study.id });
  }

  onClick("#own-game", () => goBack(() => lobby.goHome()));
  window.addEventListener("popstate", () => parameter("fen") !== lobby.fen && goBack(() => lobby.followAddress()));
}

/** @param {App} app */
export function nameWayBack(app) {
  const study = originOf(app);
  return study ? words.backTo[study.reviewing ? "review" : "analysis"] : words.ownGame;
}

/**
 * @param {App} app
 * @returns {{id: string, reviewing: boolean} | null} Null too if the player has deleted it.
 */
function originOf({ lobby, shelf }) {
  return lobby.origin === null ? null : shelf.read(`study:${lobby.origin}`);
}
