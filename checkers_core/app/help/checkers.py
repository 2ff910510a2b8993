"""The topics that teach the game of checkers."""

from checkers_core.app.help.elements import Node, bullets, choices, figure, figures, line, paragraph
from checkers_core.language import tr


def how_to_play() -> list[Node]:
    """Say enough for a first game."""
    return [
        paragraph(
            tr(
                "Your pieces are at the bottom. Pick a piece, then pick the square you want it to go to. Under "
                "<em>New</em> you can choose the rules, your side and your opponent: the computer or a friend."
            )
        ),
        paragraph(
            tr(
                "Jump over the other side’s pieces to take them. Take them all, or leave them nowhere to go, and you "
                "win. New to checkers? Start against Dozy. The board only lets you make moves that are allowed, so try "
                "things out."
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
