/** @import { Standing } from "../../../game/progress.js" */
import { buildInfo } from "../../../build-info.js";
import { tr, trn } from "../../../language.js";
import { Face } from "../../face.jsx";

/** Rating points above and below the line. */
const MARGIN = 110;
const MOST_RUNGS = 4;

/** @param {{standing: Standing}} props */
export function Rating({ standing: { rating, best, isSettled, history } }) {
  if (rating === null)
    return (
      <p class="records-note">{tr("Finish a game on the ladder with no undo or hint, and you will have a rating.")}</p>
    );
  return (
    <section id="records-rating">
      <div>
        <h3>{tr("Your rating")}</h3>
        <p class="figure">{rating}</p>
        <p>{isSettled ? tr("Best: {rating}", { rating: best ?? rating }) : tr("Still settling")}</p>
      </div>
      <Graph history={history} />
    </section>
  );
}

/** @param {{history: number[]}} props The lines across it are the ratings of the nearest opponents. */
function Graph({ history }) {
  const [lowest, highest] = [Math.min(...history), Math.max(...history)];
  const count = history.length - 1;
  /** @param {number} rating From the top, in hundredths of the height. */
  const depthOf = (rating) => (100 * (highest + MARGIN - rating)) / (highest - lowest + 2 * MARGIN);
  const points = history.map((rating, index) => `${(100 * index) / count},${depthOf(rating)}`).join(" ");
  const near = buildInfo.opening.levels.flatMap(({ id, rating }) =>
    rating && Math.abs(depthOf(rating) - 50) < 45 ? { id, rating } : [],
  );
  const rungs = near.filter((_, index) => (near.length - 1 - index) % Math.ceil(near.length / MOST_RUNGS) === 0);
  const summary = trn(
    "In your last game, your rating went from {first} to {last}.",
    "In your last {count} games, your rating went from {first} to {last}.",
    count,
    { first: history[0], last: history[count] },
  );
  const range = tr("Its lowest was {lowest}, and its highest {highest}.", { lowest, highest });
  return (
    <div id="rating-graph" role="img" aria-label={`${summary} ${range}`}>
      {rungs.map(({ id, rating }) => (
        <span key={id} class="rung" style={{ top: `${depthOf(rating)}%` }}>
          <Face who={id} />
          {rating}
        </span>
      ))}
      <div class="plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        <i style={{ top: `${depthOf(history[count])}%` }} />
      </div>
    </div>
  );
}
