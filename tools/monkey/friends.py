"""The far ends of the monkey's live games. They have no page, but speak the real protocol through the real relay."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import urlopen

from checkers_core import Game, Side
from checkers_core.app.fields import Json
from checkers_core.app.live.acting import act
from checkers_core.app.live.room import Room
from checkers_core.app.saved_game import SavedGame
from checkers_core.notation.link import Invitation, SentGame, format_code
from tools.monkey.invariants import require
from tools.relay import Relay

SEALING = Path(__file__).with_name("sealing.mjs")


class Friends:
    """All of them, by the secret of their game. A game that the page only watches has two."""

    def __init__(self, relay: Relay, node: "subprocess.Popen[str]") -> None:
        self.relay, self._node = relay, node
        self.by_secret: dict[str, list[Friend]] = {}

    def join(self, code: str, identity: Json | None = None) -> "Friend":
        friend = Friend(self, code, identity or self.call("identity"))
        self.by_secret.setdefault(friend.secret, []).append(friend)
        friend.send()
        return friend

    def host(self, game: Game, side: Side, secret: bytes, control: tuple[int, int]) -> "Friend":
        identity = self.call("identity")
        invitation = Invitation(secret, bytes.fromhex(identity["id"]), *control)
        return self.join(format_code(SentGame(identity["id"][:12], game, side, None, invitation)), identity)

    def call(self, *details: object) -> Any:  # noqa: ANN401 - it is whatever that call of sealing.mjs gives
        assert self._node.stdin
        assert self._node.stdout
        print(json.dumps(details), file=self._node.stdin, flush=True)
        return json.loads(self._node.stdout.readline())


@contextmanager
def friends_at(relay: Relay) -> Iterator[Friends]:
    pipe = subprocess.PIPE
    with subprocess.Popen(["node", SEALING], stdin=pipe, stdout=pipe, encoding="utf-8") as node:
        yield Friends(relay, node)


class Friend:
    def __init__(self, friends: Friends, code: str, identity: Json) -> None:
        self.room = Room(code, identity["id"])
        self.secret = self.room.invitation.secret.hex()
        self._friends, self._identity = friends, identity
        self._address = f"{friends.relay.url}/{friends.call('topic', self.secret)}"
        self._opened: dict[str, tuple[str, str]] = {}

    @property
    def saved(self) -> SavedGame:
        return self.room.replay().saved

    def perform(self, event: Json) -> None:
        """Act on what is known here, and tell nobody yet."""
        self.room, _ = act(self.room, event).up_to_date()

    def send(self) -> None:
        if message := self.room.message:
            sealed = self._friends.call("seal", self.secret, self._identity, str(message))
            _request(self._address, sealed.encode())

    def catch_up(self) -> None:
        """Hear all that the relay holds, and send the latest message if that is not among it."""
        heard = [self._open(json.loads(line)["message"]) for line in _request(f"{self._address}/json?poll=1")]
        room, is_refused = self.room.hearing(heard)
        require(not is_refused, f"the friend refuses a message among {heard[-3:]}")
        self.room, _ = room.up_to_date()
        if (self.room.me, str(self.room.message)) not in heard:
            self.send()

    def _open(self, sealed: str) -> tuple[str, str]:
        if sealed not in self._opened:
            message = self._friends.call("unseal", self.secret, sealed)
            require(message, "the relay holds a message that is not sealed and signed")
            self._opened[sealed] = message["sender"], message["text"]
        return self._opened[sealed]


def _request(address: str, body: bytes | None = None) -> list[bytes]:
    """Give the answer's lines."""
    with urlopen(address, body) as answer:
        return list(answer)
