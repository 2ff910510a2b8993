/** @import { Setup, Text } from "../../game/types.js" */
/** @import { DialogProps } from "./sheet.jsx" */
import { useState } from "preact/hooks";
import { buildInfo } from "../../build-info.js";
import { describeTally, opponentName } from "../../game/names.js";
import { allowsHouseRule, FRIEND, HUMAN, levelOf } from "../../game/stored-game.js";
import { tr } from "../../language.js";
import { suggestedSetup } from "../../state/changes.js";
import { dispatch } from "../../state/store.js";
import { Button } from "../button.jsx";
import { Choices } from "./choices.jsx";
import { Sheet } from "./sheet.jsx";

/** @typedef {{label: Text, ballots: {number: number, label: Text}[]}[]} BallotGroups From Python, once it has loaded. */

/** @param {DialogProps & {groups?: BallotGroups}} props */
export function NewGame({ state, say, groups }) {
  const [setup, setSetup] = useState(suggestedSetup(state));
  const { opponent, side } = setup;
  const change = (/** @type {Partial<Setup>} */ changes) => setSetup((before) => ({ ...before, ...changes }));
  const hasHouseRule = !setup.mustCapture && allowsHouseRule(opponent);
  const people = {
    [HUMAN]: tr("Take turns on this device."),
    [FRIEND]: tr("Send each move to a friend as a link. No account is needed."),
  };

  function start() {
    dispatch("closeDialog");
    dispatch("newGame", { ...setup, side: opponent === HUMAN ? "red" : side, mustCapture: !hasHouseRule });
  }
  /** @param {KeyboardEvent} event */
  function startOnEnter(event) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    start();
  }
  /** @param {string} level */
  const recordAgainst = (level) => {
    const tally = state.records.tallies[level];
    return tally && tally.win + tally.loss + tally.draw > 0 ? describeTally(tally) : "";
  };

  const opponents = [...buildInfo.opening.levels.map(({ id }) => id), HUMAN, FRIEND];
  const sides = [
    { id: "red", name: tr("Red, moves first") },
    { id: "white", name: tr("White") },
  ];
  const footer = <Button id="start-game" class="primary" onClick={start} label={tr("Start")} />;
  return (
    <Sheet id="new-game-dialog" title={tr("New game")} footer={footer} body={{ onKeyDown: startOnEnter }}>
      <Choices
        group="opponent"
        legend={tr("Opponent")}
        options={opponents.map((id) => ({ id, name: opponentName(id), note: recordAgainst(id) }))}
        chosen={opponent}
        onChoose={(id) => change({ opponent: id })}
        description={levelOf(opponent)?.blurb ?? Reflect.get(people, opponent)}
      />
      <Choices
        group="side"
        legend={tr("Your side")}
        options={sides}
        chosen={side}
        onChoose={(id) => change({ side: id })}
        disabled={opponent === HUMAN}
      />
      <BallotChoice {...{ state, say, groups }} ballot={setup.ballot} onChange={change} />
      <label class="setting" data-disabled={allowsHouseRule(opponent) ? undefined : ""}>
        <span>
          {tr("House rule: jumps are optional")}{" "}
          <small class="quiet">{tr("For two players, and levels up to Hard. Not counted in the records.")}</small>
        </span>
        <input
          type="checkbox"
          id="house-rule"
          checked={hasHouseRule}
          disabled={!allowsHouseRule(opponent)}
          onChange={() => change({ mustCapture: hasHouseRule })}
        />
      </label>
    </Sheet>
  );
}

/** @param {DialogProps & {groups?: BallotGroups, ballot: Setup["ballot"], onChange: (changes: Partial<Setup>) => void}} props */
function BallotChoice({ state, say, groups, ballot, onChange }) {
  const isSet = state.place.fen !== null;
  /** @param {string} value */
  const choose = (value) => onChange({ ballot: value === "random" ? value : Number(value) || undefined });
  return (
    <label class="setting">
      {tr("Opening")}
      <select id="ballot" value={ballot ?? ""} disabled={isSet} onChange={(event) => choose(event.currentTarget.value)}>
        <option value="">{isSet ? tr("This position") : tr("Free")}</option>
        <option value="random">{tr("Random ballot")}</option>
        {!groups && typeof ballot === "number" && (
          <option value={ballot}>{tr("Ballot {number}", { number: ballot })}</option>
        )}
        {!groups && <option disabled>{tr("The ballots are loading…")}</option>}
        {groups?.map(({ label, ballots }) => (
          <optgroup label={say(label)}>
            {ballots.map((each) => (
              <option value={each.number}>{say(each.label)}</option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}
