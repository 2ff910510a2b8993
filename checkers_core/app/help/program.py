"""The topics that explain this program."""

from checkers_core.app.help.elements import Node, bullets, keys, marked, only, paragraph, question
from checkers_core.engine.levels import LEVELS
from checkers_core.language import tr


def controls() -> list[Node]:
    """Explain the pointer, the keys and the screen reader."""
    return [
        paragraph(
            tr(
                "Tap or click a piece and then a square, or drag the piece there. Pieces that can move are outlined, "
                "and dots show where the one you picked can go."
            )
        ),
        paragraph(
            tr(
                "To jump more than once, pick each landing square in turn. Changed your mind? Before the last jump, "
                "pick the piece again or press <kbd>Esc</kbd>, and it goes back."
            )
        ),
        paragraph(
            tr(
                "<em>Undo</em> takes your move back, even after the end, and <em>Redo</em> plays it again. "
                "<em>Hint</em> shows a good move. Games with an undo or a hint are counted apart, and a game’s first "
                "result stands."
            )
        ),
        keys(
            ("<kbd>←</kbd> <kbd>↑</kbd> <kbd>→</kbd> <kbd>↓</kbd>", tr("Move around the board")),
            (tr("<kbd>Home</kbd> <kbd>End</kbd>"), tr("Go to the left or right edge")),
            (tr("<kbd>PgUp</kbd> <kbd>PgDn</kbd>"), tr("Go to the top or bottom")),
            (tr("<kbd>Enter</kbd> or <kbd>Space</kbd>"), tr("Pick a piece or a square")),
            (tr("<kbd>Esc</kbd>"), tr("Put the piece back")),
            ("<kbd>N</kbd>", tr("Start a new game")),
            ("<kbd>U</kbd> <kbd>R</kbd>", tr("Undo, redo")),
            ("<kbd>,</kbd> <kbd>.</kbd>", tr("Look back through the game, and forward again")),
            ("<kbd>H</kbd>", tr("Get a hint")),
            ("<kbd>F</kbd>", tr("Flip the board")),
            ("<kbd>T</kbd>", tr("Type a move")),
            ("<kbd>P</kbd> <kbd>L</kbd>", tr("Have a screen reader say the position, or the legal moves")),
            ("<kbd>C</kbd>", tr("Have a screen reader say the clocks")),
            ("<kbd>M</kbd>", tr("Turn the sound on or off")),
        ),
        paragraph(
            tr(
                "<strong>Settings</strong>, under <em>More</em>, can switch the letter keys off. There too are the "
                "themes, square labels, animation speed and move marks, and a move can be made for you when there is "
                "no choice."
            )
        ),
        paragraph(
            tr(
                "<strong>Typed moves.</strong> Choose <em>Game</em>, then <em>Typing and reading out</em>. Use numbers "
                "(<kbd>11-15</kbd>) or letters. Letters mean those on the board; if it shows none, a1 is at the left "
                "hand of the side that moves first (<kbd>c3-d4</kbd>, or just <kbd>cd4</kbd>). A jump can be typed by "
                "its ends, or one landing at a time. <kbd>Esc</kbd> goes back to the board."
            )
        ),
        paragraph(
            tr(
                "<strong>With a screen reader,</strong> the board is a grid, and each square says what is on it. Every "
                "move is announced, and so is a jump that you must make. If your reader keeps the letter keys for "
                "itself, their commands are all on buttons too."
            )
        ),
    ]


def levels() -> list[Node]:
    """Give every level's description, or its blurb if it has none."""
    described = (
        tr(level.description)
        if level.description
        else tr("<strong>{name}.</strong> {description}", name=tr(level.name), description=tr(level.blurb))
        for level in LEVELS.values()
    )
    return [
        bullets(*described),
        paragraph(
            tr(
                "Each rated level takes about seven points in ten from the one before it. When several moves look "
                "equally good it picks one by chance, so your next game will go differently. Every level plays "
                "every rule set."
            )
        ),
    ]


