"""What the lessons say. Their positions are in `coach/lessons/course.py`."""

from typing import NamedTuple


class StepWords(NamedTuple):
    """The words of one step."""

    task: str
    praise: str
    cues: tuple[str, ...] = ()
    """For the player's second move in the step's line, the third, and so on."""
    wrong: str = "That move does not win a piece. Take it back, and look again."


class LessonWords(NamedTuple):
    """The words of one lesson."""

    title: str
    blurb: str
    steps: tuple[StepWords, ...]


NO_SUCH_LESSON = "There is no lesson {text}."
NO_SUCH_STEP = "This lesson has {count} steps."
NO_HINT = "There is no move to find here."
HINT = "Try {move}."
MOVES_LEFT = ("Hold on for one more move.", "Hold on for {count} more moves.")
STANDINGS = {
    "circling": "You can still win, but you are going round in circles.",
    "drawn": "That lets the win slip: White can now hold a draw.",
    "lost": "After that move, White can force a win.",
}

GROUPS = {"rules": "New to checkers", "shots": "Shots that win a piece", "endings": "Endings"}

_COLLECT = "White had to jump. Now collect!"

LESSONS = {
    "rules": LessonWords(
        "How to play",
        "All the rules, in five minutes.",
        (
            StepWords(
                "You are Red. Pick your piece, then a dark square just ahead of it.",
                "That’s it! A piece moves one step forward, on a slant.",
            ),
            StepWords(
                "A game starts like this, and Red goes first. Move any piece in your front row.",
                "Good! Then White moves. You take turns, one move each.",
            ),
            StepWords(
                "A white piece is in your way. Jump over it, to the empty square behind.",
                "Got it! A piece that is jumped leaves the board.",
            ),
            StepWords(
                "White can jump you too. Move to the square where you are safe.",
                "Well spotted! Always look before you move.",
                wrong="Oops, White can jump you there. Never mind: try the other way.",
            ),
            StepWords(
                "If you can jump, you must. Find the piece that has to jump.",
                "Yes! White has to follow that rule too.",
            ),
            StepWords(
                "If you land and can jump again, keep going. Jump twice!",
                "Two pieces in one turn!",
            ),
            StepWords(
                "When there are two ways to jump, you choose. Which way takes more?",
                "Good choice! Either jump is allowed, but two is better than one.",
                wrong="That is allowed, but the other way takes two. Try it!",
            ),
            StepWords(
                "Move your piece to the far row, and see what happens.",
                "It gets a crown. Now it is a king!",
            ),
            StepWords(
                "Only a king can move backwards too. Bring yours one step back.",
                "A king goes both ways, one step at a time.",
            ),
            StepWords(
                "A king jumps backwards too. Take two pieces!",
                "That is why everyone wants a king.",
            ),
            StepWords(
                "White has just one piece left. Take it!",
                "You win! Take all the other side’s pieces, and the game is yours.",
            ),
            StepWords(
                "You also win if White cannot move. Block its last piece, so that it cannot jump.",
                "You win again, and you know how to play! Ready for a game against Easy?",
                wrong="White can still move. Your blocker needs a friend behind it.",
            ),
        ),
    ),
    "two-for-one": LessonWords(
        "Two for one",
        "Give a piece, and take two back.",
        (
            StepWords(
                "White must jump when it can. Give a man away, to pull a white man where you want it.",
                "One given, two taken. A forced trade like this is called a shot.",
                (_COLLECT,),
            ),
            StepWords(
                "Your turn to find it. Which gift lines up two white men for you?",
                "Yes. Your back row was the springboard.",
                (_COLLECT,),
            ),
            StepWords(
                "The same idea can win even more. Look for white men with gaps between them.",
                "Three for one!",
                (_COLLECT,),
            ),
        ),
    ),
    "three-for-two": LessonWords(
        "Three for two",
        "Give two pieces, and take three.",
        (
            StepWords(
                "No white man is within reach yet. Give one man to bring one closer.",
                "Two given, three taken. Count to the very end before you give anything.",
                ("Now give a second man, to bring it right up to your back row.", _COLLECT),
            ),
            StepWords(
                "This time one move gives both men. Where will White’s jump end?",
                "Yes: White’s double jump ended just where you wanted it.",
                (_COLLECT,),
            ),
            StepWords(
                "Find this one by yourself. It takes two gifts, one after the other.",
                "Three for two, and a king as well.",
                ("Good. One more gift.", _COLLECT),
            ),
        ),
    ),
    "in-and-out": LessonWords(
        "In and out",
        "Let White crown, and gain a move.",
        (
            StepWords(
                "A man that is crowned must stop, even in a jump. Make White jump into your back row.",
                "In, out, and gone. The crowning gave you the move you needed.",
                ("The new king has to jump out next. Use your free move to wait for it.", _COLLECT),
            ),
            StepWords(
                "Now by yourself: send a white man in, and make it jump out again.",
                "That is the in-and-out shot.",
                ("It is in. Now give it something to jump.", _COLLECT),
            ),
        ),
    ),
    "breeches": LessonWords(
        "The breeches",
        "Put a king between two pieces.",
        (
            StepWords(
                "Step between the two white pieces. Neither can jump you, since the other is in the way.",
                "That is the breeches: a piece in each leg, and only one can run.",
                ("White saved one. Take the other.",),
            ),
            StepWords(
                "Find the gap for your king.",
                "Yes. Watch for that gap between your own pieces, too.",
                ("White cannot save everything. Take a piece.",),
            ),
        ),
    ),
    "fork": LessonWords(
        "The fork",
        "Attack two men from behind.",
        (
            StepWords(
                "Men cannot jump backwards. Bring your king up behind both of them.",
                "That is a fork: two threats, and only one move to meet them.",
                ("White saved one. Take the other.",),
            ),
            StepWords(
                "Which move attacks two men at once?",
                "Yes. A king behind the lines is a great hunter.",
                ("White saved one. Take the other.",),
            ),
        ),
    ),
    "two-against-one": LessonWords(
        "Two against one",
        "Drive a king out of the double corner.",
        (
            StepWords(
                "First, the finish. Face the lone king with one square between you, and push it to the edge.",
                "At the edge a king has only two moves, and you can guard both.",
                ("Your king in the corner guards one way out. Guard the other.",),
            ),
            StepWords(
                "In the double corner it has two squares to hide on. Force it out, then trap it at the edge.",
                "Go in, push it out, and trap it at the edge.",
                (
                    "Bring your other king up behind the first.",
                    "Now step into the corner yourself.",
                    "It is out. Take the square that it left, so that it cannot go back.",
                    "Your free king goes round to meet it at the edge.",
                ),
            ),
            StepWords(
                "Now all of it. Bring both kings near, get one into the corner, and trap White at the edge.",
                "You can win two kings against one, whatever White tries.",
            ),
        ),
    ),
    "three-against-two": LessonWords(
        "Three against two",
        "With kings: force an exchange.",
        (
            StepWords(
                "The plan is to swap one for one. Offer a king, with another ready to jump back.",
                "Two against one is left, and you know how to win that.",
            ),
            StepWords(
                "Both white kings are in one corner. Crowd them until you can force a swap.",
                "The swap is made, and the rest is two against one.",
                ("Close in with the next king.", "Now offer the swap."),
            ),
            StepWords(
                "White has a king in each double corner. Line up between the corners, and swap at either end.",
                "White could not guard both ends at once.",
                (
                    "Step up to one corner.",
                    "Bring the far king onto the same diagonal.",
                    "Step back into line. Now you threaten a swap at both ends.",
                    "White has stopped one swap. Make the other.",
                ),
            ),
            StepWords(
                "Now by yourself. Line your kings up between the corners, and force a swap.",
                "You can win three kings against two.",
            ),
        ),
    ),
    "first-position": LessonWords(
        "First Position",
        "Two kings against a king and a man.",
        (
            StepWords(
                "White’s king is safe while it can shuffle. Take its squares away, until the man has to move.",
                "The man had to move, and it can never go back.",
                (
                    "One king holds the corner. Step the other back, ready to go round.",
                    "Wait a move, and let the white king come out again.",
                    "Take the corner square that White has left.",
                    "Guard the white king’s way out. Then it has no good move.",
                ),
            ),
            StepWords(
                "Do it again. Get back into the corner, and make the man take another step.",
                "The man is at the side now, with just one way forward.",
                ("Bring your other king across, so that White’s cannot get away.",),
            ),
            StepWords(
                "The man is stuck at the side. Keep it there, drive the king to an edge, and win a piece.",
                "With the man held, the king had no corner to run to.",
                (
                    "Guard the man’s only way forward.",
                    "Follow the king.",
                    "This king can hold the man too, which frees the other for the chase.",
                ),
            ),
            StepWords(
                "If the man comes down the middle instead, shut the king in and win a piece.",
                "White’s own man took away its king’s room.",
                ("Step aside, and keep the man from crowning.", "Bring the other king closer.", "Attack the man."),
            ),
            StepWords(
                "Now all of it. Take over the corner, make the man advance, and win a piece.",
                "You have won First Position, against the best defence.",
            ),
        ),
    ),
    "holding-a-draw": LessonWords(
        "Holding a draw",
        "Save an ending that looks lost.",
        (
            StepWords(
                "White wants to trap you at the edge. Run for the double corner, and stay there.",
                "One king can never drive you out of a double corner.",
            ),
            StepWords(
                "This looks like First Position, but the timing is on your side. Keep your man at home.",
                "A draw. While your king has a safe move, the man can wait.",
            ),
        ),
    ),
}
