/** The help's text. A sentence may mark words with <em>, <strong> or <kbd>, so that it is translated whole. */
import { buildInfo } from "../../build-info.js";
import { tr } from "../../language.js";
import diagrams from "./help-diagrams.json";

/** @typedef {{red: number[], white: number[], kings: number[], arrows: number[][]}} Position */
/** @typedef {{position: Position, label: string, caption: string}} Figure */
/**
 * @typedef {string
 *   | {list: string[]}
 *   | {figures: Figure[]}
 *   | {keys: [keys: string, action: string][]}
 *   | {question: string, answer: string[]}} Block A string is a paragraph.
 */

/** @returns {Block[]} */
export const howToPlay = () => [
  tr(
    "Your pieces are at the bottom, and Red goes first. Pick a piece, then pick the square you want it to go to. Under <em>New</em> you can choose your side and your opponent: the computer or a friend.",
  ),
  tr(
    "Jump over the other side’s pieces to take them. Take them all, or leave them nowhere to go, and you win. New to checkers? Start on Easy. The board only lets you make moves that are allowed, so try things out.",
  ),
];

/** @returns {Block[]} */
export const rules = () => [
  tr(
    "Each side starts with twelve pieces, called <em>men</em>. They stay on the dark squares. Red moves first, and then you take turns.",
  ),
  {
    figures: [
      {
        position: diagrams.step,
        label: tr("A red man can step diagonally forwards, to the left or the right."),
        caption: tr("<strong>Step.</strong> A man moves one square diagonally forwards, onto an empty square."),
      },
      {
        position: diagrams.jump,
        label: tr("A red man jumps over a white man to the empty square beyond it."),
        caption: tr(
          "<strong>Jump.</strong> Hop over the other side’s piece to the empty square behind it, and it is taken. If you can jump, you must.",
        ),
      },
      {
        position: diagrams.doubleJump,
        label: tr("A red man jumps two white men in one turn, in a zigzag."),
        caption: tr(
          "<strong>Keep jumping.</strong> If the same piece can jump again, it goes on until it runs out of jumps.",
        ),
      },
      {
        position: diagrams.crown,
        label: tr("A red man steps onto the far row, where it will be crowned."),
        caption: tr("<strong>Win a crown.</strong> A man that reaches the far row becomes a king. That ends its turn."),
      },
      {
        position: diagrams.king,
        label: tr("A red king can step one square along any of the four diagonals."),
        caption: tr(
          "<strong>Kings.</strong> A king steps and jumps backwards as well as forwards, still one square at a time.",
        ),
      },
    ],
  },
  tr(
    "<strong>Winning.</strong> If it is your turn and you have no pieces left, or none that can move, you lose. You can also resign, under <em>More</em>.",
  ),
  tr(
    "<strong>A draw.</strong> If each side makes forty moves in a row with only kings moving and nothing taken, nobody wins. A countdown appears when that is near. You can also offer a draw, under <em>More</em>, or claim one when the same position comes up a third time. The computer can claim one too, and may turn your offer down.",
  ),
];

/** @returns {Block[]} */
export const controls = () => [
  tr(
    "Tap or click a piece and then a square, or drag the piece there. Pieces that can move are outlined, and dots show where the one you picked can go.",
  ),
  tr(
    "To jump more than once, pick each landing square in turn. Changed your mind? Before the last jump, pick the piece again or press <kbd>Esc</kbd>, and it goes back.",
  ),
  tr(
    "<em>Undo</em> takes your move back, even after the end, and <em>Redo</em> plays it again. <em>Hint</em> shows a good move. Games with an undo or a hint are counted apart, and a game’s first result stands.",
  ),
  {
    keys: [
      ["<kbd>←</kbd> <kbd>↑</kbd> <kbd>→</kbd> <kbd>↓</kbd>", tr("Move around the board")],
      [tr("<kbd>Home</kbd> <kbd>End</kbd>"), tr("Go to the left or right edge")],
      [tr("<kbd>PgUp</kbd> <kbd>PgDn</kbd>"), tr("Go to the top or bottom")],
      [tr("<kbd>Enter</kbd> or <kbd>Space</kbd>"), tr("Pick a piece or a square")],
      [tr("<kbd>Esc</kbd>"), tr("Put the piece back")],
      ["<kbd>N</kbd>", tr("Start a new game")],
      ["<kbd>U</kbd> <kbd>R</kbd>", tr("Undo, redo")],
      ["<kbd>H</kbd>", tr("Get a hint")],
      ["<kbd>F</kbd>", tr("Flip the board")],
      ["<kbd>T</kbd>", tr("Type a move")],
      ["<kbd>P</kbd> <kbd>L</kbd>", tr("Have a screen reader say the position, or the legal moves")],
      ["<kbd>M</kbd>", tr("Turn the sound on or off")],
    ],
  },
  tr(
    "<strong>Settings</strong>, under <em>More</em>, can switch the letter keys off. There too are the themes, square labels, animation speed and move marks, and a move can be made for you when there is no choice.",
  ),
  tr(
    "<strong>Typed moves.</strong> Choose <em>More</em>, then <em>Type moves</em>. Use numbers (<kbd>11-15</kbd>), letters with a1 at Red’s left hand (<kbd>c3-d4</kbd>), or Timex letters with A1 at the top left of the screen (<kbd>A6 B5</kbd>). All three always work. <kbd>Esc</kbd> goes back to the board.",
  ),
  tr(
    "<strong>With a screen reader,</strong> the board is a grid, and each square says what is on it. Every move is announced, and so is a jump that you must make. If your reader keeps the letter keys for itself, their commands are all on buttons too.",
  ),
];

