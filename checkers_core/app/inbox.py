"""The queue between the worker and the game: each request is answered exactly once, in short slices of work."""

import json
import re
from collections import deque
from operator import attrgetter
from typing import NamedTuple

from checkers_core import words
from checkers_core.app.fields import Json, RequestError, field
from checkers_core.app.requests import serve
from checkers_core.engine.knowledge import MissingKnowledgeError
from checkers_core.engine.thinking import Clock, Thinking
from checkers_core.errors import CheckersError, FenError, LinkError

LONGEST_REQUEST = 100_000
LONGEST_FILE_REQUEST = 30_000_000
"""For those of the topic `pdn`: the largest file, in base 64."""
_SLICE_SECONDS = 0.006


class _Job(NamedTuple):
    id: int
    work: Thinking[Json]
    is_background: bool


class Inbox:
    """Takes `{id, type, ...}` and gives `{id, result}` or `{id, error: {code, message}}`, all as JSON text."""

    def __init__(self, clock: Clock) -> None:
        """Measure the slices by `clock`, which counts seconds."""
        self._clock = clock
        self._jobs: list[_Job] = []
        self._answers: deque[Json] = deque()

    def put(self, text: str) -> None:
        """Take a request. They are served in order, except that one marked `background` gives way to the others.

        One of type `stop` acts at once, on the request that it names as `only`, or else on all that are unanswered.
        """
        try:
            request = _parse(text)
            request_id = field(request, "id", int)
        except RequestError as error:
            self._refuse(_last_id(text), "bad_request", str(error))
            return
        if request.get("type") == "stop":
            for job in [job for job in self._jobs if request.get("only", job.id) == job.id]:
                self._jobs.remove(job)
                self._refuse(job.id, "stopped", words.STOPPED)
            self._answers.append({"id": request_id, "result": None})
        else:
            self._jobs.append(_Job(request_id, serve(request, self._clock), request.get("background") is True))
            self._jobs.sort(key=attrgetter("is_background"))

    def advance(self) -> str | None:
        """Work for one slice. Give an answer, or "" if there is more to do, or None if there is nothing."""
        if self._jobs and not self._answers:
            self._work()
        if self._answers:
            return json.dumps(self._answers.popleft(), separators=(",", ":"))
        return "" if self._jobs else None

    def _work(self) -> None:
        request_id, job, _ = self._jobs[0]
        deadline = self._clock() + _SLICE_SECONDS
        try:
            next(job)
            while self._clock() < deadline:
                next(job)
        except StopIteration as done:
            self._answers.append({"id": request_id, "result": done.value})
        except MissingKnowledgeError as error:
            self._refuse(request_id, "needs_knowledge", str(error))
        except CheckersError as error:
            self._refuse(request_id, _code(error), str(error))
        except Exception as error:  # noqa: BLE001 - even a bug must not leave a request unanswered
            self._refuse(request_id, "internal", words.INTERNAL.format(error=error))
        else:
            return
        del self._jobs[0]

    def _refuse(self, request_id: int | None, code: str, message: str) -> None:
        self._answers.append({"id": request_id, "error": {"code": code, "message": message}})


def _parse(text: str) -> Json:
    _require_within(text, LONGEST_FILE_REQUEST)
    try:
        request: Json = json.loads(text)
    except (ValueError, RecursionError):
        raise RequestError(words.REQUEST_NOT_JSON) from None
    kind = request.get("type") if isinstance(request, dict) else None
    if not (isinstance(kind, str) and kind.startswith("pdn.")):
        _require_within(text, LONGEST_REQUEST)
    return request


def _require_within(text: str, limit: int) -> None:
    if len(text) > limit:
        raise RequestError(words.REQUEST_TOO_LONG.format(limit=limit))


def _last_id(text: str) -> int | None:
    """Find the id of a request that cannot be read, or the page would wait for ever. The page writes it last."""
    found = re.search(r'"id": ?([0-9]+)}$', text[-30:])
    return int(found[1]) if found else None


def _code(error: CheckersError) -> str:
    if isinstance(error, RequestError):
        return "bad_request"
    if isinstance(error, LinkError):
        return "bad_link"
    return "bad_position" if isinstance(error, FenError) else "refused"
