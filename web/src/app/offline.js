/** @import { OfflineState } from "../ui/offline-note.js" */
import { isEmbedded } from "../address.js";
import { buildInfo } from "../build-info.js";

const firstWorker = controller();
let hasAsked = false;

/**
 * Has the service worker hold the game for offline play.
 * @param {(state: OfflineState) => void} onState
 */
export async function holdOffline(onState) {
  if (buildInfo.edition !== "site" || isEmbedded || hasAsked) return;
  hasAsked = true;
  const giveUpUntilOnline = () => {
    onState("notHeld");
    const askAgain = () => {
      hasAsked = false;
      holdOffline(onState);
    };
    window.addEventListener("online", askAgain, { once: true });
  };
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    const follow = () => {
      const { installing, waiting, active } = registration;
      const coming = installing ?? waiting;
      coming?.addEventListener("statechange", () => {
        if (coming.state === "activated") onState(active ? "updated" : "justHeld");
        if (coming.state === "redundant" && !registration.active) giveUpUntilOnline();
      });
    };
    follow();
    registration.addEventListener("updatefound", follow);
    if (!registration.active) return;

    const state = await askState(registration.active);
    // An update may have arrived while Python was starting.
    onState(state === "held" && firstWorker?.state === "redundant" ? "updated" : state);
    // Left to itself, the browser may put off looking for one. With no connection this fails.
    registration.update().catch(() => {});
  } catch {
    // There is no service worker on plain HTTP, in a sandbox, in some private windows, or with no connection.
    giveUpUntilOnline();
  }
}

/**
 * @param {ServiceWorker} worker
 * @returns {Promise<OfflineState>}
 */
function askState(worker) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

function controller() {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null;
  }
}
