"""A study, which is a game with its comments and variations, and the edits that a player can make to it.

A study is plain JSON, as it is stored. Its moves stay text until they are shown, so a large one opens quickly.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NotRequired, Required, TypedDict

from checkers_core.engine.thinking import Thinking
from checkers_core.language import square
from checkers_core.rules.game import Game, replayed
from checkers_core.rules.move import Move
from checkers_core.rules.options import Rules
from checkers_core.rules.outcome import UNFINISHED
from checkers_core.rules.position import Position
from checkers_core.rules.variant import Variant
from checkers_core.rules.variants import ENGLISH, variant_named

# In plies. It is enough for the engine to see repetitions, and keeps a step quick however long the line is.
_HISTORY = 100


class Step(TypedDict, total=False):
    """A move, and all that is said about it."""

    move: Required[str]
    """In numbers, whatever the rule set's notation."""
    mark: str
    """Such as `?!` or `??`."""
    before: str
    """A comment that stands before the move."""
    comment: str
    glyphs: list[int]
    variations: list[list[Step]]
    """Lines that are played in place of this step."""
    result: str
    """The game's result, kept on its last move while that is not the end of the main line."""


class Study(TypedDict):
    """A main line, whose steps hold the variations."""

    tags: dict[str, str]
    variant: NotRequired[str]
    """Left out for English."""
    start: str
    mustCapture: bool
    result: str
    comment: NotRequired[str]
    isProblem: NotRequired[bool]
    """Set once moves are added to a study that had only a result. That belongs to the position, whatever is played."""
    playedResult: NotRequired[str]
    """In one of the player's own games, how it stood on the board. The player may have typed another `result`."""
    line: list[Step]


@dataclass(slots=True, eq=False)
class Node:
    """Where a step stands in its study. It is the same object for as long as the step is there."""

    step: Step
    line: list[Step]
    index: int = -1
    """In its line."""
    parent: Node | None = None
    """The step played just before it. Only the start has none."""
    replaced: Node | None = None
    """The step of which its line is a variation; None on the main line."""
    ply: int = 0
    place: int = 0
    """Its number in the order of reading."""
    depth: int = 0
    """How many variations it is inside."""


def variant_field(variant: Variant) -> dict[str, str]:
    """Name a rule set in a study or an address. English goes unnamed, since a stored study's id is a hash of it."""
    return {} if variant is ENGLISH else {"variant": variant.name}


def variant_of(study: Study) -> Variant:
    """Read a study's rule set."""
    return variant_named(study.get("variant", ENGLISH))


def start_of(study: Study) -> Position:
    """Read the position that a study starts from."""
    return Position.from_fen(study["start"], variant_of(study))


def rules_of(study: Study) -> Rules:
    """Read a study's rules. It has no automatic draw, since a game from a file may go on past one."""
    return Rules(draw_plies=None, must_capture=study["mustCapture"])


