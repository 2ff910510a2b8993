"""The coach's requests, such as `review.judge`: a module for each topic, loaded when it is first asked for."""

from importlib import import_module

from checkers_core.app.fields import Json, unknown_request
from checkers_core.engine.thinking import Thinking

TOPICS = ("analysis", "lesson", "pdn", "puzzle", "review")


def serve(kind: str, request: Json) -> Thinking[Json]:
    """Pass a request to its entry in the topic's `REQUESTS`, which gives either the answer or the work on it."""
    topic, _, verb = kind.partition(".")
    handler = import_module(f"{__name__}.{topic}").REQUESTS.get(verb) if topic in TOPICS else None
    if handler is None:
        raise unknown_request(kind)
    answer: Json | Thinking[Json] = handler(request)
    return answer if isinstance(answer, dict) else (yield from answer)
