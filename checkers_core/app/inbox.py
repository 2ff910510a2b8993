"""The queue between the worker and the game: each request is answered exactly once, in short slices of work."""

import json
import re
from collections import deque
from operator import attrgetter
from typing import NamedTuple

from checkers_core.app.coaching.protocol import AddressError
from checkers_core.app.fields import Json, RequestError, field, nullable_field
from checkers_core.app.requests import serve
from checkers_core.engine.knowledge import MissingKnowledgeError
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.errors import CheckersError, FenError, LinkError
from checkers_core.language import speaking, tr

LONGEST_REQUEST = 100_000
LONGEST_LARGE_REQUEST = 30_000_000
"""For the types that carry studies or stored values."""
_LARGE_TYPES = ("coach", "pastGames", "import", "progress")
_SLICE_SECONDS = 0.006
_ERROR_CODES = {
    RequestError: "bad_request",
    AddressError: "bad_address",
    LinkError: "bad_link",
    FenError: "bad_position",
}


class _Job(NamedTuple):
    id: int
    work: Thinking[Json]
    language: str
    rank: tuple[bool, bool]
    """The lowest is served first."""


class Inbox:
    """Takes `{id, type, ...}` and gives `{id, result}` or `{id, error: {code, message}}`, all as JSON text."""

    def __init__(self, clock: Clock) -> None:
        """Measure the slices by `clock`, which counts seconds."""
        self._clock = clock
        self._jobs: list[_Job] = []
        self._answers: deque[Json] = deque()

    def put(self, text: str, data: bytes | None = None) -> None:
        """Take a request, and any file that comes with it as its field `data`.

        Requests are served in order, except that one marked `background` gives way to the others, and pondering
        to all.
        """
        try:
            request = _parse(text)
            request_id = field(request, "id", int)
            language = nullable_field(request, "language", str) or "en"
        except RequestError as error:
            self._refuse(_last_id(text), "bad_request", str(error))
            return
        work = serve(request if data is None else request | {"data": data}, self._clock)
        rank = request.get("type") == "ponder", request.get("background") is True
        self._jobs.append(_Job(request_id, work, language, rank))
        self._jobs.sort(key=attrgetter("rank"))

    def stop(self, request_id: int) -> None:
        """End the work on a request, unless it has been answered."""
        for job in [job for job in self._jobs if job.id == request_id]:
            self._jobs.remove(job)
            self._refuse(job.id, "stopped", "")

    def advance(self) -> str | None:
        """Work for one slice. Give an answer, or "" if there is more to do, or None if there is nothing."""
        if self._jobs and not self._answers:
            with speaking(self._jobs[0].language):
                self._work(self._jobs[0])
        if self._answers:
            return json.dumps(self._answers.popleft(), separators=(",", ":"))
        return "" if self._jobs else None

    def _work(self, job: _Job) -> None:
        deadline = self._clock() + _SLICE_SECONDS
        try:
            next(job.work)
            while self._clock() < deadline:
                next(job.work)
        except StopIteration as done:
            self._answers.append({"id": job.id, "result": done.value})
        except MissingKnowledgeError as error:
            self._refuse(job.id, "needs_knowledge", str(error), variant=error.variant)
        except CheckersError as error:
            code = next((code for kind, code in _ERROR_CODES.items() if isinstance(error, kind)), "refused")
            self._refuse(job.id, code, str(error))
        except Exception as error:  # noqa: BLE001 - even a bug must not leave a request unanswered
            self._refuse(job.id, "internal", tr("The game ran into a fault of its own: {error}", error=repr(error)))
        else:
            return
        self._jobs.remove(job)

    def _refuse(self, request_id: int | None, code: str, message: str, **details: str) -> None:
        self._answers.append({"id": request_id, "error": {"code": code, "message": message, **details}})


def _parse(text: str) -> Json:
    _require_within(text, LONGEST_LARGE_REQUEST)
    try:
        request: Json = json.loads(text)
    except (ValueError, RecursionError):
        raise RequestError(tr("The request is not JSON.")) from None
    if not (isinstance(request, dict) and request.get("type") in _LARGE_TYPES):
        _require_within(text, LONGEST_REQUEST)
    return request


def _require_within(text: str, limit: int) -> None:
    if len(text) > limit:
        raise RequestError(tr("A request is at most {limit} characters long.", limit=limit))


def _last_id(text: str) -> int | None:
    """Find the id of a request that cannot be read, or the page would wait for ever. The page writes it last."""
    found = re.search(r'"id": ?([0-9]+)}$', text[-30:])
    return int(found[1]) if found else None
