"""The help, as data for the page to draw. The build asks for it in each language, so that it opens without Python."""

from checkers_core.app.fields import Json
from checkers_core.app.help import checkers, program, rule_sets
from checkers_core.app.help.elements import Node
from checkers_core.language import tr
from checkers_core.rules.variants import VARIANTS


def contents() -> Json:
    """Give the help in the current language. Mirrors `Contents` in web/src/views/dialogs/help.jsx."""
    return {
        "howToPlay": checkers.how_to_play(),
        "topics": [
            _topic("rules", tr("Rules"), []),
            _topic("controls", tr("Controls"), program.controls()),
            _topic("levels", tr("Levels"), program.levels(), title=tr("How each level plays")),
            _topic("tips", tr("Tips"), checkers.tips()),
            _topic("questions", tr("Questions"), program.questions()),
            _topic("about", tr("About"), program.about()),
        ],
        "ruleSets": [{"id": each, "name": tr(each.label), "body": rule_sets.page(each)} for each in VARIANTS],
        "notes": program.notes(),
    }


def _topic(key: str, name: str, body: list[Node], title: str = "") -> Json:
    return {"id": f"help-{key}", "name": name, "title": title or name, "body": body}
