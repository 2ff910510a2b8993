/** The Python library that finds a file's encoding. Few players open a file, so it is not part of the runtime. */
import { buildInfo } from "../build-info.js";
import { tr } from "../language.js";
import { readPacked } from "./download.js";
import { Refusal } from "./engine.js";

/** @returns {Promise<Uint8Array>} A zip, to send with the file. Rejects with a Refusal. */
export const loadDecoder = () =>
  readPacked(buildInfo.decoder).catch(({ cause }) => {
    const message = tr(
      "The part of the game that reads files could not be loaded. Check the connection, and try again.",
    );
    throw new Refusal({ code: cause, message });
  });