def questions() -> list[Node]:
    """Answer what players often ask."""
    return [
        question(
            tr("Do I have to jump?"),
            tr(
                "Yes. When one of your pieces can jump, the others have to wait, and the board shows you which one it "
                "is. If there is more than one jump, some rule sets let you choose, and others make you take the most "
                "pieces."
            ),
            tr(
                "Play it differently at home? Under <em>New</em>, a house rule makes jumps optional, with a friend or "
                "on levels up to Hard. A run of jumps, once begun, must still be finished. These games are not counted."
            ),
        ),
        question(
            tr("Can men go backwards?"),
            tr(
                "A man never steps backwards. In English checkers it cannot jump backwards either, but in several "
                "other rule sets it can. If you try a move from another game, the board offers you that game."
            ),
        ),
        question(
            tr("Is it checkers or draughts?"),
            tr(
                "Both. Americans say checkers and the British say draughts, which sounds like “drafts”. Their game is "
                "called English here. Other countries play with a bigger board, or with kings that fly many squares: "
                "choose their rules under <em>New</em>."
            ),
        ),
        question(
            tr("Can I play a friend?"),
            tr(
                "Yes! Under <em>New</em>, choose <em>Two players</em> to take turns on this device. A setting turns "
                "the board for each of you."
            ),
            only(
                "friends",
                tr(
                    "For a friend far away, choose <em>Live</em>, if this copy of the game has it. Send one link, and "
                    "play as soon as they open it. Anyone who opens it after them can watch."
                ),
            ),
            only(
                "friends",
                tr(
                    "To take your time, choose <em>By link</em>. Move, then press <em>Send to friend</em>. They open "
                    "the link, move, and send one back. If you get a code instead, paste it under <em>More</em>, then "
                    "<em>Play by link</em>."
                ),
            ),
        ),
        question(
            tr("Can I play with a clock?"),
            tr(
                "Yes. Under <em>New</em>, then <em>More options</em>, choose the minutes for each side, and the "
                "increment that each move adds. The clocks start once both sides have moved. Whoever runs out of time "
                "loses, and <em>Undo</em> cannot change that."
            ),
            tr(
                "Your clock waits while you are in another game, a lesson or a puzzle. It goes on if you reload, hide "
                "or close the page."
            ),
            only("friends", tr("In a live game the clocks never wait.")),
        ),
        question(
            tr("Does a new game replace the one I am playing?"),
            tr("No. Every game under way is kept under <em>More</em>, then <em>Games</em>."),
        ),
        question(
            tr("How do I get better?"),
            tr(
                "Press <em>Review</em> when a game ends, or beside a past game in the records, to see where it turned. "
                "<em>Daily</em> has a new puzzle each day, and under <em>More</em> are <em>Lessons</em> and "
                "<em>Puzzles</em>. With <em>Analyse</em>, under <em>Game</em>, you can try moves or set up any "
                "position."
            ),
            only(
                "club",
                tr(
                    "<em>Game files</em> reads the PDN that clubs and books use. You can also drop a file on the page, "
                    "or paste a list of moves. On the analysis board, <kbd>,</kbd> and <kbd>.</kbd> step through the "
                    "game, <kbd>E</kbd> turns the engine on or off, and <kbd>B</kbd> reads out its best lines."
                ),
            ),
        ),
        only(
            "club",
            question(
                tr("Can I annotate a game, or print it?"),
                tr(
                    "Yes, on the analysis board. <em>Annotate</em> (<kbd>C</kbd>) edits comments, marks, tags and the "
                    "result. Draw arrows from there, with <kbd>A</kbd>, or by dragging with the right mouse button. "
                    "<em>Copy or save</em> saves it all as PDN, prints it with diagrams, or saves a picture."
                ),
            ),
        ),
        only(
            "club",
            question(
                tr("Can I study a file of games, or a book of problems?"),
                tr(
                    "Open it under <em>More</em>, then <em>Game files</em>. <em>Explore</em> shows how often each move "
                    "was played and how it scored, there or in your own games. Search by player, opening, moves or "
                    "position, and <em>Save</em> what you find. <kbd>[</kbd> and <kbd>]</kbd> go from game to game. A "
                    "problem keeps its solution hidden until you ask."
                ),
            ),
        ),
        question(
            tr("Where are my results?"),
            tr(
                "Under <em>More</em>, then <em>Records</em>: your wins, losses, draws, streaks and past games against "
                "the computer. <em>Export</em> saves your records, games and settings as one file. <em>Import</em> "
                "adds them to another device, and counts nothing twice."
            ),
        ),
    ]


def about() -> list[Node]:
    """Say who learns what about the player."""
    return [
        only(
            "noAdverts",
            tr(
                "The whole game runs in your browser, and so does the computer’s thinking. There are no accounts, "
                "no adverts and no tracking. Your game and your results stay on this device, unless you send them."
            ),
        ),
        only(
            "adverts",
            tr(
                "The whole game runs in your browser, and so does the computer’s thinking. The site that offers it may "
                "show adverts, measure how you play and keep a copy of your games and results, as its privacy policy "
                "says."
            ),
        ),
    ]


def notes() -> dict[str, list[Node]]:
    """Give the sentences that follow `about`. The page picks those that suit the edition and the browser."""
    texts = {
        "held": tr(
            "This game is ready to play offline. Hints, the coach and the levels from Hard up work offline in each "
            "rule set that you have played here. Your browser’s menu may also offer to install the game, or to add it "
            "to the home screen."
        ),
        "notHeld": tr("This browser has not stored the game for offline play."),
        "download": tr("You can also <a>download the game as one file</a>, which plays anywhere with no connection."),
        "licence": tr("This is free software under the MIT licence, built with the help of other free software."),
    }
    return {name: marked(text) for name, text in texts.items()}
