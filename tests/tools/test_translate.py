import json
import shutil

import pytest

from tools import translate
from tools.build import ROOT, BuildError


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_one_folder_translates_the_page_and_python_and_the_rest_stays_english(tmp_path):
    language = tmp_path / "fr"
    translate.start(language)
    french = {
        "page/game.json": json.dumps({"language": "fr", "tools": {"undo": "Annuler"}}),
        "python/__init__.py": 'SIDES = {"red": "Rouge", "white": "Blanc"}',
    }
    assert translate.build_in(write(language, french), ["--out", tmp_path]) == 0
    page = (tmp_path / "site" / "index.html").read_text(encoding="utf-8")
    assert [text for text in ('<html lang="fr">', ">Annuler<", ">Redo<", "Rouge has") if text not in page] == []


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"page/game.json": '{"tools": {"udno": "Annuler"}}'}, "tools.udno does not match"),
        ({"page/game.json": '{"tools": "Outils"}'}, "tools does not match"),
        ({"page/game.json": '{\n"title": '}, "game.json: .* line 2"),
        ({"page/mots.json": "{}"}, "mots.json translates no file"),
        ({"mots.txt": ""}, "has no words"),
    ],
)
def test_a_mistake_in_a_translation_is_named(tmp_path, files, message):
    shutil.copytree(ROOT / "web" / "words", tmp_path / "web" / "words")
    with pytest.raises(BuildError, match=message):
        translate.lay_over(tmp_path, write(tmp_path / "fr", files))
