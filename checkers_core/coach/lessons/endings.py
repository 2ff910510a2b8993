"""Lessons on endings, which are played against the endgame tables."""

from checkers_core.coach.lessons.lesson import Goal, Lesson, Step
from checkers_core.language import untranslated

_FIRST_POSITION = "B:W21,K5:BK6,K10"

ENDINGS = (
    Lesson(
        name="two-against-one",
        title=untranslated("Two against one"),
        summary=untranslated("Drive a king out of the double corner."),
        steps=(
            Step(
                fen="B:WK26:BK15,K32",
                line="15-18 26-31 18-22",
                goal=Goal.WIN,
                arrows=True,
                task=untranslated(
                    "First, the finish. Face the lone king with one square between you, and push it to the edge."
                ),
                cues=(untranslated("Your king in the corner guards one way out. Guard the other."),),
                praise=untranslated("At the edge a king has only two moves, and you can guard both."),
            ),
            Step(
                fen="B:WK32:BK19,K23",
                line="19-24 32-28 23-19 28-32 24-28 32-27 28-32 27-31 19-15",
                goal=Goal.WIN,
                arrows=True,
                task=untranslated(
                    "In the double corner it has two squares to hide on. Force it out, then trap it at the edge."
                ),
                cues=(
                    untranslated("Bring your other king up behind the first."),
                    untranslated("Now step into the corner yourself."),
                    untranslated("It is out. Take the square that it left, so that it cannot go back."),
                    untranslated("Your free king goes round to meet it at the edge."),
                ),
                praise=untranslated("Go in, push it out, and trap it at the edge."),
            ),
            Step(
                fen="B:WK28:BK10,K11",
                goal=Goal.WIN,
                task=untranslated(
                    "Now all of it. Bring both kings near, get one into the corner, and trap White at the edge."
                ),
                praise=untranslated("You can win two kings against one, whatever White tries."),
            ),
        ),
    ),
    Lesson(
        name="three-against-two",
        title=untranslated("Three against two"),
        summary=untranslated("With kings: force an exchange."),
        steps=(
            Step(
                fen="B:WK1,K32:BK10,K15,K19",
                line="10-6",
                goal=Goal.CAPTURE,
                arrows=True,
                task=untranslated("The plan is to swap one for one. Offer a king, with another ready to jump back."),
                praise=untranslated("Two against one is left, and you know how to win that."),
            ),
            Step(
                fen="B:WK27,K32:BK18,K19,K20",
                line="19-24 27-31 18-23 32-28 24-27",
                goal=Goal.CAPTURE,
                arrows=True,
                task=untranslated("Both white kings are in one corner. Crowd them until you can force a swap."),
                cues=(untranslated("Close in with the next king."), untranslated("Now offer the swap.")),
                praise=untranslated("The swap is made, and the rest is two against one."),
            ),
            Step(
                fen="B:WK5,K28:BK14,K15,K19",
                line="15-18 5-1 14-9 28-32 19-23 1-5 9-14 32-28 14-9",
                goal=Goal.CAPTURE,
                arrows=True,
                task=untranslated(
                    "White has a king in each double corner. Line up between the corners, and swap at either end."
                ),
                cues=(
                    untranslated("Step up to one corner."),
                    untranslated("Bring the far king onto the same diagonal."),
                    untranslated("Step back into line. Now you threaten a swap at both ends."),
                    untranslated("White has stopped one swap. Make the other."),
                ),
                praise=untranslated("White could not guard both ends at once."),
            ),
            Step(
                fen="B:WK1,K28:BK14,K18,K23",
                goal=Goal.CAPTURE,
                task=untranslated("Now by yourself. Line your kings up between the corners, and force a swap."),
                praise=untranslated("You can win three kings against two."),
            ),
        ),
    ),
    Lesson(
        name="first-position",
        title=untranslated("First Position"),
        summary=untranslated("Two kings against a king and a man."),
        steps=(
            Step(
                fen=_FIRST_POSITION,
                line="6-1 5-9 10-15 9-5 15-18 5-9 1-5 9-6 18-15 21-17",
                goal=Goal.ADVANCE,
                arrows=True,
                task=untranslated(
                    "White’s king is safe while it can shuffle. Take its squares away, until the man has to move."
                ),
                cues=(
                    untranslated("One king holds the corner. Step the other back, ready to go round."),
                    untranslated("Wait a move, and let the white king come out again."),
                    untranslated("Take the corner square that White has left."),
                    untranslated("Guard the white king’s way out. Then it has no good move."),
                ),
                praise=untranslated("The man had to move, and it can never go back."),
            ),
            Step(
                fen="B:W17,K6:BK5,K15",
                line="5-1 6-9 15-18 17-13",
                goal=Goal.ADVANCE,
                arrows=True,
                task=untranslated("Do it again. Get back into the corner, and make the man take another step."),
                cues=(untranslated("Bring your other king across, so that White’s cannot get away."),),
                praise=untranslated("The man is at the side now, with just one way forward."),
            ),
            Step(
                fen="B:W13,K9:BK1,K18",
                line="18-15 9-14 1-5 14-17 15-10 17-22 10-14",
                goal=Goal.CAPTURE,
                arrows=True,
                task=untranslated(
                    "The man is stuck at the side. Keep it there, drive the king to an edge, and win a piece."
                ),
                cues=(
                    untranslated("Guard the man’s only way forward."),
                    untranslated("Follow the king."),
                    untranslated("This king can hold the man too, which frees the other for the chase."),
                ),
                praise=untranslated("With the man held, the king had no corner to run to."),
            ),
            Step(
                fen="B:W14,K5:BK1,K22",
                line="1-6 5-1 6-2 14-10 22-18 1-5 18-14",
                goal=Goal.CAPTURE,
                arrows=True,
                task=untranslated("If the man comes down the middle instead, shut the king in and win a piece."),
                cues=(
                    untranslated("Step aside, and keep the man from crowning."),
                    untranslated("Bring the other king closer."),
                    untranslated("Attack the man."),
                ),
                praise=untranslated("White’s own man took away its king’s room."),
            ),
            Step(
                fen=_FIRST_POSITION,
                goal=Goal.CAPTURE,
                task=untranslated("Now all of it. Take over the corner, make the man advance, and win a piece."),
                praise=untranslated("You have won First Position, against the best defence."),
            ),
        ),
    ),
    Lesson(
        name="holding-a-draw",
        title=untranslated("Holding a draw"),
        summary=untranslated("Save an ending that looks lost."),
        steps=(
            Step(
                fen="B:WK18:BK10",
                goal=Goal.HOLD,
                task=untranslated("White wants to trap you at the edge. Run for the double corner, and stay there."),
                praise=untranslated("One king can never drive you out of a double corner."),
            ),
            Step(
                fen="B:WK23,K27:B12,K28",
                goal=Goal.HOLD,
                task=untranslated(
                    "This looks like First Position, but the timing is on your side. Keep your man at home."
                ),
                praise=untranslated("A draw. While your king has a safe move, the man can wait."),
            ),
        ),
    ),
)
