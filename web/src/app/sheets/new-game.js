/** @import { App } from "../app.js" */
/** @import { Setup } from "../../game/types.js" */
import { buildInfo } from "../../build-info.js";
import { find, make } from "../../dom.js";
import { allowsHouseRule, FRIEND, HUMAN, isLevel } from "../../game/sitting.js";
import { Dialog } from "../../ui/dialog.js";
import { fill, levelWords, words } from "../../words.js";
import { chosenBallot, offerBallots } from "./ballot-choice.js";

const dialog = new Dialog("#new-game-dialog");
const input = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (find(selector, dialog.element));
const houseRule = input("#house-rule");
const OPPONENTS = [...buildInfo.opening.levels, HUMAN, FRIEND];

dialog.element.addEventListener("change", explain);
dialog.element.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  event.stopPropagation();
  dialog.element.close("start");
});

/**
 * @param {Setup} suggestion
 * @param {App} app
 * @returns {Promise<Setup | null>}
 */
export async function askForSetup({ opponent, side, mustCapture, ballot }, app) {
  const choices = OPPONENTS.map((each) => {
    const tally = isLevel(each) ? app.records.tally(each) : null;
    return make(
      "label",
      { class: "choice" },
      make("input", { type: "radio", name: "opponent", value: each }),
      make("strong", {}, levelWords(each).name),
      make("small", {}, tally && tally.win + tally.loss + tally.draw > 0 ? fill(words.record, tally) : ""),
    );
  });
  find("#opponents").replaceChildren(...choices);
  input(`[name=opponent][value=${opponent}]`).checked = true;
  input(`[name=side][value=${side}]`).checked = true;
  houseRule.checked = !mustCapture;
  offerBallots(app, ballot);
  explain();
  return (await dialog.ask()) ? chosen() : null;
}

/** @returns {Setup} */
function chosen() {
  const opponent = input("[name=opponent]:checked").value;
  const side = opponent !== HUMAN && input("[name=side][value=white]").checked ? "white" : "red";
  return { opponent, side, mustCapture: !houseRule.checked, ballot: chosenBallot() };
}

function explain() {
  const { opponent } = chosen();
  find("#opponent-blurb").textContent = levelWords(opponent).blurb;
  find("#sides").toggleAttribute("disabled", opponent === HUMAN);
  houseRule.disabled = !allowsHouseRule(opponent);
  if (houseRule.disabled) houseRule.checked = false;
}
