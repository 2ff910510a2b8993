"""Lessons on forced sequences that win a piece."""

from checkers_core.coach.lessons.lesson import Lesson, Step
from checkers_core.language import untranslated

_COLLECT = untranslated("White had to jump. Now collect!")
_TAKE_THE_OTHER = untranslated("White saved one. Take the other.")

SHOTS = (
    Lesson(
        name="two-for-one",
        title=untranslated("Two for one"),
        summary=untranslated("Give a piece, and take two back."),
        steps=(
            Step(
                fen="B:W22,24,27,30:B3,6,10,15",
                line="15-18 22x15 10x19x28",
                arrows=True,
                task=untranslated(
                    "White must jump when it can. Give a man away, to pull a white man where you want it."
                ),
                cues=(_COLLECT,),
                praise=untranslated("One given, two taken. A forced trade like this is called a shot."),
            ),
            Step(
                fen="B:W14,16,29,31:B3,5,7,18",
                line="7-11 16x7 3x10x17",
                task=untranslated("Your turn to find it. Which gift lines up two white men for you?"),
                cues=(_COLLECT,),
                praise=untranslated("Yes. Your back row was the springboard."),
            ),
            Step(
                fen="B:W18,20,23,26,29:B3,4,8,10,11",
                line="11-16 20x11 8x15x22x31",
                task=untranslated("The same idea can win even more. Look for white men with gaps between them."),
                cues=(_COLLECT,),
                praise=untranslated("Three for one!"),
            ),
        ),
    ),
    Lesson(
        name="three-for-two",
        title=untranslated("Three for two"),
        summary=untranslated("Give two pieces, and take three."),
        steps=(
            Step(
                fen="B:W16,21,24:B2,7,14",
                line="14-17 21x14 7-10 14x7 2x11x20x27",
                arrows=True,
                task=untranslated("No white man is within reach yet. Give one man to bring one closer."),
                cues=(untranslated("Now give a second man, to bring it right up to your back row."), _COLLECT),
                praise=untranslated("Two given, three taken. Count to the very end before you give anything."),
            ),
            Step(
                fen="B:W16,23,24,26:B2,10,13,14",
                line="14-18 23x14x7 2x11x20x27",
                task=untranslated("This time one move gives both men. Where will White’s jump end?"),
                cues=(_COLLECT,),
                praise=untranslated("Yes: White’s double jump ended just where you wanted it."),
            ),
            Step(
                fen="B:W18,25,27,30:B4,8,12,20",
                line="20-24 27x20 12-16 20x11 8x15x22x29",
                task=untranslated("Find this one by yourself. It takes two gifts, one after the other."),
                cues=(untranslated("Good. One more gift."), _COLLECT),
                praise=untranslated("Three for two, and a king as well."),
            ),
        ),
    ),
    Lesson(
        name="in-and-out",
        title=untranslated("In and out"),
        summary=untranslated("Let White crown, and gain a move."),
        steps=(
            Step(
                fen="B:W12,18,25,31:B1,2,3,7",
                line="3-8 12x3 2-6 3x10 6x15x22x29",
                arrows=True,
                task=untranslated(
                    "A man that is crowned must stop, even in a jump. Make White jump into your back row."
                ),
                cues=(untranslated("The new king has to jump out next. Use your free move to wait for it."), _COLLECT),
                praise=untranslated("In, out, and gone. The crowning gave you the move you needed."),
            ),
            Step(
                fen="B:W11,18,26,28:B1,3,5,12",
                line="3-7 11x2 1-6 2x9 5x14x23x30",
                task=untranslated("Now by yourself: send a white man in, and make it jump out again."),
                cues=(untranslated("It is in. Now give it something to jump."), _COLLECT),
                praise=untranslated("That is the in-and-out shot."),
            ),
        ),
    ),
    Lesson(
        name="breeches",
        title=untranslated("The breeches"),
        summary=untranslated("Put a king between two pieces."),
        steps=(
            Step(
                fen="B:WK11,18:B12,K19",
                line="19-15 18-14 15x8",
                arrows=True,
                task=untranslated(
                    "Step between the two white pieces. Neither can jump you, since the other is in the way."
                ),
                cues=(_TAKE_THE_OTHER,),
                praise=untranslated("That is the breeches: a piece in each leg, and only one can run."),
            ),
            Step(
                fen="B:W19,K26,K28:B8,18,K27",
                line="27-23 26-30 23x16",
                task=untranslated("Find the gap for your king."),
                cues=(untranslated("White cannot save everything. Take a piece."),),
                praise=untranslated("Yes. Watch for that gap between your own pieces, too."),
            ),
        ),
    ),
    Lesson(
        name="fork",
        title=untranslated("The fork"),
        summary=untranslated("Attack two men from behind."),
        steps=(
            Step(
                fen="B:W18,19:B12,K26",
                line="26-23 19-15 23x14",
                arrows=True,
                task=untranslated("Men cannot jump backwards. Bring your king up behind both of them."),
                cues=(_TAKE_THE_OTHER,),
                praise=untranslated("That is a fork: two threats, and only one move to meet them."),
            ),
            Step(
                fen="B:W12,14,15:B19,K22,26",
                line="22-18 15-10 18x9",
                task=untranslated("Which move attacks two men at once?"),
                cues=(_TAKE_THE_OTHER,),
                praise=untranslated("Yes. A king behind the lines is a great hunter."),
            ),
        ),
    ),
)
