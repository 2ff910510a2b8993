"""Which rule forbids what a player tried, and which other rule set would allow it.

What was tried is a path, or the first squares of one, or its ends alone.
"""

from dataclasses import astuple, replace
from itertools import pairwise
from typing import NamedTuple

from checkers_core.language import tr, untranslated
from checkers_core.phrases import in_words
from checkers_core.rules.generator import raw_moves
from checkers_core.rules.move import Move, move_of
from checkers_core.rules.movement import Priority
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import VARIANTS


class _Rule(NamedTuple):
    """A rule of movement in words: as it holds here, and as a rule set that lacks it has it."""

    here: str
    elsewhere: str = ""


_MEN_STEP_FORWARDS = _Rule(untranslated("A man steps only forwards."))
_MEN_JUMP_FORWARDS = _Rule(
    untranslated("In this game a man cannot jump backwards."),
    untranslated("The {variant} rules let a man jump backwards."),
)
_MEN_SPARE_KINGS = _Rule(
    untranslated("In this game a man cannot take a king."),
    untranslated("The {variant} rules let a man take a king."),
)
_SHORT_KINGS = _Rule(
    untranslated("In this game a king steps one square, or jumps a piece next to it and lands just behind."),
    untranslated("The {variant} rules let a king fly along a diagonal."),
)
_NO_CROWN_IN_PASSING = _Rule(
    untranslated("In this game a man moves as a king only from its next turn."),
    untranslated("The {variant} rules let it jump on as a king at once."),
)
_ONE_AT_A_TIME = _Rule(untranslated("A jump goes over one of the other side’s pieces, and over nothing else."))
_TAKEN_PIECES_STAY = _Rule(untranslated("A taken piece stays until the move ends, and cannot be jumped again."))
_LAND_TO_GO_ON = _Rule(untranslated("You must land on a square from which you can jump again."))

_OTHER_SIDES_PIECE = {
    ("white", "red"): untranslated("That piece is White’s, and it is Red’s turn."),
    ("red", "white"): untranslated("That piece is Red’s, and it is White’s turn."),
    ("white", "black"): untranslated("That piece is White’s, and it is Black’s turn."),
    ("black", "white"): untranslated("That piece is Black’s, and it is White’s turn."),
}
_PRIORITIES = {
    Priority.MOST_PIECES: untranslated("You must take the most pieces: {number}."),
    Priority.BY_A_KING: untranslated("When a king can take as many pieces as a man, the king must capture."),
    Priority.MOST_KINGS: untranslated("When captures are equally long, you must take the most kings: {number}."),
    Priority.KING_SOONEST: untranslated("Among equal captures, you must play the one that takes a king soonest."),
}


class Offer(NamedTuple):
    """Another rule set that allows what was tried, and a sentence that says so."""

    variant: Variant
    sentence: str


def broken_rule(position: Position, tried: tuple[int, ...]) -> str:
    """State the rule against a refused move of the side to move. It is empty if none says more than the legal moves."""
    if any(_is_meant(move, tried) for move in position.moves(must_capture=False)):
        return _broken_priority(position, tried)
    rule = _broken_movement(position, tried)
    return tr(rule.here) if rule else ""


def whose_turn(position: Position) -> str:
    """Refuse a piece of the side that is not to move."""
    return tr(_OTHER_SIDES_PIECE[position.variant.colour(position.turn.other), position.variant.colour(position.turn)])


def offer(position: Position, tried: tuple[int, ...]) -> Offer | None:
    """Find the rule set most like this one, on a board of the same size, that allows a refused move."""
    here = position.variant
    others = [each for each in VARIANTS if each is not here and each.board.size == here.board.size]
    others.sort(key=lambda other: _differences(here, other))
    own = [move for move in position.moves(must_capture=False) if _is_meant(move, tried)]
    if own:
        # A rule set that forbids the greater capture would allow this one only by accident.
        others = [each for each in others if each.movement.men_take_kings or not here.movement.men_take_kings]
    is_cut_short = len(tried) > 1 and any(move.begins_with(tried) for move in position.moves())
    # A flying king is worth telling of even where the other game would demand some capture first.
    for must_capture in (True,) if own or len(tried) == 1 else (True, False):
        for other in others:
            for move in _moves_under(other, position, must_capture=must_capture):
                if move.fits(tried) if is_cut_short else _is_meant(move, tried):
                    rule = _broken_movement(position, tried) or _broken_movement(position, move.path)
                    sentence = (rule and rule.elsewhere) or untranslated("The {variant} rules allow it.")
                    return Offer(other, tr(sentence, variant=tr(other.label)))
    return None


