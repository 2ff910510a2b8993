/** The game file that the player has just handed over. `kept-file.js` takes it from here, once it has shown a game. */

/** A byte more than Python reads, so that it can refuse a larger file at once. */
const MOST_BYTES = 20 * 2 ** 20 + 1;

/** @type {{file?: Promise<File | null>}} The file is null if it cannot be read. */
export const handedOver = {};

/** @param {File} file It is copied, since the original may change on the disk. */
export function keepFile(file) {
  handedOver.file = file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .then((bytes) => new File([bytes], file.name))
    .catch(() => null);
}
