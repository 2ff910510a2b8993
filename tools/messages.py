"""Write locales/messages.pot from the sources, and bring every language's .po file up to date with it."""

import argparse
import sys
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from tools.build import BuildError, extraction, languages, node

TEMPLATE = "messages.pot"
# Babel's own header holds the date, which would change the template at every run.
HEADER = b"""# The English messages of Checkers, written by `python -m tools.messages`.
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"

"""


def template_text(template: Catalog) -> bytes:
    return HEADER + _written(template, omit_header=True)


def update(path: Path, template: Catalog) -> None:
    """Start a language's file, or merge the template into it. A message that has changed a little is marked fuzzy."""
    if path.exists():
        catalogue = read_po(BytesIO(path.read_bytes()), abort_invalid=True)
    else:
        locale = Locale.parse(path.stem.replace("-", "_"))
        catalogue = Catalog(
            locale, project="Checkers", header_comment=f"# Checkers in {locale.english_name}.", fuzzy=False
        )
    catalogue.update(template, update_creation_date=False)
    path.write_bytes(_written(catalogue))


def _written(catalogue: Catalog, *, omit_header: bool = False) -> bytes:
    file = BytesIO()
    write_po(file, catalogue, width=120, omit_header=omit_header, include_lineno=False)
    return file.getvalue().rstrip() + b"\n"


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("new", nargs="*", metavar="LANGUAGE", help="also start this language, such as fr or pt-BR")
    new = [languages.FOLDER / f"{tag}.po" for tag in parser.parse_args(arguments).new]
    try:
        node.install_packages()
        template = extraction.template()
    except BuildError as error:
        sys.exit(str(error))
    (languages.FOLDER / TEMPLATE).write_bytes(template_text(template))
    print(f"Wrote {TEMPLATE}, with {len(template)} messages")
    for path in sorted({*languages.FOLDER.glob("*.po"), *new}):
        try:
            update(path, template)
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            sys.exit(f"{path.name}: {error}")
        print(f"Wrote {path.name}")


if __name__ == "__main__":
    main()
