"""What the monkey does, and how often. Each antic is one step."""

import contextlib
from collections.abc import Callable

from playwright.sync_api import Error as BrowserError

from checkers_core import Move, Side, choose_move
from checkers_core.app.saved_game import FRIEND, SavedGame
from checkers_core.notation.link import SentGame, format_code
from tools.monkey.judge import BrokenPromiseError
from tools.monkey.monkey import PHONE, Monkey
from tools.monkey.sight import Sight

Antic = Callable[[Monkey], object]

OPPONENTS = {"easy": 8, "timex": 4, "medium": 3, "hard": 1, "expert": 1, "master": 1, "human": 3, "friend": 2}
SIZES = [PHONE, PHONE[::-1], (390, 660), (640, 360), (900, 560)]
KEYS = [
    *("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "PageUp", "PageDown"),
    *("Enter", " ", "Escape", "Tab", "Shift+Tab", "f", "m", "p", "l", "t"),
]
PATIENCE_MS = 90_000
HAS_SETTLED = """() => document.querySelector(`#game:is(:not([data-phase=computer]), [data-engine=failed], [data-room]),
  #send-link:not([hidden])`)"""


def a_move(monkey: Monkey) -> Move:
    """Mostly a fair one, or the monkey would never win."""
    sight = monkey.sight
    if sight.saved and not sight.room and monkey.chance.random() < 0.9:
        return choose_move(sight.saved.game, "medium", monkey.chance.getrandbits(30))
    return monkey.chance.choice(sight.legal_moves)


def a_path(monkey: Monkey) -> list[int]:
    """The squares still to pick. A piece in hand has its move finished."""
    sight = monkey.sight
    held = next((square for square, cell in sight.cells.items() if cell.is_picked), None)
    rests = [move.path[move.path.index(held) + 1 :] for move in sight.legal_moves if held in move.path[:-1]]
    return [*(monkey.chance.choice(rests) if rests else a_move(monkey).path)]


def tap_a_move(monkey: Monkey) -> None:
    for square in a_path(monkey):
        monkey.tap(*monkey.sight.cells[square].centre)


def begin_a_move(monkey: Monkey) -> None:
    for square in a_path(monkey)[:-1]:
        monkey.tap(*monkey.sight.cells[square].centre)


def drag_a_move(monkey: Monkey) -> None:
    monkey.drag([*a_move(monkey).path])


def key_a_move(monkey: Monkey) -> None:
    cursor = monkey.sight.cursor
    if cursor < 0:
        monkey.key("Escape", "ArrowUp")
        return
    for square in a_path(monkey):
        place = monkey.sight.cells[square].place
        right, down = place % 8 - cursor % 8, place // 8 - cursor // 8
        monkey.key(*["ArrowRight"] * right, *["ArrowLeft"] * -right, *["ArrowDown"] * down, *["ArrowUp"] * -down)
        monkey.key("Enter")
        cursor = place


def type_a_move(monkey: Monkey) -> None:
    monkey.is_real = True
    monkey.key("Escape", "t", "ControlOrMeta+a")
    monkey.page.keyboard.insert_text(str(a_move(monkey)) if monkey.chance.random() < 0.8 else "9-99")
    monkey.key("Enter", "Escape")


def tap_anywhere(monkey: Monkey) -> None:
    x, y = monkey.chance.choice([*monkey.sight.cells.values()]).centre
    monkey.tap(x + monkey.chance.uniform(-25, 25), y)


def drag_anywhere(monkey: Monkey) -> None:
    monkey.drag(monkey.chance.sample([*monkey.sight.cells], 2))


def new_game(monkey: Monkey) -> None:
    (opponent,) = monkey.chance.choices([*OPPONENTS], [*OPPONENTS.values()])
    monkey.press("#new-game", f"label:has([value={opponent}])", "#sides label")
    if monkey.chance.random() < 0.25 or (monkey.sight.saved and monkey.sight.saved.ballot):
        monkey.press("#ballot")
    monkey.press("#house-rule:not(:checked)" if monkey.chance.random() < 0.1 else "#house-rule:checked", "#start-game")


def pressing(*selectors: str) -> Antic:
    return lambda monkey: monkey.press(*selectors)


def by_button_or_key(selector: str, key: str) -> Antic:
    return lambda monkey: monkey.press(selector) if monkey.chance.random() < 0.5 else monkey.key(key)


def open_friends_link(monkey: Monkey) -> None:
    sitting = monkey.sight.sitting
    saved = SavedGame.from_json(sitting["game"])
    if sitting["pending"]:
        saved.advance(sitting["pending"])
    saved.advance(monkey.chance.choice(saved.game.legal_moves))
    sent = SentGame(saved.id.rpartition("-")[0], saved.game, saved.human_side(Side.RED).other)
    monkey.page.evaluate("(code) => { location.hash = `g=${code}` }", format_code(sent))


def leave_the_coach(monkey: Monkey) -> None:
    if monkey.sight.is_aside and monkey.chance.random() < 0.3:
        monkey.page.evaluate("history.back()")
    else:
        monkey.press("#room-back")


def kill_the_worker(monkey: Monkey) -> None:
    with contextlib.suppress(BrowserError, IndexError):  # It may be dead already.
        monkey.page.workers[-1].evaluate("() => { setTimeout(() => { throw new Error('killed'); }); }")


def wait(monkey: Monkey) -> None:
    try:
        monkey.page.wait_for_function(HAS_SETTLED, polling=10, timeout=PATIENCE_MS)
    except BrowserError as error:
        raise BrokenPromiseError("the turn never comes") from error


INTERRUPTIONS: dict[str, tuple[float, Antic]] = {
    "reload": (0.15, lambda monkey: monkey.page.reload()),
    "dead worker": (0.15, kill_the_worker),
    "resize": (0.6, lambda monkey: monkey.resize(*monkey.chance.choice(SIZES))),
}
MOVES: dict[str, tuple[float, Antic]] = {
    "tapped move": (55, tap_a_move),
    "dragged move": (10, drag_a_move),
    "move by keys": (4, key_a_move),
    "typed move": (1, type_a_move),
    "half a move": (7, begin_a_move),
}
FIDGETS: dict[str, tuple[float, Antic]] = {
    "stray tap": (7, tap_anywhere),
    "stray drag": (2, drag_anywhere),
    "stray key": (7, lambda monkey: monkey.key(monkey.chance.choice(KEYS))),
}
HELP: dict[str, tuple[float, Antic]] = {
    "undo": (3, by_button_or_key("#undo", "u")),
    "redo": (2.5, by_button_or_key("#redo", "r")),
    "hint": (1.5, by_button_or_key("#hint", "h")),
}
COMMANDS: dict[str, tuple[float, Antic]] = {
    "new game": (0.15, new_game),
    "resignation": (0.2, pressing("#open-menu", "[data-close=resign]")),
    "draw offer": (0.15, pressing("#open-menu", "[data-close=offerDraw]")),
    "to the coach": (0.5, pressing("#open-menu", "#coach-menu button")),
    "other sheet": (0.3, pressing("#open-menu", ":is([data-close=settings], [data-close=records], [data-close=link])")),
    "any button": (0.5, pressing("")),
}


def choices(sight: Sight) -> dict[str, tuple[float, Antic]]:
    """Give the antics that make sense here, each with its weight. The weights add up to about 100."""
    if sight.sheet == "confirm-dialog":
        return INTERRUPTIONS | {"answer": (100, pressing("#confirm-yes, .actions button"))}
    if sight.sheet:
        return INTERRUPTIONS | {"any button": (70, pressing("")), "escape": (30, lambda monkey: monkey.key("Escape"))}
    if sight.engine == "failed":
        return INTERRUPTIONS | FIDGETS | {"retry": (80, pressing("#retry"))}
    antics = INTERRUPTIONS | (FIDGETS if sight.has_board else {}) | (MOVES if sight.legal_moves else {})
    if sight.room:
        return antics | {"coach's button": (70, pressing("")), "from the coach": (12, leave_the_coach)}
    antics |= COMMANDS | {"claim or go home": (1, lambda monkey: monkey.press(".bulletin button"))}
    # Only games without help enter the tally, so half of all games have none until they are over.
    if sight.phase == "over" or (sight.saved and sight.saved.seed % 2):
        antics |= HELP
    if sight.phase == "over":
        return antics | {"new game": (40, new_game), "end card": (30, pressing("#end-card button"))}
    if sight.phase == "human":
        return antics
    if sight.saved and sight.saved.player_to_move == FRIEND and not sight.saved.game.outcome:
        return antics | {"friend's link": (70, open_friends_link)}
    return antics | {"wait": (4 if sight.engine == "ready" else 0.3, wait), "tap out of turn": (60, tap_anywhere)}
