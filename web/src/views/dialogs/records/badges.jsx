/** @import { Badge, Progress } from "../../../game/progress.js" */
import { tr } from "../../../language.js";
import { dispatch } from "../../../state/store.js";
import { Medal } from "../../badge.jsx";

/** @param {Badge} badge */
const isEarned = ({ count, goal }) => count === goal;

/** @param {Badge} badge */
function describeStanding(badge) {
  if (isEarned(badge)) return tr("Earned");
  return badge.goal > 1 ? tr("{count} of {goal}", { count: badge.count, goal: badge.goal }) : tr("Not yet earned");
}

/** @param {{progress: Progress, chosen?: string}} props Until one is chosen, the next one to earn is described. */
export function Badges({ progress: { badges, latest }, chosen }) {
  const shown = badges.find((badge) => (chosen ? badge.id === chosen : !isEarned(badge))) ?? badges[0];
  const count = badges.filter(isEarned).length;
  return (
    <section id="records-badges">
      <header>
        <h3 id="badge-count">{tr("Earned: {count} of {total}", { count, total: badges.length })}</h3>
        <p class="quiet">{tr("Games with an undo or a hint earn none.")}</p>
      </header>
      <div id="badges" role="radiogroup" aria-labelledby="badge-count">
        {badges.map((badge) => (
          <label key={badge.id} data-earned={isEarned(badge) || undefined}>
            <input
              type="radio"
              name="badge"
              value={badge.id}
              checked={badge === shown}
              onChange={() => dispatch("editDialog", { badge: badge.id })}
            />
            <span>
              <Medal id={badge.id} />
              {badge.name} <span class="spoken">{describeStanding(badge)}</span>
              {latest?.badges.includes(badge.id) && <mark>{tr("New!")}</mark>}
            </span>
          </label>
        ))}
      </div>
      <div id="badge-detail" data-earned={isEarned(shown) || undefined} aria-live="polite">
        <Medal id={shown.id} />
        <div>
          <h3>
            {shown.name} <small>{describeStanding(shown)}</small>
          </h3>
          <p>
            <b>{shown.task}</b>
          </p>
          <p>{shown.tip}</p>
        </div>
      </div>
    </section>
  );
}
