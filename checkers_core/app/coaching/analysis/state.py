"""What the page hands back with each event. It is small, since it holds no step of the study."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypedDict

from checkers_core.app.fields import Json
from checkers_core.coach.review.report import Report


@dataclass
class Review:
    """The review of the main line. It goes on while it is closed."""

    report: Report
    leads: bool = True
    """Whether it will end by going to the turning point. It does not, once the player has begun to look around."""
    is_open: bool = True
    is_running: bool = True
    is_done: bool = False
    ply: int = 0
    """The latest ply of the main line that was on the board."""


class Lines(TypedDict):
    """The engine's lines after one of its rounds."""

    ply: int
    fen: str
    round: int
    isLast: bool
    depth: int | None
    rows: list[Json]
    arrow: list[int]


@dataclass
class State:
    """A study on the board. `docs/formats.md` explains the fields that are stored with it."""

    id: str
    edited: bool
    against: Json | None
    link_side: str | None
    draw_plies: int | None
    place: int
    bottom: str
    first_bottom: str
    """The side that it opened with. The page's own Flip turns the board from there."""
    back: dict[str, str]
    """The names in the address that say where Back leads."""
    shows_lines: bool
    names_squares: bool
    revision: str = ""
    """A checksum of the study on the board."""
    stored_revision: str = ""
    """The same, of the study as this tab last stored it."""
    listed: str = ""
    """Which moves the page's list shows, so that they are sent only once."""
    lines: Lines | None = None
    review: Review | None = None
    retried_ply: int | None = None
    """The fault that is to be tried again, while the player chooses an opponent."""
    is_drawing: bool = False
    """Whether the board takes arrows in place of moves."""
    arrow_start: int | None = None
    """The square picked for an arrow that has no end yet."""

    @classmethod
    def from_json(cls, value: Json) -> State:
        """Read what `dataclasses.asdict` wrote."""
        review = value["review"] and Review(**{**value["review"], "report": Report(**value["review"]["report"])})
        return cls(**{**value, "review": review})

    @property
    def open_review(self) -> Review | None:
        """The review, if it is shown."""
        return self.review if self.review and self.review.is_open else None
