import json

import pytest

from tools.build import BuildError, page


def render(folder, template, **files):
    (folder / "words").mkdir()
    (folder / "words" / "game.json").write_text(json.dumps({"help": {"title": '<Red> & "{{White}}"'}}))
    for name, text in {"index.html": page.HEAD_MARKER + template + page.FOOT_MARKER, **files}.items():
        (folder / name).write_text(text)
    return page.render(["HEAD "], [], folder).decode()


def test_includes_nest_and_words_are_escaped_once(tmp_path):
    text = render(tmp_path, "{{> outer}}", outer="<p>{{> inner }}</p>\n", inner="{{ help.title }}\n")
    assert text == "HEAD <p>&lt;Red&gt; &amp; &quot;{{White}}&quot;</p>"


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("{{help.tilte}}", "index.html uses help.tilte"),
        ("{{help}}", "index.html uses help,"),
        ("{{help.title.more}}", "index.html uses help.title.more"),
        ("{{> absent}}", "includes absent, which does not exist"),
        ("{{> index.html}}", "includes itself"),
        (page.HEAD_MARKER, "exactly once"),
    ],
)
def test_a_mistake_in_a_template_is_named(tmp_path, template, message):
    with pytest.raises(BuildError, match=message):
        render(tmp_path, template)


def test_build_info_cannot_close_its_element():
    info = {"publicUrl": "https://example.org/</script><!--"}
    head = page.build_info(info)
    assert json.loads(head.split('id="build-info">')[1].split("</script>")[0]) == info


@pytest.mark.parametrize("code", [b"say('</SCRIPT>')", b"say('<!--')"])
def test_inline_code_cannot_close_its_element(code):
    with pytest.raises(BuildError, match="end its element early"):
        page.inline("script", code)
