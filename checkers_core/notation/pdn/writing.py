"""Writing PDN 3.0."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from checkers_core.errors import kind_of
from checkers_core.notation.pdn import decoding
from checkers_core.notation.pdn.checking import require_writable
from checkers_core.notation.pdn.movetext import first_turn, pieces
from checkers_core.notation.pdn.record import RESULT_BY_WINNER, PdnError, Record, Step, Tree
from checkers_core.notation.pdn.simplifying import simplified
from checkers_core.notation.pdn.tags import ENGLISH, OPTIONAL, format_tag
from checkers_core.notation.pdn.tokens import COMMENT_END
from checkers_core.rules.game import Game
from checkers_core.rules.position import Position

_WIDTH = 79


def write(game: Record | Game, *, plain: bool = False) -> str:
    """Give a game's text. It ends in a blank line, so that games can be joined into a file.

    The `plain` form is for CheckerBoard. It has marks and variations inside the comments.
    """
    record = _record_of(game) if isinstance(game, Game) else game
    if not isinstance(record, Record):
        raise PdnError(f"PDN is written from a Game or a Record, not {kind_of(game)}.")
    require_writable(record)
    record = replace(record, tags=_tags(record))
    if plain:
        record = simplified(record)
    # The standard ends every game with a star, and leaves the result to its tag.
    moves = _wrapped([*_comment(record.tree.comment), *pieces(record.tree.line, first_turn(record), _comment), "*"])
    return "\n".join([*(format_tag(name, value) for name, value in record.tags.items()), "", *moves, "", ""])


def _record_of(game: Game) -> Record:
    tree = Tree(game.positions[0], [Step(move) for move in game.moves], must_capture=game.rules.must_capture)
    return Record({}, RESULT_BY_WINNER[game.outcome.winner] if game.outcome else "*", tree)


def _tags(record: Record) -> dict[str, str]:
    tags = {**record.tags, "Result": record.result}
    tags.setdefault("GameType", ENGLISH)
    # The tree outranks the tags that it was read with, unless it may be empty because of them.
    is_whole = not record.error
    if not record.tree.must_capture:
        tags["Captures"] = OPTIONAL
    elif is_whole and tags.get("Captures", "").lower() == OPTIONAL:
        del tags["Captures"]
    if record.tree.start != Position() or (is_whole and tags.get("FEN")):
        tags["FEN"] = record.tree.start.fen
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
