/** Going where the address says, or back. */
/** @import { Address } from "../../address.js" */
/** @import { Place, State } from "../state.js" */
import { buildInfo } from "../../build-info.js";
import { SIDES } from "../../game/stored-game.js";
import { tr } from "../../language.js";
import { bookmarkOf, CLEARED_BOARD, enteringCoach, goingTo, leavingCoach, NO_DIALOGS, OWN_GAME } from "../changes.js";
import { isTimex } from "../selectors.js";
import { coachBack } from "./coach.js";

const LONGEST_QUOTE = 20;

/** @type {(state: State, address: Address) => State} The first action of all. A bad default is named, and dropped. */
export function started(state, address) {
  /** @type {string[]} */
  const complaints = [];
  /** @type {<T extends string>(text: string | null, known: T[], complain: (values: any) => string) => T | undefined} */
  const choose = (text, known, complain) => {
    const choice = known.find((each) => each === text?.trim().toLowerCase());
    if (text && !choice) complaints.push(complain({ text: text.slice(0, LONGEST_QUOTE), choices: known.join(", ") }));
    return choice;
  };
  const levels = buildInfo.opening.levels.map(({ id }) => id);
  const opponent = choose(address.level, levels, (values) => tr("No level “{text}”. Try a name under New.", values));
  const side = choose(address.side, SIDES, (values) => tr("No side “{text}”. Try {choices}.", values));
  const themes = Object.keys(buildInfo.themes);
  const theme = choose(address.theme, themes, (values) => tr("No theme “{text}”. Try {choices}.", values));

  const variants = buildInfo.opening.variants.map(({ id }) => id);
  const named = choose(address.variant, variants, (values) =>
    tr("No rule set “{text}”. Try a name under New.", values),
  );
  // Beside a set position, it says only how that is to be read.
  const variant = address.place.fen === null && named;

  const defaults = { ...(variant && { variant }), ...(opponent && { opponent }), ...(side && { side }) };
  const inGame = goingTo({ ...state, defaults, defaultTheme: theme ?? null, warnings: complaints }, address.place);
  if (address.coach) return enteringCoach(inGame, address.coach);
  const link = address.code === null ? null : { code: address.code };
  return { ...inGame, link, dialog: isTimex(inGame) ? { name: "title" } : null };
}

/** @type {(state: State, address: Address) => State} By a link, or by the browser's Back or Forward. */
export function navigated(state, { place, code, coach }) {
  const isElsewhere =
    bookmarkOf(place) !== bookmarkOf(state.place) ||
    (!coach && code === null && place.linkGame !== state.place.linkGame);
  const there = isElsewhere ? returningTo(state, place) : state;
  if (coach) return enteringCoach(there, coach);
  if (code !== null) return { ...there, ...CLEARED_BOARD, ...NO_DIALOGS, coach: null, deferred: null, link: { code } };
  if (isElsewhere) return there;
  if (!state.coach) return { ...state, link: null };
  return state.coach.screen?.back ? coachBack({ ...state, ...NO_DIALOGS }) : leavingCoach(state);
}

/** @type {(state: State) => State} From a set position or a friend's game. */
export const goBack = (state) => returningTo(state, OWN_GAME);

/** @type {(state: State, place: Place) => State} Leaving a practice game leads to the study that it came from. */
function returningTo(state, place) {
  const next = goingTo({ ...state, ...NO_DIALOGS, notice: null }, place);
  const { study, linkGame } = state.place;
  const isFromStudy = state.origin && study && linkGame === null && place.study === null;
  return isFromStudy ? enteringCoach(next, { activity: "analysis", address: { study } }) : next;
}
