/** @import { Side, Text, TimeControl } from "../../../game/types.js" */
/** @import { State } from "../../../state/state.js" */
/** @import { Entry } from "../../../game/results.js" */

import { describeControl } from "../../../game/clock-words.js";
import { opponentName } from "../../../game/names.js";
import { PAGE_SIZE } from "../../../game/results.js";
import { HUMAN } from "../../../game/stored-game.js";
import { colourOf, variantNamed } from "../../../game/variants.js";
import { language, tr } from "../../../language.js";
import { sayOf } from "../../../state/selectors.js";
import { dispatch } from "../../../state/store.js";
import { Button } from "../../button.jsx";
import { Face } from "../../face.jsx";
import { resultNames } from "./levels.jsx";

/** @param {import("../records.jsx").RecordsProps} props */
export function PastGames({ state, results = [], page = 0, past = {}, moves = {} }) {
  const count = results.length;
  const namesRules = results.some(({ variant }) => variant !== variantNamed().id);
  const ranges = Array.from({ length: Math.ceil(count / PAGE_SIZE) }, (_, index) => {
    const first = index * PAGE_SIZE + 1;
    return tr("{first}–{last} of {count}", { first, last: Math.min(count, first + PAGE_SIZE - 1), count });
  });
  /** @param {number} wanted */
  const turnTo = (wanted) => wanted in ranges && dispatch("editDialog", { page: wanted });
  /** @type {(id: string, label: string, to: number) => import("preact").VNode} It keeps the focus at the last page. */
  const pageButton = (id, label, to) => (
    <Button id={id} class="small" aria-disabled={!(to in ranges)} onClick={() => turnTo(to)} label={label} />
  );
  return (
    <section id="records-past">
      <header>
        <h3>{tr("Past games")}</h3>
        <div id="past-pager" hidden={ranges.length < 2}>
          {pageButton("past-newer", tr("Newer"), page - 1)}
          <select
            id="past-page"
            aria-label={tr("Games shown")}
            value={ranges[page]}
            onChange={(event) => turnTo(event.currentTarget.selectedIndex)}
          >
            {ranges.map((range) => (
              <option key={range}>{range}</option>
            ))}
          </select>
          {pageButton("past-older", tr("Older"), page + 1)}
        </div>
      </header>
      <ul id="past-games">
        {results.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((entry) => (
          <PastGame
            key={entry.id}
            {...{ state, entry, namesRules }}
            game={past[entry.id]?.game}
            moves={moves[entry.id]}
          />
        ))}
      </ul>
    </section>
  );
}

/** @param {{state: State, entry: Entry, namesRules: boolean, game?: {players: Record<Side, string>, clock?: TimeControl, ending?: {reason: string}}, moves?: Text[] | null}} props */
function PastGame({ state, entry, namesRules, game, moves }) {
  const { id, result, at, helped, plies } = entry;
  const side = game?.players.red === HUMAN ? "red" : "white";
  const level = opponentName(entry.level);
  const variant = variantNamed(entry.variant);
  const asSide = {
    red: tr("{level}, as Red", { level }),
    black: tr("{level}, as Black", { level }),
    white: tr("{level}, as White", { level }),
  }[colourOf(variant, side)];
  const setup = game ? asSide : level;
  const rules = namesRules ? `${variant.name} · ` : "";
  const date = new Date(at);
  const when = date.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const described = { result: resultNames()[result], game: rules + setup, when };
  return (
    <li>
      <details>
        <summary>
          <Face who={entry.level} />
          <strong data-result={result}>{resultNames()[result]}</strong>
          <span>{helped ? `${setup} · ${tr("With help")}` : setup}</span>
          <span class="quiet">
            {rules}
            <time dateTime={date.toISOString()}>{date.toLocaleDateString(language, { dateStyle: "medium" })}</time>
          </span>
        </summary>
        {game?.clock && (
          <p class="quiet">
            {describeControl(game.clock)} {game.ending?.reason === "time" && tr("The game was decided on time.")}
          </p>
        )}
        <Moves plies={game && moves !== null ? moves?.map(sayOf(state, side, variant)) : null} />
      </details>
      {game && plies > 0 && moves !== null && (
        <Button
          class="small"
          aria-label={tr("Review: {result}, {game}, {when}", described)}
          action={["openCoach", { activity: "analysis", address: { past: id, review: "1" } }]}
          label={tr("Review")}
        />
      )}
    </li>
  );
}

/** @param {{plies?: string[] | null}} props */
function Moves({ plies }) {
  if (plies === undefined) return <p class="quiet">{tr("Loading…")}</p>;
  if (plies === null) return <p class="quiet">{tr("The moves of this game are not stored.")}</p>;
  if (plies.length === 0) return <p class="quiet">{tr("No move was made.")}</p>;
  return (
    <ol class="past-moves">
      {plies.map((_, ply) => ply % 2 === 0 && <li key={ply}>{plies.slice(ply, ply + 2).join("\u2002")}</li>)}
    </ol>
  );
}
