"""The topics that teach the game of checkers."""

from checkers_core.app.help.elements import Node, bullets, choices, figure, figures, line, paragraph
from checkers_core.language import tr


def how_to_play() -> list[Node]:
    """Say enough for a first game."""
    return [
        paragraph(
            tr(
                "Your pieces are at the bottom, and Red goes first. Pick a piece, then pick the square you want it to "
                "go to. Under <em>New</em> you can choose your side and your opponent: the computer or a friend."
            )
        ),
        paragraph(
            tr(
                "Jump over the other side’s pieces to take them. Take them all, or leave them nowhere to go, and you "
                "win. New to checkers? Start on Easy. The board only lets you make moves that are allowed, so try "
                "things out."
            )
        ),
    ]


def rules() -> list[Node]:
    """Give the rules, with a diagram for each kind of move."""
    return [
        paragraph(
            tr(
                "Each side starts with twelve pieces, called <em>men</em>. They stay on the dark squares. Red moves "
                "first, and then you take turns."
            )
        ),
        figures(
            figure(
                choices("B:W26:B11", "11-15", "11-16"),
                label=tr("A red man can step diagonally forwards, to the left or the right."),
                caption=tr("<strong>Step.</strong> A man moves one square diagonally forwards, onto an empty square."),
            ),
            figure(
                choices("B:W15,30:B11", "11x18"),
                label=tr("A red man jumps over a white man to the empty square beyond it."),
                caption=tr(
                    "<strong>Jump.</strong> Hop over the other side’s piece to the empty square behind it, and it is "
                    "taken. If you can jump, you must."
                ),
            ),
            figure(
                choices("B:W15,23,30:B11", "11x18x27"),
                label=tr("A red man jumps two white men in one turn, in a zigzag."),
                caption=tr(
                    "<strong>Keep jumping.</strong> If the same piece can jump again, it goes on until it runs out of "
                    "jumps."
                ),
            ),
            figure(
                choices("B:W16:B26", "26-30", "26-31"),
                label=tr("A red man steps onto the far row, where it will be crowned."),
                caption=tr(
                    "<strong>Win a crown.</strong> A man that reaches the far row becomes a king. That ends its turn."
                ),
            ),
            figure(
                choices("B:W28:BK18", "18-14", "18-15", "18-22", "18-23"),
                label=tr("A red king can step one square along any of the four diagonals."),
                caption=tr(
                    "<strong>Kings.</strong> A king steps and jumps backwards as well as forwards, still one square at "
                    "a time."
                ),
            ),
        ),
        paragraph(
            tr(
                "<strong>Winning.</strong> If it is your turn and you have no pieces left, or none that can move, you "
                "lose. You can also resign, under <em>More</em>."
            )
        ),
        paragraph(
            tr(
                "<strong>A draw.</strong> If each side makes forty moves in a row with only kings moving and nothing "
                "taken, nobody wins. A countdown appears when that is near. You can also offer a draw, under "
                "<em>More</em>, or claim one when the same position has come up a third time, or will with your move. "
                "The computer can claim one too, and may turn your offer down."
            )
        ),
    ]


def tips() -> list[Node]:
    """Give advice for a beginner."""
    return [
        bullets(
            tr(
                "<strong>Guard your back row.</strong> The other side cannot crown on a square that you are standing "
                "on. Leave a few men at home for as long as you can."
            ),
            tr("<strong>Move in pairs.</strong> A piece cannot be jumped when a friend stands on the landing square."),
            tr(
                "<strong>Give one, take two.</strong> The other side has to jump too. Offer it a piece, and pull it to "
                "where you want it. Players call this a <em>shot</em>."
            ),
            tr(
                "<strong>Head for the centre.</strong> A man in the middle has two ways to go. On the edge it has only "
                "one."
            ),
            tr(
                "<strong>Trade when you are ahead.</strong> Eight against seven is a close game. Two against one is "
                "usually a win."
            ),
        ),
        figures(
            figure(
                choices("B:W19,24:B10,15"),
                label=tr("Two red men stand one behind the other, so the white man next to them has nowhere to land."),
                caption=tr(
                    "<strong>A pair.</strong> Neither side can jump here: each front man has a friend behind it."
                ),
            ),
            figure(
                line("B:W22,24,29:B6,10,14", "14-18", "22x15", "10x19x28"),
                label=tr(
                    "Red steps in front of a white man, White has to jump, and then another red man jumps two white "
                    "men."
                ),
                caption=tr(
                    "<strong>Two for one.</strong> Red offers a man. White has to take it, and Red takes two back."
                ),
            ),
        ),
    ]
