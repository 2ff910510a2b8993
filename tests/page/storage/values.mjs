/** Values to store. */

export const START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12";
const MOVE = { text: "8-11", notation: [8, "-", 11], announcement: ["Red moved to ", 11] };
const READOUT = { position: ["Red is on ", 8], moves: ["No moves yet."] };
export const VIEW = { fen: "x".repeat(1000), turn: "red", outcome: null, moves: [MOVE], readout: READOUT, stuck: {} };
export const OVER = { ...VIEW, moves: [], outcome: { winner: "red" }, packedMoves: "bfnj" };
export const BUILD_INFO = {
  files: { core: { url: "core.1" } },
  opening: {
    variants: ["english", "international", "russian", "brazilian", "pool", "italian", "spanish"].map((id) => ({
      id,
      game: gameOf("", { variant: id, moves: [] }),
      view: VIEW,
      levels: ["easy", "hard"],
    })),
    levels: [{ id: "easy" }, { id: "hard" }],
  },
};

export const BY_LINK = { red: "human", white: "friend" };
export const RESIGNED = { reason: "resignation", side: "red" };
export const PAST = { game: { seed: 7, players: { red: "human", white: "easy" }, moves: "bfnj" } };

export function gameOf(id, changes) {
  return {
    version: 2,
    id,
    seed: 7,
    variant: "english",
    rules: { drawPlies: 80, mustCapture: true },
    start: START,
    moves: ["11-15", "23-19"],
    players: { red: "human", white: "easy" },
    helped: false,
    undone: [],
    ending: null,
    drawOffer: null,
    ...changes,
  };
}

/** A game as the page holds it. */
export const storedGame = (id, changes) => ({ game: gameOf(id), view: VIEW, events: [], counted: true, ...changes });

/** A game as it stands in the storage. */
export const gameValue = (id, changes) => ({ game: gameOf(id), view: VIEW, pending: null, counted: true, ...changes });

export const resultOf = (changes) => ({
  variant: "english",
  level: "easy",
  result: "win",
  at: 1,
  helped: false,
  plies: 2,
  ...changes,
});

export function studyOf(id, moves = ["11-15"], changes = {}, start = START) {
  const study = { tags: {}, start, mustCapture: true, result: "*", line: moves.map((move) => ({ move })) };
  const left = { place: 0, bottom: "red", against: null, drawPlies: null, reviewing: false };
  return { id, study, ...left, edited: true, at: 1, ...changes };
}
