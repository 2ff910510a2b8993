"""What the explorer shows. `web/src/views/coach/explorer.jsx` draws the panel."""

from collections import Counter
from typing import NamedTuple

from checkers_core.app.coaching.explorer.place import IN_FILE, Place
from checkers_core.app.coaching.explorer.sources import Source, name_of
from checkers_core.app.coaching.files.opened import reading_status
from checkers_core.app.coaching.protocol import Control, Screen
from checkers_core.app.fields import Json
from checkers_core.app.narration import listed
from checkers_core.app.view import board_of
from checkers_core.language import for_page, grouped, tr, trc, trn
from checkers_core.phrases import sentences
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.openings import opening_name
from checkers_core.rules.outcome import DRAW, result_for
from checkers_core.rules.position import Position

_NUMBER_KEYS = 9


class Tally(NamedTuple):
    """How some games went for the side to move. A game with no result is among the `games` alone."""

    games: int
    won: int
    drawn: int
    lost: int

    @property
    def score(self) -> int | None:
        """In per cent, with a draw as a half."""
        decided = self.won + self.drawn + self.lost
        return round(100 * (self.won + self.drawn / 2) / decided) if decided else None


def _tallies(position: Position, source: Source) -> dict[Move | None, Tally]:
    """Count the games that reach a position by their next move, the most played first."""
    won, lost = (result_for(side, position.variant) for side in (position.turn, position.turn.other))
    found, games = {}, source.games
    for move, numbers in source.reaching(position).items():
        results = Counter([games[number].result for number in numbers])
        found[move] = Tally(len(numbers), results[won], results[DRAW], results[lost])
    return dict(sorted(found.items(), key=lambda each: (-each[1].games, each[0].path if each[0] else ())))


def explorer_screen(place: Place, source: Source) -> Screen:
    """Show the position, and what the games play in it."""
    game, position = place.game, place.game.position
    by_move = _tallies(position, source)
    total = Tally(*map(sum, zip(Tally(0, 0, 0, 0), *by_move.values(), strict=True)))
    # A game under the house rule may have declined a jump.
    legal = set(game.legal_moves)
    rows = [_row(game, move, tally) for move, tally in by_move.items() if move and move in legal]
    board = board_of(game)
    screen = Screen(
        title=tr("Explorer"),
        status=[_status(place, source, total)],
        game=board["game"],
        view=board["view"],
        board="play",
        bottom=game.variant.first,
        namesSquares=True,
        tools=_tools(place, total),
        keys=_keys(),
        panel={
            "source": name_of(place.games, game.variant, source.file_name),
            "progress": source.progress,
            "side": position.turn,
            "scoreHeading": tr("{side} scores", side=position.side_name(position.turn)),
            "rows": rows,
        },
    )
    if place.study or place.games == IN_FILE:
        screen["back"] = {"type": "back"}
    if source.progress is not None:
        screen["next"] = {"event": {"type": "read"}}
    return screen


def _status(place: Place, source: Source, total: Tally) -> str:
    if source.progress is not None:
        # The counts change too often to be read out.
        return tr("Reading your games…") if source.file_name is None else reading_status(source.file_name)
    game = place.game
    opening = tr("Opening: {name}.", name=game.opening) if game.opening else ""
    if not source.games:
        return tr("Your games come here once you have finished one.")
    if not total.games:
        return sentences(opening, tr("No game reaches this position."))
    return sentences(opening, trn("{count} game.", "{count} games.", total.games), _scoring(game.position, total))


def _scoring(position: Position, tally: Tally) -> str:
    side = position.side_name(position.turn)
    return "" if tally.score is None else tr("{side} scores {score}%.", side=side, score=tally.score)


def _row(game: Game, move: Move, tally: Tally) -> Json:
    position = game.position
    opening, notation = opening_name([position, position.after(move)]), listed(move, position, game.rules)
    spoken = sentences(
        trn("{move}: {count} game.", "{move}: {count} games.", tally.games, move=notation),
        _scoring(position, tally),
        tr("Won {won}, drawn {drawn}, lost {lost}.", won=tally.won, drawn=tally.drawn, lost=tally.lost),
        tr("Opening: {name}.", name=opening) if opening else "",
    )
    return {
        "move": move.numbered,
        "notation": for_page(notation),
        "opening": opening,
        "games": grouped(tally.games),
        "results": [tally.won, tally.drawn, tally.lost],
        "score": "" if tally.score is None else tr("{score}%", score=tally.score),
        "spoken": for_page(spoken),
    }


def _tools(place: Place, total: Tally) -> list[Control]:
    def tool(name: str, label: str, icon: str, tip: str, *, is_enabled: bool = True) -> Control:
        return Control(
            id=f"explorer-{name}", label=label, icon=icon, tip=tip, event={"type": name} if is_enabled else None
        )

    has_moves = bool(place.game.moves)
    can_rewind = has_moves or not place.game.position.is_start
    return [
        tool("first", trc("a move", "First"), "first", tr("Home key"), is_enabled=can_rewind),
        tool("previous", trc("a move", "Previous"), "back", tr("Left arrow key, or comma"), is_enabled=has_moves),
        tool(
            "games",
            tr("Games"),
            "games",
            tr("Key G. Lists the games that reach this position."),
            is_enabled=total.games > 0,
        ),
        tool("analyse", tr("Analyse"), "analyse", tr("Key A")),
    ]


def _keys() -> dict[str, Json]:
    """Keys send a row's place, since a quick second press comes before the first has changed the rows."""
    plain = {"home": "first", "arrowleft": "previous", ",": "previous", "g": "games", "a": "analyse", "s": "askSource"}
    places = {"arrowright": 0, ".": 0, **{str(index + 1): index for index in range(_NUMBER_KEYS)}}
    return {key: {"type": kind} for key, kind in plain.items()} | {
        key: {"type": "row", "index": index} for key, index in places.items()
    }
