"""Writing PDN 3.0."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from checkers_core.errors import kind_of
from checkers_core.notation.pdn import decoding
from checkers_core.notation.pdn.checking import require_writable
from checkers_core.notation.pdn.game_types import OtherGameError, is_other_than
from checkers_core.notation.pdn.movetext import first_turn, pieces
from checkers_core.notation.pdn.record import PdnError, Record
from checkers_core.notation.pdn.results import written_result
from checkers_core.notation.pdn.simplifying import simplified
from checkers_core.notation.pdn.tags import OPTIONAL, format_tag, spelled, written_fen
from checkers_core.notation.pdn.tokens import COMMENT_END
from checkers_core.rules.game import Game

_WIDTH = 79


def write(game: Record | Game, *, plain: bool = False) -> str:
    """Give a game's text. It ends in a blank line, so that games can be joined into a file.

    The `plain` form is for CheckerBoard. It has marks and variations inside the comments.
    """
    record = Record.from_game(game) if isinstance(game, Game) else game
    if not isinstance(record, Record):
        raise PdnError(f"PDN is written from a Game or a Record, not {kind_of(game)}.")
    require_writable(record)
    record = replace(record, tags=_tags(record))
    if plain:
        record = simplified(record)
    # The standard ends every game with a star, and leaves the result to its tag.
    moves = _wrapped([*_comment(record.tree.comment), *pieces(record.tree.line, first_turn(record), _comment), "*"])
    return "\n".join([*(format_tag(name, value) for name, value in record.tags.items()), "", *moves, "", ""])


def _tags(record: Record) -> dict[str, str]:
    start, variant = record.tree.start, record.tree.start.variant
    tags = {spelled(name): value for name, value in record.tags.items()}
    if isinstance(record.error, OtherGameError) and not record.tree.line:
        return {**tags, "Result": record.result}
    tags["Result"] = written_result(record.result, variant)
    # The tree outranks the tags that it was read with, unless it may be empty because of them.
    is_whole = not record.error
    if is_whole or record.tree.line or not tags.get("GameType"):
        tags["GameType"] = str(variant.game_type)
    if "Variant" in tags and is_other_than(variant, {"Variant": tags["Variant"]}):
        del tags["Variant"]
    if not record.tree.must_capture:
        tags["Captures"] = OPTIONAL
    elif is_whole and tags.get("Captures", "").lower() == OPTIONAL:
        del tags["Captures"]
    if not start.is_start or (is_whole and tags.get("FEN")):
        tags["FEN"] = written_fen(start)
    return tags


def _comment(comment: str) -> list[str]:
    text = decoding.plain(comment)
    ending = COMMENT_END.search(f"{{{text}}}")
    if ending and ending.start() <= len(text):  # PDN cannot escape what would end the comment early.
        text = text.replace("{", "(").replace("}", ")")
    return [f"{{{text}}}"] if text else []


def _wrapped(text: Iterable[str]) -> Iterator[str]:
    row = ""
    for piece in text:
        if row and len(row) + len(piece) >= _WIDTH:
            yield row
            row = ""
        row = f"{row} {piece}" if row else piece
    yield row
