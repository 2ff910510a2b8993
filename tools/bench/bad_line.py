"""Seeded live games over a line that drops, doubles and reorders messages: `python -m tools.bench.bad_line`.

Two players act at random, also out of turn, and a third device watches. As on the page, a player sends their latest
message again until it has got through.
"""

import argparse
from collections import Counter
from random import Random

from tqdm import tqdm

from checkers_core import VARIANTS, Game, Side
from checkers_core.app.fields import Json
from checkers_core.app.live.acting import act
from checkers_core.app.live.log import Kind
from checkers_core.app.live.room import Room
from checkers_core.notation.link import Invitation, SentGame, format_code

HOST, GUEST, WATCHER = (f"{number:032x}" for number in (1, 2, 3))
LOST, DOUBLED = 0.3, 0.2
GAMES_TO_A_REMATCH = 5
"""One game in this many goes on to a rematch."""
_ODDS = {"move": 60, "undo": 2, "allowUndo": 6, "refuseUndo": 3, "offerDraw": 0.6, "declineDraw": 6, "claimDraw": 0.5}
_ODDS |= {"resign": 0.05, "flag": 0.2}
_MOST_STEPS = 20_000


class DisagreementError(Exception):
    """The protocol has failed."""


class Line:
    def __init__(self, chance: Random, code: str) -> None:
        self.chance = chance
        self.rooms = {me: Room(code, me) for me in (HOST, GUEST, WATCHER)}
        self.replays = {me: room.replay() for me, room in self.rooms.items()}
        self._heard: dict[str, list[tuple[str, str]]] = {me: [] for me in self.rooms}
        self._under_way: list[tuple[str, str, str]] = []

    def perform(self, me: str, event: Json) -> None:
        self._keep(me, act(self.rooms[me], event))

    def send(self, me: str) -> None:
        if message := self.rooms[me].message:
            for receiver in self.rooms:
                copies = 0 if self.chance.random() < LOST else 1 + (self.chance.random() < DOUBLED)
                self._under_way += [(receiver, me, str(message))] * copies

    def deliver_one(self) -> None:
        if self._under_way:
            self._hear(*self._under_way.pop(self.chance.randrange(len(self._under_way))))

    def settle(self) -> None:
        """Let all that is late arrive, and then each player's latest message."""
        while self._under_way:
            self.deliver_one()
        for sender in (GUEST, HOST, GUEST, HOST):
            for receiver in self.rooms:
                self._hear(receiver, sender, str(self.rooms[sender].message))

    def _hear(self, me: str, sender: str, text: str) -> None:
        self._heard[me] = [*self._heard[me][-3:], (sender, text)]
        room, is_refused = self.rooms[me].hearing(self._heard[me])
        if is_refused:
            raise DisagreementError(f"{me} refused {text}")
        self._keep(me, room)

    def _keep(self, me: str, room: Room) -> None:
        if room != self.rooms[me]:
            said = self.rooms[me].message
            self.rooms[me], self.replays[me] = room.up_to_date()
            if me != WATCHER and self.rooms[me].message != said:
                self.send(me)


def play(seed: int) -> Line:
    """Play until the game is over for all three, and check that they agree."""
    chance = Random(seed)
    invitation = Invitation(bytes(16), bytes.fromhex(HOST), *chance.choice([(0, 0), (60, 0), (15, 1)]))
    sent = SentGame("bench", Game(variant=VARIANTS[seed % len(VARIANTS)]), chance.choice(list(Side)), None, invitation)
    line, last_round = Line(chance, format_code(sent)), int(seed % GAMES_TO_A_REMATCH == 0)
    for _ in range(_MOST_STEPS):
        me = chance.choice((HOST, GUEST))
        for _ in range(chance.randrange(5)):
            line.deliver_one()
        if chance.random() < 0.1:
            line.send(me)
        game = line.replays[me].saved.game
        if game.outcome and line.rooms[me].round < last_round:
            line.perform(me, {"type": "rematch"})
        elif game.outcome:
            line.settle()
            _check(line)
            # A move that crossed a claim on time may have reopened the game.
            if line.replays[me].saved.game.outcome:
                return line
        elif game.turn is line.rooms[me].side or chance.random() < 0.4:
            line.perform(me, _random_event(chance, game))
    raise DisagreementError(f"game {seed} never ended")


def _random_event(chance: Random, game: Game) -> Json:
    (kind,) = chance.choices(list(_ODDS), list(_ODDS.values()))
    move = chance.choice(game.legal_moves).numbered
    return {"type": kind, "move": move, "ms": chance.randrange(3_000), "side": game.turn}


def _check(line: Line) -> None:
    shared = ("moves", "ending", "drawOffer", "clock")
    games = [[each.saved.to_json().get(name) for name in shared] for each in line.replays.values()]
    if any(game != games[0] for game in games):
        raise DisagreementError(f"the games differ: {games}")
    made = {(side, place) for side, log in line.rooms[HOST].logs.items() for place, each in enumerate(log) if each.move}
    if made != {(side, place) for side, place, kind in line.replays[HOST].effective if kind is Kind.MOVE}:
        raise DisagreementError("a move was lost")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000)
    endings: Counter[str] = Counter()
    plies = 0
    for seed in tqdm(range(parser.parse_args().games), disable=None):
        game = play(seed).replays[HOST].saved.game
        assert game.outcome
        endings[game.outcome.reason.value] += 1
        plies += len(game.moves)
    print(f"All three agree on {endings.total()} games of {plies:,} plies, and no move was lost: {dict(endings)}")


if __name__ == "__main__":
    main()
