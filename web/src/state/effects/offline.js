/** Stores the game for offline play, with the data of each rule set that comes on the board. */
import { holdOffline } from "../../offline/register.js";
import { task } from "../follow.js";
import { dispatch } from "../store.js";

// Not before the last download has ended, so that the service worker finds it all in the browser's cache.
const storeForOffline = task(
  ({ engine: { knowledge } }) => knowledge.name === "ready" && knowledge.variant,
  async (_, signal, variant) => {
    holdOffline(variant, (offline) => signal.aborted || dispatch("offlineChanged", offline));
    signal.onabort = () => dispatch("offlineChanged", null);
  },
);

export const effects = [storeForOffline];
