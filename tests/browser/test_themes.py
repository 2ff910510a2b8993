"""The themes, and the ways of the Timex classic."""

from playwright.sync_api import expect

from tests.browser import canvas
from tests.browser.player import Player
from tests.browser.senses import HEAR_NOTES
from tests.browser.stage import hold_python, saved_game, without_python
from tools.build import themes

THEMES = themes.names()
TEXT_ON_GROUND = [
    *((text, ground) for text in ("ink", "quiet", "accent") for ground in ("page", "surface")),
    ("on-primary", "primary"),
    ("on-warning", "warning"),
]
COLOURS = """(names) => Object.fromEntries(names.map((name) => {
  const probe = document.body.appendChild(document.createElement("i"));
  probe.style.color = `var(--${name})`;
  const colour = getComputedStyle(probe).color.match(/\\d+/g).map(Number);
  probe.remove();
  return [name, colour];
}))"""
BROWSER_HAS_THE_PAGES_COLOUR = """() => [...document.querySelectorAll("[name=theme-color]")].every(
  ({ content }) => content === getComputedStyle(document.documentElement).getPropertyValue("--page-edge").trim())"""
HAS_POINTER = "(plate) => getComputedStyle(plate, '::before').content !== 'none'"


def contrast(*colours):
    def luminance(colour):
        red, green, blue = (v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def test_every_theme_is_its_own_and_readable_in_light_and_dark(new_page):
    player = without_python(new_page(reduced_motion="reduce"))
    player.from_menu("Settings")
    names = [name for pair in TEXT_ON_GROUND for name in pair]
    boards = set()
    for theme in THEMES:
        player.find(f"[name=theme][value={theme}]").check()
        boards.add(player.find("#canvas").evaluate("(canvas) => canvas.toDataURL()"))
        for scheme in ("dark", "light"):
            player.page.emulate_media(color_scheme=scheme)
            player.page.wait_for_function(BROWSER_HAS_THE_PAGES_COLOUR)
            colours = player.page.evaluate(COLOURS, names)
            for text, ground in TEXT_ON_GROUND:
                least = 7 if theme == "contrast" else 4.5
                assert contrast(colours[text], colours[ground]) >= least, (theme, scheme, text, ground)
    assert len(boards) == len(THEMES)


def test_high_contrast_follows_the_system_until_the_player_chooses(new_page):
    player = without_python(new_page(contrast="more", reduced_motion="reduce"))
    root = player.find("html")
    expect(root).to_have_attribute("data-theme", "contrast")
    player.page.emulate_media(contrast="no-preference")
    expect(root).to_have_attribute("data-theme", "walnut")
    player.page.emulate_media(forced_colors="active")
    expect(root).to_have_attribute("data-theme", "contrast")
    assert [player.find(plate).evaluate(HAS_POINTER) for plate in ("#plate-near", "#plate-far")] == [True, False]

    player.from_menu("Settings")
    player.find("[name=theme][value=sea]").check()
    player.reload()
    expect(root).to_have_attribute("data-theme", "sea")


def test_timex_beeps_asks_who_goes_first_and_takes_from_and_to(new_page):
    page = new_page(reduced_motion="reduce")
    page.add_init_script(HEAR_NOTES)
    player = Player(page).open(theme="timex", level="timex")
    expect(page.get_by_role("dialog", name="THIS IS CHECKERS")).to_contain_text("Do you want to go first?")
    player.button("No").click()
    page.wait_for_function("() => pitches.length >= 2")
    assert page.evaluate("pitches.slice(0, 2)") == [523, 784]
    assert player.wait_for_turn().saved()["game"]["players"] == {"red": "timex", "white": "human"}
    expect(player.find("#last-to")).to_contain_text("4")

    prompt = player.find("#typing-prompt")
    page.keyboard.type("Z9\n")
    expect(player.find(".status-box")).to_have_attribute("data-tone", "warning")
    expect(prompt).to_have_text("From")
    page.keyboard.type("A6\n")
    expect(prompt).to_have_text("To")
    page.keyboard.type("B5\n")
    expect(prompt).to_have_text("From")
    assert player.wait_for_turn().saved()["game"]["moves"][1] == "21-17"


def test_timex_from_the_settings_keeps_the_game_and_scores_captures(new_page, site_url):
    page = new_page(storage_state=saved_game(site_url, moves=["11-15", "22-18", "15x22", "25x18"]))
    player = without_python(page)
    fen = player.fen
    expect(player.find(".count")).to_have_text(["11", "11"])
    player.from_menu("Settings")
    player.find("[name=theme][value=timex]").check()
    expect(player.find("#title-screen")).to_be_hidden()
    player.press("Escape")
    expect(player.find("#title-screen").get_by_role("button")).to_have_text(["Play"])
    player.press("Enter")

    assert player.fen == fen
    expect(player.find(".count")).to_have_text(["1", "1"])
    expect(player.find(".score .spoken")).to_have_text(["1 captured"] * 2)
    expect(player.find("#last-to")).to_have_text("Last to E4")
    player.play("12-16")
    expect(player.find("#last-to")).to_have_text("Last to B5")

    player.from_menu("Settings")
    player.find("[name=labels][value=numbers]").check()
    expect(player.find("#last-to")).to_have_text("Last to 16")


def test_timex_draws_the_players_men_as_discs_on_either_side(new_page):
    page = new_page()
    hold_python(page)
    for side, own in (("red", range(1, 13)), ("white", range(21, 33))):
        player = Player(page).open(theme="timex")
        player.button("Yes" if side == "red" else "No").click()
        expect(player.find("#plate-near")).to_have_attribute("data-side", side)
        canvas.next_frame(player)
        middles = page.evaluate(canvas.SAMPLE, [canvas.MIDDLE])
        assert {square for square, [colour] in middles if any(colour)} == set(own)