class Tree:
    """Finds the way about a study, and changes it in place."""

    def __init__(self, study: Study) -> None:
        """List the steps. No move is checked yet."""
        self.study = study
        self.variant, self.rules = variant_of(study), rules_of(study)
        self.start = Node({"move": ""}, study["line"])
        self.nodes = [self.start]
        """In the order of reading, so that a node's `place` is its index."""
        self._by_step: dict[int, Node] = {}
        # No edit changes the moves that lead to a step, so these never go stale.
        self._positions = {self.start: start_of(study)}
        self._moves: dict[Node, Move] = {}
        self._index()

    @property
    def main_line(self) -> list[str]:
        """The moves of the game itself."""
        return [step["move"] for step in self.study["line"]]

    @property
    def first_position(self) -> Position:
        """The position that the study starts from."""
        return self._positions[self.start]

    def at_place(self, place: int) -> Node:
        """Give the node with this number, or the start if there is none."""
        return self.nodes[place] if 0 <= place < len(self.nodes) else self.start

    def at_ply(self, ply: int) -> Node:
        """Give the node after so many plies of the main line."""
        return self._node(self.study["line"][ply - 1]) if ply else self.start

    def end_of_line(self, node: Node) -> Node:
        """Give the last node of the line that this one is in."""
        return self._node(node.line[-1]) if node.line else node

    def children(self, node: Node) -> list[Node]:
        """List what may follow, with the next step of the node's own line first."""
        following = node.line[node.index + 1 : node.index + 2]
        return [self._node(each) for step in following for each in _with_alternatives(step)]

    def child(self, node: Node, move: str) -> Node | None:
        """Find the step for a move after this node, if the study has one."""
        return next((child for child in self.children(node) if child.step["move"] == move), None)

    def notes_at(self, node: Node) -> Step | Study:
        """Give what holds the comment on a node's position: its step, or at the start the study."""
        return node.step if node.parent else self.study

    def position_at(self, node: Node) -> Thinking[Position]:
        """Give the position after a node. An illegal move on the way is refused."""
        unplayed = []
        ancestor = node
        while ancestor.parent and ancestor not in self._positions:
            unplayed.append(ancestor)
            ancestor = ancestor.parent
        game = Game(self._positions[ancestor], self.rules)
        for each in reversed(unplayed):
            self._moves[each] = game.play(each.step["move"])
            self._positions[each] = game.position
            yield
        return self._positions[node]

    def move_at(self, node: Node) -> Thinking[tuple[Move, Position]]:
        """Give a step's move, and the position before it. An illegal move on the way is refused."""
        yield from self.position_at(node)
        return self._moves[node], self._positions[node.parent or self.start]

    def game_at(self, node: Node) -> Thinking[Game]:
        """Give a game that stands at this node, with its latest moves. An illegal move on the way is refused."""
        yield from self.position_at(node)
        latest: list[Move] = []
        while node.parent and len(latest) < _HISTORY:
            latest.append(self._moves[node])
            node = node.parent
        return replayed(self._positions[node], self.rules, reversed(latest))

    def play(self, node: Node, moves: Sequence[str]) -> Node:
        """Follow legal moves from a node, adding those that are new. Give the node of the last."""
        for played, move in enumerate(moves):
            known = self.child(node, move)
            if known is None:
                return self._add(node, moves[played:])
            node = known
        return node

    def promote(self, node: Node) -> None:
        """Make the node's variation change places with the line that it branches from."""
        if replaced := node.replaced:
            others = [line for line in replaced.step.pop("variations") if line is not node.line]
            self._replace_from(replaced, node.line, [replaced.line[replaced.index :], *others])

    def remove(self, node: Node) -> None:
        """Delete a step and all that follows it. Its first variation takes its place."""
        heir, *others = node.step.get("variations") or [[]]
        if node.replaced and node.index == 0 and not heir:
            holder = node.replaced.step
            holder["variations"] = [line for line in holder["variations"] if line is not node.line]
            if not holder["variations"]:
                del holder["variations"]
        self._replace_from(node, heir, others)

    def add_variation(self, node: Node, moves: Sequence[str]) -> Node:
        """Add a line in place of a step, and give its first node."""
        line: list[Step] = [{"move": move} for move in moves]
        node.step.setdefault("variations", []).append(line)
        self._index()
        return self._node(line[0])

    def set_main_line(self, moves: Sequence[str], result: str) -> None:
        """Make a game of one move or more the main line. All other steps stay, as variations."""
        self.study["result"] = UNFINISHED
        last = self.play(self.start, moves)
        while last.replaced:
            self.promote(last)
        line = self.study["line"]
        if beyond := line[len(moves) :]:
            del line[len(moves) :]
            last.step.setdefault("variations", []).append([{"move": moves[-1]}, *beyond])
        self.study["result"] = result
        self._index()

    def set_result(self, result: str) -> None:
        """Say how the main line ended."""
        self.study["result"] = result
        self.study["tags"].pop("Result", None)

    def _add(self, node: Node, moves: Sequence[str]) -> Node:
        if children := self.children(node):
            return self.end_of_line(self.add_variation(children[0], moves))
        if node.parent is None and self.study["result"] != UNFINISHED:
            self.study["isProblem"] = True
        if node.parent and self._ends_the_game(node):
            # A finished game keeps its end: what might have followed is a variation that repeats its last move.
            move = node.step["move"]
            repeats = (each for each in self.children(node.parent) if each is not node and each.step["move"] == move)
            return self.play(next(repeats, None) or self.add_variation(node, [move]), moves)
        node.line.extend({"move": move} for move in moves)
        self._index()
        return self.end_of_line(node)

    def _ends_the_game(self, last: Node) -> bool:
        """Tell whether the last step of a line is the one that led to the game's result."""
        if last.replaced:
            return "result" in last.step
        return self.study["result"] != UNFINISHED and not self.study.get("isProblem")

    def _replace_from(self, node: Node, steps: list[Step], variations: list[list[Step]]) -> None:
        """Replace the rest of a line, from this node on. The variations go on the first of the new steps."""
        line, study = node.line, self.study
        if variations:
            steps[0]["variations"] = [*variations, *steps[0].get("variations", [])]
        former_end = line[-1]
        line[node.index :] = steps
        if line is study["line"] and not study.get("isProblem"):
            # A result belongs to the moves that led to it, and comes back with them.
            if study["result"] != UNFINISHED:
                former_end["result"] = study["result"]
            study["result"] = line[-1].pop("result", UNFINISHED) if line else UNFINISHED
            study["tags"].pop("Result", None)
        self._index()

    def _node(self, step: Step) -> Node:
        return self._by_step[id(step)]

    def _index(self) -> None:
        """Work out where each step stands. It has to follow every change of shape."""
        known, self._by_step, self.nodes = self._by_step, {}, [self.start]

        def visit(line: list[Step], parent: Node, replaced: Node | None) -> None:
            for index, step in enumerate(line):
                node = self._by_step[id(step)] = known.get(id(step)) or Node(step, line)
                node.line, node.index, node.parent, node.replaced = line, index, parent, replaced
                node.ply, node.place = parent.ply + 1, len(self.nodes)
                node.depth = replaced.depth + 1 if replaced else 0
                self.nodes.append(node)
                for variation in step.get("variations", ()):
                    visit(variation, parent, node)
                parent = node

        visit(self.study["line"], self.start, None)


def with_squares(move: str, variant: Variant) -> str:
    """Write a move's text for a sentence, with squares that the page will name. It need not be legal."""
    return re.sub("[0-9]{1,2}", lambda number: square(int(number[0])), move.replace("x", variant.capture_sign))


def contains(line: list[Step], original: list[Step]) -> bool:
    """Tell whether a line still has every move of another, each in its place and with its notes. It may have more."""
    if len(line) < len(original):
        return False
    for step, given in zip(line, original, strict=False):
        if step["move"] != given["move"] or given.keys() - step.keys():
            return False
        for variation in given.get("variations", ()):
            if not any(contains(each, variation) for each in step.get("variations", ())):
                return False
    return True


def _with_alternatives(step: Step) -> Iterator[Step]:
    yield step
    for variation in step.get("variations", ()):
        yield from _with_alternatives(variation[0])
