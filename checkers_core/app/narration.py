"""The game in sentences: what was played, how the board stands, and how it ended."""

from checkers_core.language import Text, for_page, square, tr, trn
from checkers_core.notation.short_moves import shortened
from checkers_core.phrases import in_words, sentences, side_name, spoken_path, spoken_squares
from checkers_core.rules.game import Game
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.outcome import Outcome, Reason
from checkers_core.rules.position import Position
from checkers_core.rules.side import Piece, Side


def notation_of(move: Move) -> str:
    """Write a move for the page, which names its squares by the labels on the board."""
    return move.written(square)


def listed(move: Move, position: Position, rules: Rules) -> str:
    """Write a move for a list on the page, as the players of its rule set do."""
    if position.variant.lists_landings:
        return notation_of(move)
    return shortened(move, position, rules, square)


def listed_moves(game: Game) -> list[Text]:
    """Write each ply of a game, as `listed` does."""
    return [for_page(listed(move, game.positions[ply], game.rules)) for ply, move in enumerate(game.moves)]


def announcement(move: Move, side: Side) -> str:
    """Tell of a move that has been played."""
    name = side_name(move.variant.colour(side))
    values = {"side": name, "start": square(move.path[0]), "end": square(move.path[-1])}
    if move.captures:
        played = trn(
            "{side} jumped from {start} to {end} and took one piece, on {squares}.",
            "{side} jumped from {start} to {end} and took {count} pieces, on {squares}.",
            len(move.captures),
            squares=spoken_squares(move.captures),
            **values,
        )
    else:
        played = tr("{side} moved from {start} to {end}.", **values)
    return sentences(played, tr("It is now a king.") if move.crowns else "")


def position_readout(game: Game) -> str:
    """Say whose turn it is, and where the pieces stand."""
    position = game.position
    turn = tr("The game is over.") if game.outcome else tr("{side} is to move.", side=position.side_name(game.turn))
    return sentences(turn, pieces_readout(position))


def pieces_readout(position: Position) -> str:
    """Say where the pieces of both sides stand."""
    return sentences(*(_pieces_of(position, side) for side in Side))


def _pieces_of(position: Position, side: Side) -> str:
    name, squares = position.side_name(side), position.squares(side)
    kings = [number for number in squares if position.piece_at(number) == Piece(side, king=True)]
    men = [number for number in squares if number not in kings]
    said = []
    if men:
        where = {"side": name, "squares": spoken_squares(men)}
        said.append(trn("{side} has a man on {squares}.", "{side} has men on {squares}.", len(men), **where))
    if kings:
        where = {"side": name, "squares": spoken_squares(kings)}
        said.append(trn("{side} has a king on {squares}.", "{side} has kings on {squares}.", len(kings), **where))
    return sentences(*said) or tr("{side} has no pieces.", side=name)


def moves_readout(game: Game) -> str:
    """Read out the legal moves."""
    legal = game.legal_moves
    if not legal:
        return tr("The game is over.")
    listed = trn(
        "{side} has one move: {moves}.",
        "{side} has {count} moves: {moves}.",
        len(legal),
        side=game.position.side_name(game.turn),
        moves="; ".join(map(_spoken_move, legal)),
    )
    return sentences(tr("A jump is compulsory.") if game.must_jump else "", listed)


def _spoken_move(move: Move) -> str:
    path = spoken_path(move.path)
    return tr("{path}, taking {squares}", path=path, squares=spoken_squares(move.captures)) if move.captures else path


def ending(game: Game, outcome: Outcome) -> str:
    """Say why a game ended."""
    loser = game.position.side_name(outcome.winner.other) if outcome.winner else None
    match outcome.reason:
        case Reason.NO_PIECES:
            return tr("{side} has no pieces left.", side=loser)
        case Reason.BLOCKED:
            return tr("{side} has no move: every piece is blocked.", side=loser)
        case Reason.RESIGNATION:
            return tr("{side} resigned.", side=loser)
        case Reason.TIME:
            return tr("{side} ran out of time.", side=loser)
        case Reason.NO_PROGRESS:
            return trn(
                "{count} move each went by with no capture and no man moved.",
                "{count} moves each went by with no capture and no man moved.",
                game.quiet_plies // 2,
            )
        case Reason.DRAWN_ENDING:
            rule = game.nearest_ending
            return sentences(tr(rule.description, moves=rule.moves) if rule else "", tr("The moves have run out."))
        case Reason.AGREEMENT:
            return tr("Both sides agreed to a draw.")
        case Reason.REPETITION:
            return trn(
                "The same position came up {number} time, and a draw was claimed.",
                "The same position came up {number} times, and a draw was claimed.",
                game.variant.repetitions,
                number=in_words(game.variant.repetitions),
            )
