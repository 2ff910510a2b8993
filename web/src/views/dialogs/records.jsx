/** @import { Text } from "../../game/types.js" */
/** @import { State } from "../../state/state.js" */
/** @import { Entry } from "../../game/results.js" */
import { tr } from "../../language.js";
import { Icon } from "../icon.jsx";
import { Levels } from "./records/levels.jsx";
import { PastGames } from "./records/past-games.jsx";
import { Transfer } from "./records/transfer.jsx";
import { Sheet } from "./sheet.jsx";

/**
 * All but `state` come from `state.dialog`, where effects/transfer.js puts them.
 * @typedef {object} RecordsProps
 * @property {State} state
 * @property {Entry[]} [results]
 * @property {number} [page] Of the past games.
 * @property {Record<string, any>} [past] That page's stored games by their ids, or null for one that is not stored.
 * @property {Record<string, Text[] | null>} [moves] Their moves, once Python has read them.
 * @property {"export" | "reset" | File | null} [job] A file is to be imported.
 * @property {string} [news] How the last job went.
 * @property {string} [textToCopy] An export whose download may have been blocked.
 */

/** @param {RecordsProps} props */
export function Records(props) {
  const { results } = props;
  return (
    <Sheet id="records-dialog" title={tr("Records")} wide>
      {results?.length === 0 && (
        <p id="records-empty">
          <Icon name="records" />
          {tr("No results yet. Finish a game against the computer, and it will be here, win or lose.")}
        </p>
      )}
      {results?.[0] && <Levels results={results} />}
      {results?.[0] && <PastGames {...props} />}
      <Transfer {...props} />
    </Sheet>
  );
}
