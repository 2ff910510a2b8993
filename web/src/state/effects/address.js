/** Keeps the address in step with the state, so that a reload finds the same place, and follows the browser's own. */
/** @import { Effect } from "../store.js" */

import { isFramed, readAddress, writeAddress } from "../../address.js";
import { variantNamed } from "../../game/variants.js";
import { dispatch } from "../store.js";

/** Marks the history entry that lets the browser's Back lead out of the coach. */
const IN_COACH = "coach";

let written = "";
let knownHref = location.href;

/** @type {Effect} */
export function keepAddress({ place, defaults, defaultTheme: theme, link, coach }, name) {
  const { id } = variantNamed(place.variant);
  const variant = place.fen === null ? defaults.variant : id === variantNamed().id ? null : id;
  const parameters = {
    variant,
    fen: place.fen,
    study: place.study,
    level: defaults.opponent,
    side: defaults.side,
    theme,
  };
  const here = { game: place.linkGame, coach: coach?.activity, ...coach?.address };
  const fragment = link && !link.isPasted ? { g: link.code } : here;
  const wanted = JSON.stringify([parameters, fragment]);
  if (wanted === written && name !== "navigated") return;
  written = wanted;

  const shown = readAddress();
  // One such entry is enough, however often the player comes and goes. A frame leaves its host's history alone.
  if (coach && !shown.coach && !isFramed && history.state !== IN_COACH) history.pushState(IN_COACH, "");
  // A fragment with none of our names may be the host's.
  const isOurs = [shown.code, shown.coach, shown.place.linkGame, ...Object.values(fragment)].some(Boolean);
  writeAddress(parameters, isOurs ? fragment : null);
  knownHref = location.href;
}

export function followAddress() {
  // Most changes fire both events.
  const follow = () => location.href !== knownHref && dispatch("navigated", readAddress());
  for (const type of ["popstate", "hashchange"]) window.addEventListener(type, follow);
}
