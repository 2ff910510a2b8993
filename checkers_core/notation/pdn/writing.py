"""Writing PDN 3.0."""

from collections.abc import Iterable, Iterator

from checkers_core.errors import kind_of
from checkers_core.notation.pdn.checking import require_writable
from checkers_core.notation.pdn.decoding import plain
from checkers_core.notation.pdn.record import RESULT_BY_WINNER, PdnError, Record, Step, Tree
from checkers_core.notation.pdn.tags import ENGLISH, OPTIONAL, format_tag
from checkers_core.notation.pdn.tokens import COMMENT_END
from checkers_core.rules.game import Game
from checkers_core.rules.position import Position, Side

_WIDTH = 79


def write(game: Record | Game) -> str:
    """Give a game's text. It ends in a blank line, so that games can be joined into a file."""
    record = _record_of(game) if isinstance(game, Game) else game
    if not isinstance(record, Record):
        raise PdnError(f"PDN is written from a Game or a Record, not {kind_of(game)}.")
    require_writable(record)
    tree, tags = record.tree, _tags(record)
    # From a set position the standard gives White's move the number, and other programs count on that.
    first_ply = int(bool(tags.get("FEN")) and tree.start.turn is Side.RED)
    # The standard ends every game with a star, and leaves the result to its tag.
    moves = _wrapped([*_comment(tree.comment), *_line(tree.line, first_ply), "*"])
    return "\n".join([*(format_tag(name, value) for name, value in tags.items()), "", *moves, "", ""])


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


def _line(steps: list[Step], first_ply: int) -> list[str]:
    """List the pieces of a line's text, none of which is broken across lines."""
    pieces: list[str] = []
    for ply, step in enumerate(steps, first_ply):
        # A number is not repeated after a comment, since some readers then lose count.
        number = f"{ply // 2 + 1}. " if ply % 2 == 0 else f"{ply // 2 + 1}... " if ply == first_ply else ""
        pieces += [*_comment(step.before), f"{number}{step.move}{step.mark}"]
        pieces += [*(f"${glyph}" for glyph in step.glyphs), *_comment(step.comment)]
        for variation in filter(None, step.variations):
            inner = _line(variation, ply)
            inner[0] = f"({inner[0]}"
            inner[-1] += ")"
            pieces += inner
    return pieces


def _comment(comment: str) -> list[str]:
    text = plain(comment)
    ending = COMMENT_END.search(f"{{{text}}}")
    if ending and ending.start() <= len(text):  # PDN cannot escape what would end the comment early.
        text = text.replace("{", "(").replace("}", ")")
    return [f"{{{text}}}"] if text else []


def _wrapped(pieces: Iterable[str]) -> Iterator[str]:
    row = ""
    for piece in pieces:
        if row and len(row) + len(piece) >= _WIDTH:
            yield row
            row = ""
        row = f"{row} {piece}" if row else piece
    yield row
