"""How long each variant is trained, and from what."""

from typing import NamedTuple


class Generation(NamedTuple):
    """Plays new positions with the weights so far, and then fits the weights to the positions so far."""

    positions: int
    nodes: int
    hindsight: float
    """How much of a value comes from the rest of the game. At first the search knows nothing, so it is all."""
    lessons: int
    rate: float


class Schedule(NamedTuple):
    generations: tuple[Generation, ...]
    starts_from: str | None = None
    """The variant whose shipped weights it starts from. Without one they are random."""


_FIRST_STEPS = (
    *[Generation(50_000, 40, 1.0, 800_000, 4e-4)] * 14,
    *[Generation(200_000, 100, 0.95, 2_500_000, 3e-4)] * 14,
)
_QUICK = Generation(600_000, 200, 0.9, 7_000_000, 2.5e-4)
_DEEP = Generation(1_000_000, 500, 0.85, 12_000_000, 2e-4)
_ADAPTING = Generation(250_000, 120, 0.92, 1_500_000, 2e-4)

SCHEDULES = {
    "english": Schedule((_DEEP,) * 8, starts_from="english"),
    "international": Schedule((*_FIRST_STEPS, *[_QUICK] * 16)),
    "russian": Schedule((*_FIRST_STEPS, *[_QUICK] * 14)),
    "brazilian": Schedule((*[_ADAPTING] * 4, *[_QUICK] * 3), starts_from="russian"),
    "pool": Schedule((*[_ADAPTING] * 4, *[_QUICK] * 3), starts_from="russian"),
    "italian": Schedule((*[_ADAPTING] * 6, *[_QUICK] * 4), starts_from="english"),
    "spanish": Schedule((*[_ADAPTING] * 10, *[_QUICK] * 6), starts_from="italian"),
}
FROM_SCRATCH = Schedule((*_FIRST_STEPS, *[_QUICK] * 20, *[_DEEP] * 42))
"""For any variant. It has about as many positions as the English weights have learnt from in all."""
