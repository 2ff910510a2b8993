"""The games that the explorer looks through: those of the opened file, or the player's own."""

from collections.abc import Sequence
from typing import NamedTuple

from checkers_core.app.coaching.explorer.own_games import OwnGame, indexed
from checkers_core.app.coaching.explorer.place import IN_FILE, OWN
from checkers_core.app.coaching.files import opened
from checkers_core.app.coaching.files.game_file import Entry
from checkers_core.app.coaching.protocol import Request
from checkers_core.coach.position_index import PositionIndex
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr, untranslated
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.side import Side
from checkers_core.rules.variant import Variant

_OWN_AS = {
    "red": untranslated("My games as Red"),
    "black": untranslated("My games as Black"),
    "white": untranslated("My games as White"),
}


class Source(NamedTuple):
    """Games, as far as they have been read."""

    file_name: str | None
    games: Sequence[Entry | OwnGame]
    positions: dict[Variant, PositionIndex]
    progress: float | None
    """None once all are read."""
    chosen: set[int] | None = None
    """The numbers of the games that count, if not all do."""

    def reaching(self, position: Position) -> dict[Move | None, list[int]]:
        """Give the numbers of the games that reach a position, by their next move."""
        index = self.positions.get(position.variant)
        by_move = index.games(position) if index else {}
        if self.chosen is None:
            return by_move
        return {move: kept for move, games in by_move.items() if (kept := [*self.chosen.intersection(games)])}


def source_of(request: Request, games: str) -> Thinking[Source | None]:
    """Give the games, after reading some more if the event asks. With None, the list of the file has to come first."""
    kind = request.event["type"]
    if games != IN_FILE:
        own = indexed(request, is_fresh=kind in {"open", "source"})
        if kind == "read":
            yield from own.read_more()
        chosen = None if games == OWN else {number for number, game in enumerate(own.games) if game.side == games}
        return Source(None, own.games, own.positions, own.progress, chosen)
    state = yield from opened.resume(request)
    if state and (kind == "read" or not opened.cache.latest):
        state = yield from opened.read_more(state, opened.LATER_STEP if kind == "read" else opened.FIRST_STEP)
    if not state or state.is_asking:
        return None
    file = opened.cache.files[state.key]
    return Source(state.name, file.entries, file.positions, None if file.is_read else file.progress)


def name_of(games: str, variant: Variant, file_name: str | None) -> str:
    """Name a choice of games."""
    if games == IN_FILE:
        return file_name or tr("The pasted text")
    return tr("My games") if games == OWN else tr(_OWN_AS[variant.colour(Side(games))])
