"""A lesson on the rules for each rule set besides English. Its steps follow from how the pieces move."""

from collections.abc import Iterator
from dataclasses import replace

from checkers_core.coach import examples
from checkers_core.coach.examples import Example
from checkers_core.coach.lessons.lesson import ANY, Invitation, Lesson, Step
from checkers_core.engine.levels import LADDER
from checkers_core.language import untranslated
from checkers_core.rules.movement import Priority
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant

_BYSTANDER = "b-1"
"""A man that keeps the game going. On the edge, it cannot be taken."""
_OPENINGS = {
    "red": untranslated("You are Red, and go first. Pick a man in your front row, then a dark square just ahead."),
    "black": untranslated("You are Black, and go first. Pick a man in your front row, then a dark square just ahead."),
    "white": untranslated("You are White, and go first. Pick a man in your front row, then a dark square just ahead."),
}
_CHOICES = {
    Priority.MOST_PIECES: (
        untranslated("There are two ways to jump, but only one is allowed. Which takes more?"),
        untranslated("Yes! You must always take as many pieces as you can."),
    ),
    Priority.BY_A_KING: (
        untranslated("Your man and your king can each take one piece. Then the king has to do it."),
        untranslated("Right. Between captures of the same size, a king’s comes first."),
    ),
    Priority.MOST_KINGS: (
        untranslated("Your king can take a man or a king. Take the one that is worth more."),
        untranslated("Right. Between captures of the same size, you must take the most kings."),
    ),
    Priority.KING_SOONEST: (
        untranslated("Each way takes a man and a king. Choose the way that takes the king first."),
        untranslated("Yes! If all else is equal, you must take a king as soon as you can."),
    ),
}
"""The task and the praise."""


def rules_lesson(variant: Variant) -> Lesson:
    """Teach a variant from the first move to the win."""
    last = Step(
        fen=examples.JUMP.position(variant, variant.first).fen,
        variant=variant,
        line=ANY,
        task=untranslated("The other side has just one piece left. Take it!"),
        praise=untranslated("You win! Leaving the other side no move wins too. Ready for a real game?"),
    )
    return Lesson(
        name=f"rules-{variant}",
        pictured=3,
        title=untranslated("How to play"),
        summary=untranslated("All the rules, in five minutes."),
        steps=(*_men(variant), *_crowning(variant), *_kings(variant), *_choices(variant), last),
        invitation=Invitation(level=LADDER[0], label=untranslated("Play a game")),
    )


def _men(variant: Variant) -> Iterator[Step]:
    yield Step(
        fen=Position.start(variant).fen,
        variant=variant,
        line=f"{ANY} {ANY}",
        task=_OPENINGS[variant.colour(variant.first)],
        praise=untranslated("That’s it! A man moves one step forward, on a slant, and you take turns."),
    )
    yield _step(
        variant,
        examples.JUMP,
        untranslated("If you can jump, you must. Jump over that piece, to the empty square behind."),
        untranslated("Got it! A piece that is jumped leaves the board."),
        arrows=True,
    )
    yield _step(
        variant,
        examples.DOUBLE_JUMP,
        untranslated("If you land and can jump again, keep going. Jump twice!"),
        untranslated("Two pieces in one turn!"),
        arrows=True,
    )
    if variant.movement.men_take_backwards:
        yield _step(
            variant,
            examples.BACKWARD_JUMP,
            untranslated("In this game a man jumps backwards too. Take the piece behind you."),
            untranslated("Yes! A man steps only forwards, but it jumps both ways."),
        )
    if not variant.movement.men_take_kings:
        yield _step(
            variant,
            examples.MAN_BESIDE_A_KING,
            untranslated("The piece with a crown is a king, and a man cannot jump it. Take the other one."),
            untranslated("Right. In this game only a king can take a king."),
        )


def _crowning(variant: Variant) -> Iterator[Step]:
    movement = variant.movement
    yield _step(
        variant,
        examples.CROWNING,
        untranslated("Move your piece to the far row, and see what happens."),
        untranslated("It gets a crown. Now it is a king!"),
    )
    if movement.crowns_in_passing:
        yield _step(
            variant,
            examples.ON_AS_A_KING if movement.kings_fly else examples.THROUGH_THE_FAR_ROW,
            untranslated("A man that jumps to the far row is a king at once. Jump there, and go on as a king."),
            untranslated("Crowned in the middle of a move, and two pieces taken!"),
            arrows=True,
        )
    elif movement.men_take_backwards:
        yield _step(
            variant,
            examples.THROUGH_THE_FAR_ROW,
            untranslated("Jump to the far row. If you can jump on from there, you must."),
            untranslated("No crown this time: a man has to end its move on the far row."),
        )
    else:
        yield _step(
            variant,
            examples.THROUGH_THE_FAR_ROW,
            untranslated("Jump to the far row. Will your new king jump on?"),
            untranslated("No: being crowned ends the move. It can jump as a king next turn."),
        )


def _kings(variant: Variant) -> Iterator[Step]:
    if not variant.movement.kings_fly:
        yield _step(
            variant,
            Example("Ke5", "d4"),
            untranslated("A king steps and jumps backwards too. Take the piece behind it."),
            untranslated("A king goes both ways, one step at a time."),
        )
        return
    flight = _step(
        variant,
        Example("Ka1"),
        untranslated("A king flies along any open diagonal. Send yours all the way to the far corner."),
        untranslated("A king goes as far as it likes, forwards or backwards."),
        arrows=True,
    )
    diagonal = variant.board.squares_of(variant.board.long_diagonal)
    start, *_, end = sorted(diagonal, key=lambda square: examples.coordinates(variant, square, variant.first))
    wrong = untranslated("That is allowed, but it can go further. Try the far corner!")
    yield replace(flight, line=f"{start}-{end}", wrong=wrong)
    yield _step(
        variant,
        examples.LONG_JUMP,
        untranslated("A king jumps from afar too. Take the man, and land on any square beyond it."),
        untranslated("That is why everyone wants a king."),
    )
    yield _step(
        variant,
        examples.TURNING_JUMP,
        untranslated("A king must land where it can jump again, if there is such a square. Take both men!"),
        untranslated("Well spotted! Taken pieces leave the board only when the move ends."),
    )


def _choices(variant: Variant) -> Iterator[Step]:
    priorities = variant.movement.priorities
    for priority in priorities:
        yield _step(variant, examples.CHOICES[priority], *_CHOICES[priority])
    if Priority.MOST_PIECES not in priorities:
        yield _step(
            variant,
            examples.CHOICES[Priority.MOST_PIECES],
            untranslated("One way takes one piece, and the other takes two. Play whichever you like."),
            untranslated("Both are allowed: in this game you need not take the most."),
        )


def _step(variant: Variant, example: Example, task: str, praise: str, *, arrows: bool = False) -> Step:
    """Make a step that any legal move finishes. The board refuses the others, with the rule set's reason."""
    position = Example(example.own, f"{example.other} {_BYSTANDER}").position(variant, variant.first)
    return Step(fen=position.fen, variant=variant, line=ANY, arrows=arrows, task=task, praise=praise)
