"""Talking to another program, a line at a time."""

import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import IO

from tools.arena import ArenaError


class Program:
    """A running command. It has `patience` seconds for each answer."""

    def __init__(self, command: str, questions: IO[str], answers: IO[str], patience: float) -> None:
        self.command, self._questions, self._patience = command, questions, patience
        self._asked = time.perf_counter()
        # A read from a pipe cannot time out, but a read from a queue can.
        self._answers: SimpleQueue[str | None] = SimpleQueue()
        Thread(target=self._relay, args=(answers,), daemon=True).start()

    def _relay(self, pipe: IO[str]) -> None:
        with pipe:
            for line in pipe:
                self._answers.put(line.strip())
        self._answers.put(None)

    @property
    def waited(self) -> float:
        """The seconds since the last question."""
        return time.perf_counter() - self._asked

    def ask(self, *lines: str) -> None:
        self._asked = time.perf_counter()
        with suppress(OSError):  # A closed pipe shows as the end of the answers.
            print(*lines, sep="\n", file=self._questions, flush=True)

    def answer(self, where: str) -> str:
        """Wait for the next line. `where` is for the message, if none comes."""
        try:
            line = self._answers.get(timeout=max(0, self._patience - self.waited))
        except Empty:
            raise ArenaError(f"`{self.command}` gave no answer within {self._patience:g} s at {where}") from None
        if line is None:
            raise ArenaError(f"`{self.command}` ended without answering at {where}")
        return line


@contextmanager
def running(command: str, patience: float) -> Iterator[Program]:
    try:
        process = subprocess.Popen(
            shlex.split(command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8", errors="replace"
        )
    except (OSError, ValueError) as error:
        raise ArenaError(f"`{command}` cannot be started: {error}") from None
    assert process.stdin
    assert process.stdout
    try:
        yield Program(command, process.stdin, process.stdout, patience)
    finally:
        with suppress(OSError):
            process.stdin.close()
        process.kill()
        process.wait()
