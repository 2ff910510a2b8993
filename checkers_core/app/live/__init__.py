"""A live game with a friend. The page encrypts, signs and carries the messages; all that they mean is decided here.

| The request has | It is |
|---|---|
| `room`, or else `game` and a `secret` | the game as this device knows it, or the one to invite a friend to |
| `me` | the fingerprint of this device's key |
| `event` | optionally, what the player has done |
| `heard` | or else, every message from the relay, with its `sender` and `text` |
"""

import re
from dataclasses import replace

from checkers_core.app import links
from checkers_core.app.fields import Json, RequestError, field, list_field, nullable_field
from checkers_core.app.live import news
from checkers_core.app.live.acting import act
from checkers_core.app.live.log import LONGEST_MESSAGE
from checkers_core.app.live.replay import Replay
from checkers_core.app.live.room import Room
from checkers_core.app.saved_game import SavedGame
from checkers_core.app.view import animation_of, with_view
from checkers_core.engine.thinking import Thinking
from checkers_core.language import tr
from checkers_core.notation.link import Invitation, format_code

_KEY = re.compile("[0-9a-f]{32}")


def serve(request: Json) -> Thinking[Json]:
    """Give the game and its view, the room, and the message that the relay should hold."""
    yield
    me = field(request, "me", str)
    if (stored := nullable_field(request, "room", dict)) is None:
        before = _hosting(SavedGame.from_json(field(request, "game", dict)), field(request, "secret", str), me)
    else:
        before = replace(Room.from_json(stored), me=me)
    if (event := nullable_field(request, "event", dict)) is not None:
        room, is_refused = act(before, event), False
    else:
        heard = list_field(request, "heard", dict)
        room, is_refused = before.hearing((field(each, "sender", str), field(each, "text", str)) for each in heard)
    room, replay = room.up_to_date()
    if event and room == before:
        remark = news.why_unheeded(event, replay)
    else:
        remark = news.remark(before, room, replay, is_refused=is_refused)
    return _answer(room, replay) | {"remark": remark, "animation": None if event else _last_animation(replay)}


def invited(code: str) -> Json:
    """Answer a link that turns out to be an invitation."""
    room = Room(code)
    return _answer(room, room.replay())


def _hosting(saved: SavedGame, secret: str, me: str) -> Room:
    if not all(map(_KEY.fullmatch, (secret, me))):
        raise RequestError(tr("The keys of a live game must have 32 hexadecimal digits."))
    times = (saved.clock.base // 1000, saved.clock.increment // 1000) if saved.clock else (0, 0)
    invitation = Invitation(bytes.fromhex(secret), bytes.fromhex(me), *times)
    sent = replace(links.as_sent(saved), invitation=invitation)
    return Room(format_code(sent), me)


def _answer(room: Room, replay: Replay) -> Json:
    side, text = room.side, room.message and str(room.message)
    answer = with_view(replay.saved)
    answer["view"] |= {"canUndo": bool(side and replay.may_ask_takeback(side)), "canRedo": False}
    live = {
        "secret": room.invitation.secret.hex(),
        "room": room.to_json(),
        "outgoing": text,
        "isTooLong": len(text or "") > LONGEST_MESSAGE,
        "isHost": room.is_host,
        "isWaiting": not room.guest,
        "takeback": replay.takeback,
        "rematch": next(iter(replay.rematch), None),
        "status": news.status(room, replay),
    }
    return answer | {"live": live}


def _last_animation(replay: Replay) -> Json | None:
    if not replay.saved.game.moves:
        return None
    game = replay.saved.game.copy()
    move = game.moves[-1]
    game.resume()
    game.undo()
    return animation_of(game, move)
