/** The Timex theme's first screen. */
/** @import { App } from "../app.js" */
import { fragment } from "../../address.js";
import { plot } from "../../board/bitmap.js";
import { penOf } from "../../board/pen.js";
import { find, mayTakeFocus } from "../../dom.js";
import { isLevel, isUnderWay, setupOf } from "../../game/sitting.js";
import { Dialog } from "../../ui/dialog.js";

const LETTERING = [
  ".....######.##..##.######..#####.....######..#####.....",
  ".......##...##..##...##...##...........##...##.........",
  ".......##...##..##...##...##...........##...##.........",
  ".......##...######...##....####........##....####......",
  ".......##...##..##...##.......##.......##.......##.....",
  ".......##...##..##...##.......##.......##.......##.....",
  ".......##...##..##.######.#####......######.#####......",
  "",
  "",
  "",
  ".####..##..##.######..####..##..##.######.#####...#####",
  "##..##.##..##.##.....##..##.##.##..##.....##..##.##....",
  "##.....##..##.##.....##.....####...##.....##..##.##....",
  "##.....######.#####..##.....###....#####..#####...####.",
  "##.....##..##.##.....##.....####...##.....####.......##",
  "##..##.##..##.##.....##..##.##.##..##.....##.##......##",
  ".####..##..##.######..####..##..##.######.##..##.#####.",
];

const dialog = new Dialog("#title-screen");

dialog.element.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
  if (ctrlKey || metaKey || altKey) return;
  const answers = [...dialog.element.querySelectorAll("button")];
  answers.find((button) => !button.hidden && button.dataset.key === key.toLowerCase())?.click();
});

/** @param {App} app */
export async function showTitleScreen(app) {
  const { sitting } = app.session;
  const isOwnGame = !app.lobby.isAway && fragment("g") === null;
  const asks = isOwnGame && isLevel(setupOf(sitting.game).opponent) && !isUnderWay(sitting);
  for (const part of dialog.element.querySelectorAll("[data-asks]")) part.toggleAttribute("hidden", !asks);
  find("#title-go-on").hidden = asks;

  const answer = dialog.ask();
  if (mayTakeFocus()) find("button:not([hidden])", dialog.element).focus({ preventScroll: true });
  drawLettering(find("canvas", dialog.element));
  app.sound.playOnceAllowed("beeps");

  const side = await answer;
  if (side === "red" || side === "white") app.newGame({ side });
  // On a touch screen, the keyboard would cover the board.
  const hasKeys = matchMedia("(pointer: fine)").matches;
  if (app.theme.wantsTyping && hasKeys && mayTakeFocus()) find("#typed").focus({ preventScroll: true });
}

/** @param {HTMLCanvasElement} canvas */
function drawLettering(canvas) {
  canvas.width = LETTERING[0].length;
  canvas.height = LETTERING.length;
  plot(penOf(canvas), LETTERING, { x: canvas.width / 2, y: canvas.height / 2 }, 1, getComputedStyle(canvas).color);
}
