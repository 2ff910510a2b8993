/** @import { Entry, Tally } from "../../../game/results.js" */
import { buildInfo } from "../../../build-info.js";
import { describeTally } from "../../../game/names.js";
import { streaksOf, tallyOf } from "../../../game/results.js";
import { tr } from "../../../language.js";

export const resultNames = () => ({ win: tr("Won"), loss: tr("Lost"), draw: tr("Drawn") });

/** @param {{results: Entry[]}} props */
export const Levels = ({ results }) => (
  <section id="records-levels">
    <header>
      <h3>{tr("By level")}</h3>
      <p class="result-key quiet" aria-hidden="true">
        {Object.entries(resultNames()).map(([result, name]) => [
          <i key={result} class="swatch" data-result={result} />,
          name,
        ])}
      </p>
    </header>
    <ul id="level-records">
      {buildInfo.opening.levels.map(({ id, name }) => (
        <Level key={id} id={id} name={name} results={results} />
      ))}
    </ul>
    <p class="quiet">{tr("Games with an undo or a hint are counted apart, and leave streaks as they are.")}</p>
  </section>
);

/** @param {{id: string, name: string, results: Entry[]}} props */
function Level({ id, name, results }) {
  const [alone, helped] = [tallyOf(results, id, false), tallyOf(results, id, true)];
  const lack = hasGames(helped) ? tr("No games without help yet") : tr("No games yet");
  return (
    <li data-level={id}>
      <strong>{name}</strong>
      {hasGames(alone) ? <span>{describeTally(alone)}</span> : <span class="quiet">{lack}</span>}
      {hasGames(alone) && (
        <>
          <div class="result-bar" aria-hidden="true">
            {Object.entries(alone).map(
              ([result, flexGrow]) =>
                flexGrow > 0 && <i key={result} class="swatch" data-result={result} style={{ flexGrow }} />,
            )}
          </div>
          <p class="quiet">{tr("Wins in a row: {current} now, {best} at best", streaksOf(results, id))}</p>
        </>
      )}
      {hasGames(helped) && <p class="quiet">{tr("With help: {record}", { record: describeTally(helped) })}</p>}
    </li>
  );
}

/** @param {Tally} tally */
const hasGames = ({ win, loss, draw }) => win + loss + draw > 0;
