/** @import { Entry } from "../../game/results.js" */
/** @import { Text } from "../../game/types.js" */
/** @import { State } from "../../state/state.js" */
import { variantNamed } from "../../game/variants.js";
import { tr } from "../../language.js";
import { statusOf } from "../../state/messages.js";
import { settingsOf, shownVariant } from "../../state/selectors.js";
import { dispatch } from "../../state/store.js";
import { Button } from "../button.jsx";
import { Badges } from "./records/badges.jsx";
import { Learning } from "./records/learning.jsx";
import { Levels } from "./records/levels.jsx";
import { PastGames } from "./records/past-games.jsx";
import { Rating } from "./records/rating.jsx";
import { RuleSets } from "./records/rule-sets.jsx";
import { Transfer } from "./records/transfer.jsx";
import { Sheet } from "./sheet.jsx";

/**
 * All but `state` come from `state.dialog`, where effects/transfer.js puts what it reads.
 * @typedef {object} RecordsProps
 * @property {State} state
 * @property {"ladder" | "badges" | "learning" | "games"} [tab]
 * @property {string} [variant] The rule set whose ladder is shown; by default, the one on the board.
 * @property {string} [badge] The one that is described.
 * @property {Entry[]} [results]
 * @property {number} [page] Of the past games.
 * @property {Record<string, any>} [past] That page's stored games by their ids, or null for one that is not stored.
 * @property {Record<string, Text[] | null>} [moves] Their moves, once Python has read them.
 * @property {"export" | "reset" | File | null} [job] A file is to be imported.
 * @property {string} [news] How the last job went.
 * @property {string} [textToCopy] An export whose download may have been blocked.
 */

/** @type {Record<string, number | undefined>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {RecordsProps} props */
export const Records = ({ tab = "ladder", ...props }) => (
  <Sheet id="records-dialog" title={tr("Records")} wide>
    <Tabs chosen={tab} />
    <div id="records-panel" role="tabpanel" aria-labelledby={`records-tab-${tab}`}>
      <Panel {...props} tab={tab} />
    </div>
    <Transfer {...props} />
  </Sheet>
);

/** @param {{chosen: string}} props */
function Tabs({ chosen }) {
  const tabs = [
    ["ladder", "records", tr("Ladder")],
    ["badges", "medal", tr("Badges")],
    ["learning", "puzzles", tr("Training")],
    ["games", "games", tr("History")],
  ];
  /** @param {string} tab */
  const show = (tab) => {
    dispatch("editDialog", { tab });
    document.querySelector("#records-dialog > .body")?.scrollTo(0, 0);
    dispatch("focusOn", `records-tab-${tab}`);
  };
  return (
    <div id="records-tabs" role="tablist" aria-labelledby="records-dialog-title">
      {tabs.map(([tab, icon, label], index) => (
        <Button
          key={tab}
          id={`records-tab-${tab}`}
          role="tab"
          icon={icon}
          label={label}
          aria-selected={tab === chosen}
          aria-controls="records-panel"
          tabIndex={tab === chosen ? 0 : -1}
          data-autofocus={tab === chosen || undefined}
          onClick={() => show(tab)}
          onKeyDown={({ key }) => STEPS[key] && show(tabs[(index + STEPS[key] + tabs.length) % tabs.length][0])}
        />
      ))}
    </div>
  );
}

/** @param {RecordsProps} props */
function Panel(props) {
  const { state, tab, results, badge } = props;
  const { progress } = state;
  if (!results) return null;
  const waiting = (
    <p class="records-note">{state.engine.runtime.name === "failed" ? statusOf(state).line : tr("Loading…")}</p>
  );
  const empty = (
    <p id="records-empty" class="records-note">
      {tr("No results yet. Finish a game against the computer, and it will be here, win or lose.")}
    </p>
  );
  if (tab === "games") return results.length > 0 ? <PastGames {...props} /> : empty;
  if (tab === "badges") return progress ? <Badges progress={progress} chosen={badge} /> : waiting;
  if (tab === "learning") return progress ? <Learning progress={progress} variant={shownVariant(state)} /> : waiting;
  const offered = new Set([shownVariant(state).id, ...results.map((entry) => entry.variant)]);
  // After a reset, the one that was chosen may have no games.
  const variant = props.variant && offered.has(props.variant) ? variantNamed(props.variant) : shownVariant(state);
  const own = results.filter((entry) => entry.variant === variant.id);
  const rating = progress ? <Rating standing={progress.standings[variant.id]} /> : waiting;
  return (
    <>
      {(offered.size > 1 || variant !== variantNamed()) && (
        <RuleSets offered={offered} chosen={variant.id} progress={progress} theme={settingsOf(state).theme} />
      )}
      {results.length === 0 ? empty : rating}
      <Levels variant={variant} results={own} standing={progress?.standings[variant.id]} />
    </>
  );
}
