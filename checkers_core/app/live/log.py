"""One player's actions in a live game, and the message that carries all of them.

A log only grows, and each message holds the whole of it. So any message makes up for those before it, and one that
comes late or twice changes nothing.
"""

import json
import re
from dataclasses import dataclass
from enum import StrEnum

from checkers_core.app.fields import RequestError, field
from checkers_core.app.saved_game import VERSION
from checkers_core.language import tr

LONGEST_MESSAGE = 2_800
"""In characters. With its signature, and in base 64, it must fit the relay's 4,096 bytes."""
LONGEST_THOUGHT = 16**8 - 1
_MOST_ROUNDS = 16**3
_ACTION = re.compile(r"([a-z])(\w*)\.([0-9a-f]{1,3})(?:\.([0-9a-f]{1,8}))?", re.ASCII)


class Kind(StrEnum):
    """What a player can do."""

    MOVE = "m"
    RESIGN = "r"
    OFFER_DRAW = "o"
    DECLINE_DRAW = "d"
    CLAIM_DRAW = "c"
    ASK_TAKEBACK = "t"
    ALLOW_TAKEBACK = "y"
    REFUSE_TAKEBACK = "n"
    LOSE_ON_TIME = "l"
    WIN_ON_TIME = "w"
    REMATCH = "a"


_KINDS = {kind.value: kind for kind in Kind}


@dataclass(frozen=True, slots=True)
class Action:
    """One thing that a player did."""

    kind: Kind
    seen: int
    """How many of the other player's actions this one knew of."""
    move: str = ""
    """Packed."""
    ms: int = 0
    """The thinking time, by the player's own clock."""

    def __str__(self) -> str:
        """Write it as `mbf.1.3e8`."""
        return f"{self.kind}{self.move}.{self.seen:x}" + (f".{self.ms:x}" if self.ms else "")


Log = tuple[Action, ...]


@dataclass(frozen=True, slots=True)
class Message:
    """All that one player has to say."""

    round: int
    """How many rematches there have been."""
    guest: str
    """Whom the sender takes to have the seat. Only the host's word counts."""
    log: Log

    def __str__(self) -> str:
        """Write what `read_message` reads."""
        fields = {"version": VERSION, "round": self.round, "guest": self.guest, "log": write_log(self.log)}
        return json.dumps(fields, separators=(",", ":"))


def write_log(log: Log) -> str:
    """Write what `read_log` reads."""
    return " ".join(map(str, log))


def read_log(text: str) -> Log:
    """Read the actions. Only a replay shows whether they are legal."""
    log: list[Action] = []
    for word in text.split():
        found = _ACTION.fullmatch(word)
        if not found or found[1] not in _KINDS or (log and int(found[3], 16) < log[-1].seen):
            raise _unreadable()
        log.append(Action(_KINDS[found[1]], int(found[3], 16), found[2], int(found[4] or "0", 16)))
    return tuple(log)


def read_message(text: str) -> Message:
    """Read a message, or refuse it."""
    try:
        fields = json.loads(text[:LONGEST_MESSAGE])
    except (ValueError, RecursionError):
        raise _unreadable() from None
    if field(fields, "version", int) != VERSION or not 0 <= field(fields, "round", int) < _MOST_ROUNDS:
        raise _unreadable()
    return Message(fields["round"], field(fields, "guest", str), read_log(field(fields, "log", str)))


def _unreadable() -> RequestError:
    return RequestError(tr("A message of the live game cannot be read."))
