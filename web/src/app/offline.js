import { isEmbedded } from "../address.js";
import { buildInfo } from "../build-info.js";

/** @typedef {"held" | "justHeld" | "updated" | "notHeld"} OfflineState */

let hasAsked = false;

/**
 * Has the service worker hold the game for offline play.
 * @param {(state: OfflineState) => void} onState
 */
export async function holdOffline(onState) {
  if (buildInfo.edition !== "site" || isEmbedded || hasAsked) return;
  hasAsked = true;
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const follow = () => {
      const { installing, active } = registration;
      installing?.addEventListener("statechange", () => {
        if (installing.state === "activated") onState(active ? "updated" : "justHeld");
        if (installing.state === "redundant" && !registration.active) onState("notHeld");
      });
    };
    if (registration.active) onState("held");
    follow();
    registration.addEventListener("updatefound", follow);
  } catch {
    // There is no service worker on plain HTTP, in a sandbox, or in some private windows.
    onState("notHeld");
  }
}
