"""Positions and moves as the Hub protocol writes them: `Wbbbb…eeee…wwww`, `32-28` and `28x19x23`."""

import re
from contextlib import suppress
from dataclasses import dataclass

from checkers_core.errors import CheckersError
from checkers_core.phrases import either, quoted
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece, Side
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import VARIANTS, variant_named

HUB_VARIANTS = {"normal": variant_named("international")} | {each.name: each for each in VARIANTS}
"""By every name that the protocol may use."""

_LETTERS = {
    Piece(Side.WHITE, king=False): "w",
    Piece(Side.WHITE, king=True): "W",
    Piece(Side.RED, king=False): "b",
    Piece(Side.RED, king=True): "B",
    None: "e",
}
_MOVE = re.compile(r"[0-9]{1,2}(?:[-x][0-9]{1,2}){1,21}")


@dataclass(frozen=True)
class Notation:
    """One rule set's notation. Squares have their PDN numbers, unless it is the one that pydraughts uses."""

    variant: Variant
    is_pydraughts: bool = False

    @property
    def _turns_positions(self) -> bool:
        """In English, pydraughts writes a position with the board turned round and the colours swapped."""
        return self.is_pydraughts and self.variant == "english"

    def _number(self, square: int) -> int:
        """In a move on a lettered board, pydraughts counts the rows from White's side."""
        if not (self.is_pydraughts and self.variant.is_lettered):
            return square
        size = self.variant.board.size
        row, place = divmod(square - 1, size // 2)
        return (size - 1 - row) * size // 2 + place + 1

    def read_position(self, text: str) -> Position:
        """Read the side to move and then a letter for each square."""
        count = len(self.variant.board.squares)
        if not re.fullmatch(rf"[WB][wbWBe]{{{count}}}", text):
            raise CheckersError(
                f"{quoted(text)} is not a position in {self.variant.label} draughts. "
                f"It needs W or B for the side to move, and then {count} squares, each w, b, W, B or e."
            )
        if self._turns_positions:
            text = _turned(text)
        squares = list(enumerate(text[1:], 1))
        lists = (
            side + ",".join(f"{'K' * (letter == side)}{at}" for at, letter in squares if letter.upper() == side)
            for side in "WB"
        )
        return Position.from_fen(":".join([text[0], *lists]), self.variant)

    def write_position(self, position: Position) -> str:
        """Write what `read_position` reads."""
        squares = (_LETTERS[position.piece_at(square)] for square in self.variant.board.squares)
        text = ("W" if position.turn is Side.WHITE else "B") + "".join(squares)
        return _turned(text) if self._turns_positions else text

    def read_move(self, text: str, legal: list[Move]) -> Move:
        """Find a move by its first square, its last, and its victims in any order."""
        if _MOVE.fullmatch(text):
            start, end, *victims = map(int, re.split("[-x]", text))
            for move in legal:
                if self._numbers(move) == [start, end, *sorted(victims)]:
                    return move
        if not legal:
            raise CheckersError(f"{quoted(text)} comes after the end of the game.")
        choices = either(dict.fromkeys(map(self.write_move, legal)))
        raise CheckersError(f"{quoted(text)} is not a legal move. Play {choices}.")

    def write_move(self, move: Move) -> str:
        """Write what `read_move` reads."""
        return ("x" if move.captures else "-").join(map(str, self._numbers(move)))

    def _numbers(self, move: Move) -> list[int]:
        return [self._number(move.path[0]), self._number(move.path[-1]), *sorted(map(self._number, move.captures))]

    def read_game(self, position: str, moves: str) -> Game:
        """Play moves from a position. Only the GUI can call a game drawn, so a count that runs out starts again."""
        game = Game(self.read_position(position))
        for ply, text in enumerate(moves.split(), 1):
            try:
                game.play(self.read_move(text, game.legal_moves))
            except CheckersError as error:
                raise CheckersError(f"Move {ply} of the list: {error}") from None
            if game.plies_to_draw == 0:
                game = Game(game.position)
        return game


def _turned(position: str) -> str:
    return (position[0] + position[:0:-1]).translate(str.maketrans("wbWB", "bwBW"))


def read_game_in(variant: Variant, numbering: str, position: str, moves: str) -> tuple[Game, Notation]:
    """Read a game, and give the notation to answer in. With "auto" that is pydraughts' if the game shows that it is."""
    notation = Notation(variant, is_pydraughts=numbering == "pydraughts")
    if numbering != "auto":
        return notation.read_game(position, moves), notation
    other = Notation(variant, is_pydraughts=True)
    start = Position.start(variant)
    if notation.write_position(start) != position == other.write_position(start):
        notation = other
    try:
        return notation.read_game(position, moves), notation
    except CheckersError:
        with suppress(CheckersError):
            return other.read_game(position, moves), other
        raise
