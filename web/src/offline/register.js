import { isEmbedded } from "../address.js";
import { buildInfo } from "../build-info.js";
import { language } from "../language.js";

/** @typedef {"held" | "justHeld" | "updated" | "notHeld"} OfflineState */

const firstWorker = controller();
let hasAsked = false;

/** Whether the page came from the service worker, which has the runtime too. */
export const isHeld = firstWorker !== null;

/** @param {(state: OfflineState) => void} onState Has the service worker hold the game for offline play. */
export function holdOffline(onState) {
  if (buildInfo.edition === "site" && !isEmbedded && !hasAsked) register(onState);
  hasAsked = true;
}

/** @param {(state: OfflineState) => void} onState */
async function register(onState) {
  const giveUpUntilOnline = () => {
    onState("notHeld");
    window.addEventListener("online", () => register(onState), { once: true });
  };
  try {
    const registration = await navigator.serviceWorker.register(language === "en" ? "sw.js" : `sw.js?lang=${language}`);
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

    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: state }) => {
      // An update may have arrived while Python was starting.
      onState(state === "held" && firstWorker?.state === "redundant" ? "updated" : state);
      // Left to itself, the browser may put off looking for one. With no connection this fails.
      registration.update().catch(() => {});
    };
    registration.active.postMessage(null, [port2]);
  } catch {
    // There is no service worker on plain HTTP, in a sandbox, in some private windows, or with no connection.
    giveUpUntilOnline();
  }
}

function controller() {
  try {
    return navigator.serviceWorker.controller;
  } catch {
    return null;
  }
}
