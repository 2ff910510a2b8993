"""The one list of supported browsers, and the build's check of the CSS against it."""

import re

import pytest

from tools.build import ROOT, BuildError, browsers, bundle, cache

TOO_NEW = {
    "selectors.has": "a:has(b){color:red}",
    "types.round": "a{--side:round(down,100%,8px)}",
    "types.color.light-dark": "a{color:light-dark(red,blue)}",
    "types.color.rgb.relative_syntax": "a{color:rgb(from red r g b)}",
    "types.length.lh": "a{height:2lh}",
    "properties.field-sizing": "a{field-sizing:var(--sizing)}",
    "properties.user-select": "a{user-select:var(--selection)}",
    "properties.align-content.safe": "a{place-content:safe center}",
    "properties.grid-template-rows.subgrid": "a{grid-template-rows:subgrid}",
    "at-rules.starting-style": "@starting-style{a{opacity:0}}",
    "at-rules.media.scripting": "@media (scripting:none){a{opacity:0}}",
}
OLD_ENOUGH = """
a:is(b, :focus-visible) { height: min(5dvh, 2cqw); color: color-mix(in srgb, red, blue); content: ":has(a) round(1)" }
@container (height < 200px) { a { -webkit-user-select: none; user-select: none; stroke-linecap: round } }
"""


@pytest.fixture(autouse=True)
def _empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "FOLDER", tmp_path / "cache")


def test_each_kind_of_feature_is_caught_and_nothing_else():
    css = OLD_ENOUGH + "".join(TOO_NEW.values())
    assert [feature for feature, _, _ in browsers.unsupported_css(css.encode())] == [*TOO_NEW]


def test_the_build_refuses_a_stylesheet_and_names_all_but_the_enhancements(tmp_path):
    sheet = tmp_path / "new.css"
    sheet.write_text("a:has(b) { height: round(down, 100%, 8px); text-wrap: balance }")
    with pytest.raises(BuildError) as refusal:
        bundle.stylesheet(str(sheet))
    assert str(refusal.value).splitlines()[1:-1] == [
        "  selectors.has, in `a:has(b)`, is not in firefox 113",
        "  types.round, in `height:round(down,100%,8px)`, is not in chrome 112, firefox 113",
    ]


@pytest.mark.parametrize("file", ["web/index.html", "web/src/state/messages.js", "docs/hosting.md"])
def test_the_versions_that_people_are_told_are_those_on_the_list(file):
    [told] = re.findall(r"The game needs (.*?), or later", (ROOT / file).read_text(encoding="utf-8"))
    assert dict(re.findall(r"(\w+) ([\d.]+)", told.lower())) == browsers.OLDEST