def _is_meant(move: Move, tried: tuple[int, ...]) -> bool:
    return move.begins_with(tried) or (len(tried) > 1 and move.fits(tried))


def _differences(one: Variant, other: Variant) -> int:
    traits = [(*astuple(each.movement), each.first, each.is_lettered, each.board.is_mirrored) for each in (one, other)]
    return sum(ours != theirs for ours, theirs in zip(*traits, strict=True))


def _moves_under(other: Variant, position: Position, *, must_capture: bool) -> list[Move]:
    """List another rule set's moves by this one's numbers. On a mirrored board the same bits are the mirror image."""
    square, bit = position.variant.board.square, other.board.bit
    return [
        Move(
            tuple(square[bit[each]] for each in move.path),
            tuple(square[bit[each]] for each in move.captures),
            variant=position.variant,
        )
        for move in replace(position, variant=other).moves(must_capture=must_capture)
    ]


def _broken_priority(position: Position, tried: tuple[int, ...]) -> str:
    variant = position.variant
    left = [raw for raw in raw_moves(variant.free_generator, position.raw, must_capture=True) if raw[1]]
    meant = [raw for raw in left if _is_meant(move_of(raw, variant), tried)]
    for priority in variant.movement.priorities if meant else ():
        left = priority.best(left, variant.board, position.kings)
        if not any(raw in left for raw in meant):
            counted = left[0][1] & position.kings if priority is Priority.MOST_KINGS else left[0][1]
            return tr(_PRIORITIES[priority], number=in_words(counted.bit_count()))
    return ""


def _broken_movement(position: Position, tried: tuple[int, ...]) -> _Rule | None:
    """Follow a path hop by hop, as far as the first that breaks a rule or makes no sense."""
    board, movement = position.variant.board, position.variant.movement
    _, own, other, kings = position.raw
    origin = board.bit[tried[0]]
    occupied, is_king, has_crossed, taken = own & ~origin | other, bool(origin & kings), False, 0
    for start, end in pairwise(tried):
        direction = board.direction(start, end)
        if direction is None or board.bit[end] & occupied:
            return None
        passed = board.bitboard(board.between(start, end))
        jumped, is_backwards = passed & occupied, direction not in board.forward[position.turn]
        is_long = passed.bit_count() > jumped.bit_count()
        if jumped & own or jumped.bit_count() > 1:
            # Several with gaps between them may be a capture that is given by its ends.
            return _ONE_AT_A_TIME if jumped & own or jumped & board.shifted(jumped, direction) else None
        if jumped & taken:
            return _TAKEN_PIECES_STAY if movement.kings_fly else None
        if is_king:
            rule = _SHORT_KINGS if is_long and not movement.kings_fly else None
        elif has_crossed and jumped and (is_long or not movement.men_take_backwards):
            rule = _NO_CROWN_IN_PASSING
        else:
            rule = None if is_long else _broken_by_a_man(position, jumped, is_backwards=is_backwards)
        if rule or not jumped or (is_long and not is_king):
            return rule
        taken |= jumped
        has_crossed = has_crossed or bool(board.bit[end] & board.far_row[position.turn])
        is_king = is_king or (has_crossed and movement.crowns_in_passing)
    is_possible = any(move.begins_with(tried) for move in position.moves(must_capture=False))
    return _LAND_TO_GO_ON if taken and not is_possible else None


def _broken_by_a_man(position: Position, jumped: int, *, is_backwards: bool) -> _Rule | None:
    movement = position.variant.movement
    if is_backwards and not jumped:
        return _MEN_STEP_FORWARDS
    if is_backwards and not movement.men_take_backwards:
        return _MEN_JUMP_FORWARDS
    return _MEN_SPARE_KINGS if jumped & position.kings and not movement.men_take_kings else None
