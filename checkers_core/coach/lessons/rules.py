"""The lesson for someone who has never played."""

from checkers_core.coach.lessons.lesson import ANY, Invitation, Lesson, Step
from checkers_core.engine.levels import LADDER
from checkers_core.language import untranslated
from checkers_core.rules.position import Position

RULES = (
    Lesson(
        name="rules",
        pictured=6,
        title=untranslated("How to play"),
        summary=untranslated("All the rules, in five minutes."),
        steps=(
            Step(
                fen="B:W30:B11",
                line=ANY,
                arrows=True,
                task=untranslated("You are Red. Pick your piece, then a dark square just ahead of it."),
                praise=untranslated("That’s it! A piece moves one step forward, on a slant."),
            ),
            Step(
                fen=Position().fen,
                line=f"{ANY} 24-20",
                task=untranslated("A game starts like this, and Red goes first. Move any piece in your front row."),
                praise=untranslated("Good! Then White moves. You take turns, one move each."),
            ),
            Step(
                fen="B:W15,30:B11",
                line="11x18",
                arrows=True,
                task=untranslated("A white piece is in your way. Jump over it, to the empty square behind."),
                praise=untranslated("Got it! A piece that is jumped leaves the board."),
            ),
            Step(
                fen="B:W22:B15",
                line="15-19",
                task=untranslated("White can jump you too. Move to the square where you are safe."),
                praise=untranslated("Well spotted! Always look before you move."),
                wrong=untranslated("Oops, White can jump you there. Never mind: try the other way."),
            ),
            Step(
                fen="B:W18,29:B3,12,14",
                line="14x23",
                task=untranslated("If you can jump, you must. Find the piece that has to jump."),
                praise=untranslated("Yes! White has to follow that rule too."),
            ),
            Step(
                fen="B:W15,23,30:B11",
                line="11x18x27",
                arrows=True,
                task=untranslated("If you land and can jump again, keep going. Jump twice!"),
                praise=untranslated("Two pieces in one turn!"),
            ),
            Step(
                fen="B:W14,15,23,29:B4,10",
                line="10x19x26",
                task=untranslated("When there are two ways to jump, you choose. Which way takes more?"),
                praise=untranslated("Good choice! Either jump is allowed, but two is better than one."),
                wrong=untranslated("That is allowed, but the other way takes two. Try it!"),
            ),
            Step(
                fen="B:W20:B26",
                line=ANY,
                task=untranslated("Move your piece to the far row, and see what happens."),
                praise=untranslated("It gets a crown. Now it is a king!"),
            ),
            Step(
                fen="B:W20:BK31",
                line=ANY,
                task=untranslated("Only a king can move backwards too. Bring yours one step back."),
                praise=untranslated("A king goes both ways, one step at a time."),
            ),
            Step(
                fen="B:W11,18,28:BK22",
                line="22x15x8",
                task=untranslated("A king jumps backwards too. Take two pieces!"),
                praise=untranslated("That is why everyone wants a king."),
            ),
            Step(
                fen="B:W18:B8,14",
                line="14x23",
                task=untranslated("White has just one piece left. Take it!"),
                praise=untranslated("You win! Take all the other side’s pieces, and the game is yours."),
            ),
            Step(
                fen="B:W21:B13,14",
                line="13-17",
                task=untranslated("You also win if White cannot move. Block its last piece, so that it cannot jump."),
                praise=untranslated("You win again, and you know how to play! Ready for a real game?"),
                wrong=untranslated("White can still move. Your blocker needs a friend behind it."),
            ),
        ),
        invitation=Invitation(level=LADDER[0], label=untranslated("Play a game")),
    ),
)
