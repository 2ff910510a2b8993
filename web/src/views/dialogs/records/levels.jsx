/** @import { Standing, WinStreak } from "../../../game/progress.js" */
/** @import { Entry, Tally } from "../../../game/results.js" */
/** @import { Variant } from "../../../game/types.js" */
import { buildInfo } from "../../../build-info.js";
import { describeTally } from "../../../game/names.js";
import { hasGames, talliesOf, tallyIn } from "../../../game/results.js";
import { tr } from "../../../language.js";
import { Face } from "../../face.jsx";
import { Icon } from "../../icon.jsx";

/** @typedef {{id: string, name: string, rating: number | null}} Opponent */

export const resultNames = () => ({ win: tr("Won"), loss: tr("Lost"), draw: tr("Drawn") });

/** @param {{variant: Variant, results: Entry[], standing?: Standing}} props All are of this rule set. */
export function Levels({ variant, results, standing }) {
  const { levels } = buildInfo.opening;
  const played = new Set(results.map(({ level }) => level));
  const tallies = [false, true].map((helped) => talliesOf(results, helped));
  const [met, unmet] = [true, false].map((isMet) => levels.filter(({ id }) => played.has(id) === isMet));
  return (
    <>
      {met.length > 0 && (
        <section id="records-levels">
          <h3>{tr("Your opponents")}</h3>
          <ul id="level-records">
            {met.map((level) => (
              <Level
                key={level.id}
                level={level}
                streak={standing?.winStreaks[level.id]}
                tallies={tallies.map((each) => tallyIn(each, variant.id, level.id))}
              />
            ))}
          </ul>
          <p class="quiet">{tr("Games with an undo or a hint are counted apart, and leave your rating as it is.")}</p>
        </section>
      )}
      {unmet.length > 0 && (
        <section>
          <h3>{tr("Still to meet")}</h3>
          <ul id="unmet-levels">
            {unmet.map(({ id, name, rating }) => (
              <li key={id}>
                <Face who={id} />
                <b>{name}</b> <small class="quiet">{rating}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

/** @param {{level: Opponent, streak?: WinStreak, tallies: Tally[]}} props */
function Level({ level: { id, name, rating }, streak, tallies: [alone, helped] }) {
  return (
    <li data-level={id} data-beaten={alone.win > 0 || undefined}>
      <div class="portrait">
        <Face who={id} />
        {alone.win > 0 && <Icon name="crown" />}
      </div>
      <div>
        <strong>{name}</strong> <small class="quiet">{rating}</small>
        {hasGames(alone) && (
          <>
            <div class="result-bar" aria-hidden="true">
              {Object.entries(alone).map(
                ([result, flexGrow]) =>
                  flexGrow > 0 && <i key={result} class="swatch" data-result={result} style={{ flexGrow }} />,
              )}
            </div>
            <p>{describeTally(alone)}</p>
          </>
        )}
        {streak && streak.best > 1 && <p class="quiet">{tr("Wins in a row: {current} now, {best} at best", streak)}</p>}
        {hasGames(helped) && <p class="quiet">{tr("With help: {record}", { record: describeTally(helped) })}</p>}
      </div>
    </li>
  );
}
