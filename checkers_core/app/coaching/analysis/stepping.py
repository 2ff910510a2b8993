"""Going from one step of the study to another. Where there is nowhere to go, a screen reader is told."""

from checkers_core.app import narration
from checkers_core.app.coaching.analysis.session import Session
from checkers_core.app.fields import field
from checkers_core.app.view import animation_of
from checkers_core.coach.arrows import arrows_of
from checkers_core.coach.review.notes import readable
from checkers_core.coach.study import Node
from checkers_core.engine.thinking import Thinking
from checkers_core.language import square, tr
from checkers_core.phrases import sentences


def go_to(session: Session, node: Node, *, acts_out: bool = True) -> Thinking[None]:
    """Go to a step. A move from the position on the board is acted out, and any other is only announced."""
    game = yield from session.tree.game_at(node)
    if node.parent is None:
        session.say(tr("This is the start."))
    elif acts_out and node.parent is session.shown:
        before = yield from session.tree.game_at(node.parent)
        session.answer["moves"] = [animation_of(before, game.moves[-1])]
    else:
        session.say(narration.announcement(game.moves[-1], game.position.turn.other))
    arrive(session, node)


def arrive(session: Session, node: Node) -> None:
    """Make a step the current one, and read out its comments and arrows."""
    state = session.state
    if state.review and node is not session.node:
        state.review.leads = False
    session.node, state.arrow_start = node, None
    # An open review has the status line, which is read out too.
    if state.open_review:
        return
    notes, variant = session.tree.notes_at(node), session.tree.variant
    if comments := readable(sentences(node.step.get("before", ""), notes.get("comment", "")), variant):
        session.say(comments)
    for start, end in arrows_of(notes, variant):
        session.say(tr("An arrow points from {start} to {end}.", start=square(start), end=square(end)))


def go(session: Session) -> Thinking[None]:
    """Go to the step at the event's `place`."""
    yield from go_to(session, session.tree.at_place(field(session.event, "place", int)))


def first(session: Session) -> Thinking[None]:
    """Go to the start."""
    yield from go_to(session, session.tree.start)


def previous(session: Session) -> Thinking[None]:
    """Go one move back."""
    yield from go_to(session, session.node.parent or session.node)


def forward(session: Session) -> Thinking[None]:
    """Go one move on."""
    if children := session.tree.children(session.node):
        yield from go_to(session, children[0])
    else:
        session.say(tr("This line has no more moves."))


def last(session: Session) -> Thinking[None]:
    """Go to the end of the current line."""
    if session.tree.children(session.node):
        yield from go_to(session, session.tree.end_of_line(session.node))
    else:
        session.say(tr("This line has no more moves."))


def aside(session: Session) -> Thinking[None]:
    """Go to another move that was tried in place of this one: the next with a `by` of 1, the previous with -1."""
    node = session.node
    tried = session.tree.children(node.parent) if node.parent else []
    if len(tried) > 1:
        yield from go_to(session, tried[(tried.index(node) + field(session.event, "by", int)) % len(tried)])
    else:
        session.say(tr("No other move was tried here."))
