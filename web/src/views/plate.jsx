/** @import { Side } from "../game/types.js" */
/** @import { State } from "../state/state.js" */
import { opponentName, sideName } from "../game/names.js";
import { FRIEND, HUMAN, otherSide, setupOf } from "../game/stored-game.js";
import { tr, trn } from "../language.js";
import { recordLineOf } from "../state/messages.js";
import { boardOf, isTimex, restingScene, shownGame } from "../state/selectors.js";

/** @param {{state: State, id: string, side: Side}} props A player's name, pieces left and taken, and turn. */
export function Plate({ state, id, side }) {
  const { game, counted, name } = shownGame(state);
  const { opponent, side: own } = setupOf(game);
  const scene = restingScene(state);
  const captured = [...(scene?.captured[side] ?? "")];
  const isPersonHere = game.players[side] === HUMAN;
  const names = { [HUMAN]: opponent === HUMAN ? sideName(side) : tr("You"), [FRIEND]: name?.trim() || tr("Friend") };
  const count = isTimex(state) ? captured.length : scene?.counts[side];
  return (
    <div
      id={id}
      class="plate"
      data-side={side}
      data-own={side === own && counted && !game.helped ? "" : undefined}
      data-turn={boardOf(state).phase !== "over" && scene?.turn === side ? "" : undefined}
    >
      <span class="disc" />
      <span class="who">
        <span class="title">
          <strong class="name">{Reflect.get(names, game.players[side]) ?? tr("AI")}</strong>
          <span class="captured" data-side={otherSide(side)} aria-hidden="true">
            {captured.map((piece) => (
              <i class={piece === piece.toUpperCase() ? "king" : undefined} />
            ))}
          </span>
        </span>{" "}
        <span class="detail">{isPersonHere ? recordLineOf(state) : opponentName(opponent)}</span>
      </span>
      <span class="score">
        <span class="count" aria-hidden="true">
          {count ?? "–"}
        </span>
        <span class="spoken">{count !== undefined && describeCount(count, isTimex(state))}</span>
      </span>
    </div>
  );
}

/** @type {(count: number, isOfCaptures: boolean) => string} */
const describeCount = (count, isOfCaptures) =>
  isOfCaptures ? trn("{count} captured", "{count} captured", count) : trn("{count} piece", "{count} pieces", count);
