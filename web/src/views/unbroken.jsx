/** @param {string} sentence No line of it will end at the hyphen of a move, as in 11-15 or c3-d4, or of an ordinal. */
export const unbroken = (sentence) =>
  sentence
    .split(/(\w?\d\d?-[\p{L}\d]{1,3})/u)
    .map((part, index) => (index % 2 ? <span class="unbroken">{part}</span> : part));
