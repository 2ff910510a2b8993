"""What a GUI can set with `set-param`."""

from dataclasses import asdict, dataclass, replace

from checkers_core.cli.hub.notation import HUB_VARIANTS
from checkers_core.cli.hub.syntax import write_line
from checkers_core.engine.levels import LEVELS
from checkers_core.errors import CheckersError
from checkers_core.phrases import either, quoted

_CHOICES = {
    "variant": [*HUB_VARIANTS],
    "level": [*LEVELS],
    "book": ["true", "false"],
    "numbering": ["auto", "standard", "pydraughts"],
}


@dataclass(frozen=True)
class Parameters:
    """Each is kept as the protocol's text."""

    variant: str = "normal"
    level: str = "master"
    book: str = "true"
    numbering: str = "auto"

    def declarations(self) -> list[str]:
        """Write the `param` lines that answer `hub`."""
        return [
            write_line("param", name=name, value=value, type="bool")
            if name == "book"
            else write_line("param", name=name, value=value, type="enum", values=" ".join(_CHOICES[name]))
            for name, value in asdict(self).items()
        ]

    def changed(self, name: str, value: str) -> "Parameters":
        """Give a copy with one parameter set."""
        if name not in _CHOICES:
            raise CheckersError(f"There is no parameter {quoted(name)}. Set {either(_CHOICES)}.")
        if value.lower() not in _CHOICES[name]:
            raise CheckersError(f"{name} cannot be {quoted(value)}. Choose {either(_CHOICES[name])}.")
        return replace(self, **{name: value.lower()})
