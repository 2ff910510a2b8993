/** @import { Setup } from "../game/types.js" */
import { choiceIn, setParameter } from "../address.js";
import { buildInfo } from "../build-info.js";

/** The defaults for new games that the page's address asks for, until the player chooses otherwise. */
export class Wishes {
  /** @type {Partial<Setup>} */
  setup = {};

  /** @param {(notice: string) => void} notify */
  constructor(notify) {
    const opponent = choiceIn("level", buildInfo.opening.levels, notify);
    const side = choiceIn("side", /** @type {const} */ (["red", "white"]), notify);
    this.setup = { ...(opponent && { opponent }), ...(side && { side }) };
  }

  /** @param {Setup} setup */
  areMetBy(setup) {
    const { opponent = setup.opponent, side = setup.side } = this.setup;
    return opponent === setup.opponent && side === setup.side;
  }

  forget() {
    this.setup = {};
    setParameter("level", null);
    setParameter("side", null);
  }
}
