/** Makes the document agree with the state. It only reads it. */
/** @import { State } from "../state/state.js" */
/** @import { Effect } from "../state/store.js" */
import { render } from "preact";
import { isEmbedded } from "../address.js";
import { setupOf } from "../game/stored-game.js";
import { watch } from "../state/follow.js";
import { boardOf, labelStyleOf, lineOf, settingsOf, shownGame, shownVariant } from "../state/selectors.js";
import { keepingFocus } from "./focus.js";
import { Page } from "./page.jsx";

const html = document.documentElement;
const [game, dialogs] = ["game", "dialogs"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
let drawn = /** @type {State | null} */ (null);

/** @type {Effect} */
export function draw(state, name, payload) {
  if (state === drawn) return;
  // What the page says before this script has run is not Preact's.
  if (!drawn) game.replaceChildren();
  drawn = state;
  const { theme, typing } = settingsOf(state);
  const labels = labelStyleOf(state);
  const { phase, scene } = boardOf(state);
  const { id: variant, dark } = shownVariant(state);
  const coach = state.laterViews && state.coach;
  setData(html, { embed: isEmbedded, theme, labels, dark, ownSide: setupOf(shownGame(state).game).side });
  setData(game, {
    engine: state.engine.runtime.name,
    knowledge: state.engine.knowledge.name,
    offline: state.offline && (state.offline === "notHeld" ? "no" : "ready"),
    live: liveStateOf(state),
    variant,
    phase,
    fen: scene?.fen,
    paused: state.paused,
    room: coach?.activity,
    boardless: coach?.screen?.board === "none",
    review: Boolean(Reflect.get(coach?.screen?.panel ?? {}, "review")),
    typing,
  });
  tintBrowser(state, name, payload);
  keepingFocus(state, () => {
    render(<Page state={state} />, game);
    if (state.laterViews) render(<state.laterViews.Dialogs state={state} />, dialogs);
  });
}

/** @param {State} state */
function liveStateOf(state) {
  const { live } = shownGame(state);
  const line = lineOf(state);
  const isDown = line?.isSendFailing || (live?.isWaiting ? line?.isUp === false : !line?.isUp);
  return live && (isDown ? "offline" : live.isWaiting ? "waiting" : "connected");
}

/** @type {(element: HTMLElement, data: Record<string, string | boolean | null | undefined>) => void} */
function setData({ dataset }, data) {
  for (const [name, value] of Object.entries(data)) {
    const text = value === true ? "" : value || undefined;
    if (text === undefined) delete dataset[name];
    else if (text !== dataset[name]) dataset[name] = text;
  }
}

const tintBrowser = watch(
  (state) => [settingsOf(state).theme, state.isDark],
  () => {
    const colour = getComputedStyle(html).getPropertyValue("--page-edge").trim();
    for (const meta of document.querySelectorAll("meta[name=theme-color]")) meta.setAttribute("content", colour);
  },
);
