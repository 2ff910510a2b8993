/** Fetches the coach's script, and runs it. `bundle.coach` in tools/build wraps it in the function called here. */
import { buildInfo } from "../build-info.js";
import { unpack } from "./bytes.js";
import { Payload } from "./payload.js";

/**
 * @param {object} kit What its imports of kit.js are to give.
 * @returns {Promise<any>} What its main module exports.
 */
export async function loadCoach(kit) {
  const script = document.createElement("script");
  const { coach } = buildInfo;
  if (typeof coach === "string") {
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(script, { src: coach, onload, onerror })),
    );
  } else {
    // These editions have no address that a policy could name, so theirs allows the script by its fingerprint.
    const packed = await new Payload({ coach }).load(() => {});
    script.textContent = new TextDecoder().decode(await unpack(undefined, packed.coach));
    document.head.append(script);
  }
  return Reflect.get(window, "checkersCoach")(() => kit, {});
}