/** @returns {Block[]} */
export function levels() {
  /** @type {Record<string, string | undefined>} A level that is not here is described by its blurb. */
  const inFull = {
    easy: tr(
      "<strong>Easy</strong> thinks about its move and your answer. Now and then it moves without thinking at all, so watch for a free piece.",
    ),
    medium: tr(
      "<strong>Medium</strong> looks two moves ahead for each side. It takes what you leave unguarded and spots simple traps.",
    ),
    hard: tr(
      "<strong>Hard</strong> looks three moves ahead for each side, and sets traps of its own. Once it has a won ending with few pieces, it finishes the job. You will need a plan.",
    ),
    expert: tr(
      "<strong>Expert</strong> uses the full engine, but only for a moment. It has a book of openings, and plays perfectly once four pieces are left, or three kings against two.",
    ),
    master: tr(
      "<strong>Master</strong> knows all that Expert knows, and thinks for about two seconds a move. On a slow device it looks less far ahead rather than keep you waiting.",
    ),
    timex: tr(
      "<strong>Timex classic</strong> is a homage to a 1980s home computer. It never looks ahead, and takes the first jump it finds. For the blocky look and the beeps, choose the theme of the same name, with any opponent.",
    ),
  };
  const list = buildInfo.opening.levels.map(
    ({ id, name, blurb }) => inFull[id] ?? tr("<strong>{name}.</strong> {description}", { name, description: blurb }),
  );
  return [
    { list },
    tr(
      "Every level follows a run of jumps to its end. When several moves look equally good it picks one by chance, so your next game will go differently.",
    ),
  ];
}

/** @returns {Block[]} */
export const tips = () => [
  {
    list: [
      tr(
        "<strong>Guard your back row.</strong> The other side cannot crown on a square that you are standing on. Leave a few men at home for as long as you can.",
      ),
      tr("<strong>Move in pairs.</strong> A piece cannot be jumped when a friend stands on the landing square."),
      tr(
        "<strong>Give one, take two.</strong> The other side has to jump too. Offer it a piece, and pull it to where you want it. Players call this a <em>shot</em>.",
      ),
      tr("<strong>Head for the centre.</strong> A man in the middle has two ways to go. On the edge it has only one."),
      tr(
        "<strong>Trade when you are ahead.</strong> Eight against seven is a close game. Two against one is usually a win.",
      ),
    ],
  },
  {
    figures: [
      {
        position: diagrams.pair,
        label: tr("Two red men stand one behind the other, so the white man next to them has nowhere to land."),
        caption: tr("<strong>A pair.</strong> Neither side can jump here: each front man has a friend behind it."),
      },
      {
        position: diagrams.shot,
        label: tr(
          "Red steps in front of a white man, White has to jump, and then another red man jumps two white men.",
        ),
        caption: tr("<strong>Two for one.</strong> Red offers a man. White has to take it, and Red takes two back."),
      },
    ],
  },
];

/** @returns {Block[]} */
export const questions = () => [
  {
    question: tr("Do I have to jump?"),
    answer: [
      tr(
        "Yes. When one of your pieces can jump, the others have to wait, and the board shows you which one it is. If there is more than one jump you may choose any of them, even one that takes fewer pieces.",
      ),
      tr(
        "Play it differently at home? Under <em>New</em>, a house rule makes jumps optional, with a friend or on levels up to Hard. A run of jumps, once begun, must still be finished. These games are not counted.",
      ),
    ],
  },
  {
    question: tr("Can men go backwards?"),
    answer: [tr("No, not even to jump. Only kings can. A man may jump a king, though!")],
  },
  {
    question: tr("Is it checkers or draughts?"),
    answer: [
      tr(
        "Both. Americans say checkers and the British say draughts, which sounds like “drafts”. These are the rules of English draughts, also called American checkers. Some countries play with a bigger board, or with kings that slide many squares.",
      ),
    ],
  },
  {
    question: tr("Can I play a friend?"),
    answer: [
      tr(
        "Yes! Under <em>New</em>, choose <em>Two players</em> to take turns on this device. A setting turns the board for each of you.",
      ),
      tr(
        "For a friend far away, choose <em>By link</em>. Move, then press <em>Send to friend</em>. They open the link, move, and send one back. If you get a code instead, paste it under <em>More</em>, then <em>Play by link</em>.",
      ),
    ],
  },
  {
    question: tr("Does a new game replace the one I am playing?"),
    answer: [
      tr(
        "No, and nor does opening a friend’s link. Every game under way is kept under <em>More</em>, then <em>Games</em>.",
      ),
    ],
  },
  {
    question: tr("How do I get better?"),
    answer: [
      tr(
        "Press <em>Review</em> when a game ends, or beside a past game in the records, to see where it turned. Under <em>More</em> are <em>Lessons</em>, <em>Puzzles</em> with a new one each day, and <em>Analyse</em>, where you can try moves or set up any position.",
      ),
      tr(
        "<em>Game files</em> reads the PDN that clubs and books use. You can also drop a file on the page, or paste a list of moves. On the analysis board, <kbd>,</kbd> and <kbd>.</kbd> step through the game, <kbd>E</kbd> turns the engine on or off, and <kbd>B</kbd> reads out its best lines.",
      ),
    ],
  },
  {
    question: tr("Where are my results?"),
    answer: [
      tr(
        "Under <em>More</em>, then <em>Records</em>: your wins, losses, draws, streaks and past games against the computer. <em>Export</em> saves your records, games and settings as one file. <em>Import</em> adds them to another device, and counts nothing twice.",
      ),
    ],
  },
];
