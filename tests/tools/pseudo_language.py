"""A made-up language for tests, which has Polish's tag and its three plural forms.

Each message is its English between ⟦ and ⟧, and a plural form ends in its number: "⟦5 moves⟧2".
"""

from babel.messages import Catalog
from babel.messages.pofile import write_po

TAG = "pl"


def write(folder, template):
    catalogue = Catalog(TAG, fuzzy=False)
    for message in template:
        if message.pluralizable:
            one, other = message.id
            text = (f"⟦{one}⟧0", f"⟦{other}⟧1", f"⟦{other}⟧2")
        else:
            text = f"⟦{message.id}⟧"
        if message.id:
            catalogue.add(message.id, text, message.locations, context=message.context)
    path = folder / f"{TAG}.po"
    with path.open("wb") as file:
        write_po(file, catalogue, include_lineno=False)
    return path
