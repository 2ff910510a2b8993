"""Playing a match on many cores."""

import signal
from collections.abc import Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from functools import partial
from pathlib import Path

from tqdm import tqdm

from tools.arena.checkpoint import record, resume
from tools.arena.match import Fixture, Match
from tools.arena.play import Played, play_fixture
from tools.arena.score import tally


def run(match: Match, checkpoint: Path | None, jobs: int, patience: float) -> list[Played]:
    """Play every game that the checkpoint lacks, and give all the games in order."""
    games = resume(checkpoint, match) if checkpoint else []
    done = {game.fixture for game in games}
    waiting = [fixture for fixture in match.fixtures() if fixture not in done]
    # `disable=None` keeps the bar out of log files.
    with tqdm(total=match.games, initial=len(games), unit="game", disable=None) as bar:
        for game in _play_all(match, waiting, jobs, patience):
            if checkpoint:
                record(checkpoint, game)
            games.append(game)
            bar.set_postfix_str(tally(games), refresh=False)
            bar.update()
    return sorted(games, key=lambda game: game.fixture.number)


def _play_all(match: Match, fixtures: list[Fixture], jobs: int, patience: float) -> Iterator[Played]:
    play = partial(play_fixture, match, patience)
    if jobs == 1:
        yield from map(play, fixtures)
        return
    # Ctrl-C ends the workers quietly. None is handed a game ahead of time, so a failure ends the match promptly.
    with ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_DFL)) as pool:
        waiting = fixtures[::-1]
        running: set[Future[Played]] = set()
        while waiting or running:
            while waiting and len(running) < jobs:
                running.add(pool.submit(play, waiting.pop()))
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            yield from (future.result() for future in finished)
