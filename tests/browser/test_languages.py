"""A language that is nothing but its file in locales/, in all three editions."""

import re
import zipfile

import pytest
from playwright.sync_api import expect

from build import build
from tests.tools import pseudo_language
from tools.build import extraction, languages
from tools.preview import served

TITLE = "Checkers: play draughts against the computer or a friend"
CACHED_CATALOGUES = """async () => {
  const cache = await caches.open((await caches.keys()).find((name) => name.startsWith("checkers:")));
  return (await cache.keys()).map(({ url }) => url).filter((url) => url.includes("/language-"));
}"""


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """Built with the pseudo-language, and with a Brazilian Portuguese that translates nothing."""
    locales, out = tmp_path_factory.mktemp("locales"), tmp_path_factory.mktemp("editions")
    pseudo_language.write(locales, extraction.template())
    (locales / "pt_BR.po").touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(languages, "FOLDER", locales)
        build(out)
    with zipfile.ZipFile(out / "checkers-portal.zip") as archive:
        archive.extractall(out / "portal")
    return out


def expect_language(page, tag, hint_button):
    expect(page.locator("#hint")).to_have_accessible_name(hint_button)
    expect(page.locator("html")).to_have_attribute("lang", tag)


def expect_help(page, words):
    page.click("#open-menu")
    page.click("#open-help")
    expect(page.locator("#help-controls")).to_contain_text(words)


def test_the_page_and_python_speak_the_browsers_language_also_offline(new_page, editions):
    with served(editions / "site") as url:
        page = new_page(base_url=url, locale="pl-PL", service_workers="allow", allow_errors=["sw.js"])
        page.goto("./")
        expect_language(page, "pl", "⟦Hint⟧")
        expect(page).to_have_title(f"⟦{TITLE}⟧")
        expect(page.locator("#game")).to_contain_text("⟦Dozy⟧")
        page.get_by_role("button", name="⟦More⟧").click()
        page.get_by_role("button", name="⟦Settings⟧").click()
        expect(page.locator("#settings-dialog")).to_contain_text("⟦Walnut⟧")
        page.keyboard.press("Escape")
        expect_help(page, "⟦Undo takes your move back")
        expect(page.locator("#offline-help")).to_contain_text("⟦This game is ready to play offline.")
        held = page.evaluate(CACHED_CATALOGUES)
        assert [name.split("/")[-1].split(".")[0] for name in held] == ["language-pl"] * 3
        assert page.request.get("manifest.webmanifest").json()["name_localized"]["pl"] == "⟦Checkers⟧"

    page.goto("./?fen=B:W18:B18")
    expect(page.locator("#status")).to_contain_text("⟦Square 18 holds two pieces.⟧")
    expect_help(page, "⟦Undo takes your move back")


def test_every_edition_picks_its_language_and_english_needs_no_download(new_page, editions):
    with served(editions) as url:
        page = new_page(base_url=url, locale="pl", allow_errors=["net::ERR_FAILED"])
        page.route("**/assets/python.*", lambda route: route.abort())  # None of this needs Python.
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))

        page.goto("site/?lang=en-GB")
        expect_language(page, "en", "Hint")
        page.goto("checkers.html")
        expect_language(page, "pl", "⟦Hint⟧")
        expect_help(page, "⟦Undo takes your move back")
        assert not any("/language-" in address for address in fetched)

        page.goto("portal/?lang=PT")
        expect_language(page, "pt-BR", "Hint")
        page.goto("portal/?lang=constructor")
        expect_language(page, "pl", "⟦Hint⟧")
        expect_help(page, "⟦Undo takes your move back")

        page.route("**/assets/language-pl.*.help.*", lambda route: route.abort())
        page.goto("site/")
        expect_help(page, re.compile("^ControlsTap or click"))

        page.route("**/assets/language-*", lambda route: route.abort())
        page.goto("site/")
        expect_language(page, "en", "Hint")
        expect(page).to_have_title(TITLE)
