/** A day is written as a date in the address, such as 2027-03-02, and is stored as a count from 1970. */

const DAY_MS = 86_400_000;

/** The player's own date. */
export function today() {
  const now = new Date();
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * @param {string} date
 * @returns {number} NaN if there is no such date.
 */
export function dayOf(date) {
  const time = Date.parse(date);
  // Browsers also read other spellings, and take the 30th of February for a day in March.
  return !Number.isNaN(time) && dateAt(time) === date ? time / DAY_MS : Number.NaN;
}

/** @param {number} time */
function dateAt(time) {
  return new Date(time).toISOString().split("T")[0];
}
