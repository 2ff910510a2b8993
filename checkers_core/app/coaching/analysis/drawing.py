"""Drawing arrows on the position that is on the board."""

from checkers_core.app.coaching.analysis import reviewing
from checkers_core.app.coaching.analysis.session import Session
from checkers_core.app.fields import field, nullable_field
from checkers_core.coach.arrows import clear_arrows, toggle_arrow
from checkers_core.language import square, tr


def toggle(session: Session) -> None:
    """Have the board draw arrows, or take moves again."""
    state = session.state
    state.is_drawing, state.arrow_start = not state.is_drawing, None
    if state.is_drawing:
        _leave_review(session)


def pick(session: Session) -> None:
    """Take a `square` as one end of an arrow. With `from`, the event is a drag and gives both."""
    state, end = session.state, field(session.event, "square", int)
    start = nullable_field(session.event, "from", int) or state.arrow_start
    state.arrow_start = None if start else end
    if not start or start == end:
        return
    _leave_review(session)
    tree = session.tree_to_change()
    state.edited = True
    ends = {"start": square(start), "end": square(end)}
    if toggle_arrow(tree.notes_at(session.node), (start, end), tree.variant):
        session.say(tr("Drew an arrow from {start} to {end}.", **ends))
    else:
        session.say(tr("Removed the arrow from {start} to {end}.", **ends))


def clear(session: Session) -> None:
    """Remove the position's arrows."""
    clear_arrows(session.tree_to_change().notes_at(session.node))
    session.state.edited, session.state.arrow_start = True, None
    session.say(tr("The arrows are removed."))


def instruction(session: Session) -> str:
    """Say what to pick next."""
    if start := session.state.arrow_start:
        return tr("An arrow from {start}: pick where it ends.", start=square(start))
    return tr("Pick two squares to draw or remove an arrow.")


def _leave_review(session: Session) -> None:
    """Keep the position on the board, where the review's own arrow would hide the player's."""
    if session.advice or session.state.is_drawing:
        session.node = session.shown
        reviewing.close(session)
