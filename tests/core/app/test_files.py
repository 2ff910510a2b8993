"""Game files: listing, searching and opening."""

import pytest

from checkers_core import pdn
from checkers_core.app.coaching.files.game_file import GameFile
from checkers_core.app.coaching.files.opened import cache
from checkers_core.engine.thinking import finish
from checkers_core.notation.pdn import scanning
from checkers_core.rules.openings import NAMES
from checkers_core.rules.position import Position
from checkers_core.rules.variants import ENGLISH, VARIANTS
from tests.core.app.coaching import Visit
from tests.core.notation.pdn.games import games_of, random_game
from tests.games import game_after

GAME = '[Event "Round {0}"]\n[Black "{1}"]\n[White "Ann"]\n1. 11-15 22-18 {{A “note”}} 2. 15x22 1-0\n\n'
BAD_GAMES = '[Event "Slip"]\n11-15 9-14 *\n[Event "Abroad"]\n[GameType "29"]\nc3-d4 *\n'
ARCHIVE = BAD_GAMES + "".join(GAME.format(number, "Café" if number % 10 else "Club") for number in range(3, 201))
MATCHES = """
[Black "Marion Tinsley"] [White "Walter Hellman"] [Site "Lakeside"] [Date "1955.??.??"] 11-15 1-0
[Black "Hellman, W."] [White "Tinsley, M."] 9-14 1/2-1/2
[Black "Tinsley"] [White "O\u2019Grady"] [Event "Invitation"] 10-14 0-1
"""


class FilesVisit(Visit):
    """Stops where the analysis board would open, and keeps what that would be given."""

    opened = None

    def open(self, activity, options=None, **address):
        if activity == "files":
            return super().open(activity, options, **address)
        self.opened = {"activity": activity, **address, **(options or {})}
        return self

    def drop(self, content, name="club.pdn"):
        """Short games are legal in Pool too, so this takes the first choice if there is a question."""
        self.hand_over(content, name)
        return self.say(self.choices[0]) if self.choices else self

    def say(self, variant):
        return self.send({"type": "answer", "variant": variant})

    @property
    def rules(self):
        return self.list["variants"].removeprefix("Rules: ")

    @property
    def choices(self):
        question = self.screen.get("panel", {}).get("question")
        return [choice["variant"] for choice in question["choices"]] if question else []

    def hand_over(self, content, name="club.pdn"):
        self.file = (name, content if isinstance(content, bytes) else content.encode("cp1252"))
        return self.open("files", {"isNew": True})

    def search(self, query):
        return self.send({"type": "search", "query": query})

    def choose(self, index):
        return self.send({"type": "choose", "top": index, "active": index})

    @property
    def list(self):
        return self.panel["list"]

    @property
    def numbers(self):
        return [row["number"] for row in self.list["rows"]]

    @property
    def tools(self):
        return [tool["label"] for tool in self.screen.get("tools", [])]


@pytest.fixture
def restart_worker():
    return cache.clear


@pytest.fixture
def visit(restart_worker):
    restart_worker()
    return FilesVisit()


def test_with_no_file_the_player_is_invited_to_open_or_paste_one(visit):
    visit.open("files")
    assert (visit.list, visit.status, visit.tools, visit.screen["board"]) == (None, "", [], "none")
    assert visit.send({"type": "paste"}).answer == {"dialog": {"name": "paste"}}


@pytest.mark.parametrize("name", ["positions.txt", ""], ids=["file", "pasted"])
def test_fens_one_to_a_line_are_listed_and_opened(visit, name):
    visit.drop("B:Wf6:Bc3\nW:W21\N{EN DASH}23:B9\n".encode(), name)
    assert [row["details"] for row in visit.list["rows"]] == ["B:W22:B11", "W:W21,22,23:B9"]
    assert visit.choose(1).opened["study"]["start"] == "W:W21,22,23:B9"


def test_a_file_is_listed_in_steps_that_can_be_stopped(visit):
    visit.drop(ARCHIVE)
    assert (visit.status, visit.list["length"], visit.answer["focus"]) == ("Reading club.pdn…", 20, "files-list")
    assert 0.05 < visit.list["progress"]["value"] < 0.15

    visit.press("files-stop")
    assert (visit.status, visit.tools) == (
        "Stopped after 20 games.",
        ["Open file", "Paste text", "Explore", "Save", "Read on"],
    )
    assert "next" not in visit.screen
    assert visit.open("files").status == "Stopped after 20 games."

    assert visit.press("files-resume").status == "Reading club.pdn…"
    visit.settle()
    assert (visit.status, visit.tools) == ("200 games in club.pdn.", ["Open file", "Paste text", "Explore", "Save"])
    assert (visit.list["length"], visit.list["progress"], visit.list["isFiltered"]) == (200, None, False)
    assert "focus" not in visit.answer


def test_only_the_rows_near_those_in_sight_are_sent_with_the_active_one(visit):
    assert visit.drop(ARCHIVE).settle().numbers == [*range(1, 65)]
    assert visit.send({"type": "scroll", "top": 150, "active": 2}).numbers == [3, *range(127, 201)]


@pytest.mark.parametrize(
    ("game", "title", "details", "score", "outcome"),
    [
        ('[Black "José"] [White "B"] [Event "E"] [Site "S"] [Date "1841.??.??"] 11-15 22-18 15x22 1-0',
         "José \u2013 B", "E · S · 1841 · 2 moves · Single Corner",
         "1\u20130", "Red won"),
        ('[P1 "A"] [P2 "?"] [Date "????.??.??"] 11-15 0-1', "A \u2013 ?", "1 move · Old Faithful",
         "0\u20131", "White won"),
        ('[Black "Black"] [White "White"] [Event "No. 4"] [FEN "B:W18:B1"] 1-1',
         "No. 4", "Red to play and draw.", "½\u2013½", "Drawn"),
        ("11-15 22-18 *", "Game 1", "1 move · Single Corner", "", "No result"),
    ],
)  # fmt: skip
def test_a_row_names_the_players_or_else_the_event(visit, game, title, details, score, outcome):
    row = visit.drop(f'{game}\n[Event "Other"] 9-14 *').list["rows"][0]
    assert [row[name] for name in ("title", "details", "score", "outcome")] == [title, details, score, outcome]


@pytest.mark.parametrize(
    ("query", "numbers"),
    [
        ("TINSLEY", [1, 2, 3]),
        ("Tinsley v Hellman", [1, 2]),
        ("tinsley vs. hellman", [1, 2]),
        ("Tinsley-Hellman", [1, 2]),
        ("Tinsley \u2013 Hellman", [1, 2]),
        ("Hellman, W. 1955", [1]),
        ("v", [3]),
        ("o'grády", [3]),
        ("lakeside", [1]),
        ("0-1", [3]),
        ("drawn", [2]),
        ("tinsley 3", [3]),
        ("tinsley wyllie", []),
    ],
)
def test_a_search_finds_the_games_that_hold_all_of_its_words(visit, query, numbers):
    assert visit.drop(MATCHES).search(query).numbers == numbers


def test_a_search_takes_in_later_games_and_its_count_is_said_when_the_typing_pauses(visit):
    visit.drop(ARCHIVE).search("CAFE 1-0")
    assert "say" not in visit.answer
    assert visit.screen["next"]["delay"] == 600
    assert visit.send(visit.screen["next"]["event"]).answer["say"] == ["16 of 20 games"]
    assert (visit.settle().list["count"], visit.list["isFiltered"]) == ("178 of 200 games", True)


def test_a_bad_game_opens_with_a_warning_as_far_as_it_is_legal(visit):
    assert visit.drop(ARCHIVE).list["badGames"] == "2 with errors"
    slip, abroad = visit.send({"type": "onlyBad"}).list["rows"]
    assert (slip["isBad"], abroad["isBad"]) == (True, True)
    assert slip["details"].startswith("Game 1, line 2, move 1 (ply 2): “9-14” is not legal.")

    assert "Czech draughts" in visit.choose(1).status
    assert visit.opened is None
    visit.choose(0)
    assert visit.opened["study"]["line"] == [{"move": "11-15", "comment": "[Reading stopped here. Not read: 9-14 *]"}]
    assert visit.opened["warning"] == slip["details"]


def test_a_lone_game_opens_at_once_and_whole_but_not_again_on_the_way_back(visit):
    visit.drop("A title\n{Hi} 1. 10-14! $7 ({Or} 11-16 {b}) 0-1", name="")
    step = {
        "move": "10-14",
        "mark": "!",
        "glyphs": [7],
        "variations": [[{"move": "11-16", "before": "Or", "comment": "b"}]],
    }
    study = {"tags": {}, "start": Position().fen, "mustCapture": True, "result": "0-1", "comment": "Hi", "line": [step]}
    assert visit.opened == {"activity": "analysis", "from": "files", "number": "1", "study": study}
    visit.opened = None
    assert (visit.open("files").settle().status, visit.opened) == ("1 game in the pasted text.", None)


def test_the_list_is_found_as_it_was_left_without_the_file_being_sent_again(visit):
    visit.drop(ARCHIVE).settle().search("club").choose(18)
    assert visit.opened["study"]["tags"]["Event"] == "Round 190"
    visit.file = None
    visit.open("files")
    assert [visit.list[name] for name in ("query", "top", "active")] == ["club", 18, 18]
    assert visit.answer["focus"] == "files-list"
    assert visit.drop(ARCHIVE).list["query"] == ""


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: "Buy milk", "No game was found."),
        (lambda: "", "No game was found."),
        (lambda: "Buy milk. " * 10_000, "No game was found."),
        (lambda: b"PK\x03\x04\0\0\0\0zip", "This is not a text file."),
        (lambda: b" " * (20 * 2**20 + 1), "The file is larger than 20 MB."),
    ],
)
def test_a_refused_file_leaves_the_list_that_was_there(visit, content, message):
    assert visit.drop(content()).settle().status.startswith(message)
    assert visit.list is None
    visit.drop(MATCHES).search("hellman")
    assert visit.drop(content()).settle().status.startswith(message)
    assert visit.numbers == [1, 2]
    assert visit.search("").status == "3 games in club.pdn."


def test_a_file_that_has_shown_no_game_yet_can_be_stopped(visit):
    visit.drop(MATCHES).drop("Buy milk. " * 10_000, name="long.txt")
    assert (visit.status, visit.list, visit.tools) == ("Reading long.txt…", None, ["Stop"])
    assert visit.press("files-stop").status == "3 games in club.pdn."


def test_a_file_that_the_page_cannot_read_is_refused(visit):
    assert visit.open("files", {"isNew": True}).status == "The file could not be read. Choose a file, not a folder."


def test_a_restarted_worker_asks_for_the_file_and_goes_on(visit, restart_worker):
    visit.drop(ARCHIVE).settle().search("club")
    restart_worker()
    assert visit.choose(19).opened["study"]["tags"]["Event"] == "Round 200"


def test_a_restarted_worker_does_not_take_another_file_for_the_listed_one(visit, restart_worker):
    visit.drop(MATCHES).drop(ARCHIVE, name="archive.pdn")
    visit.file = ("archive.pdn", MATCHES.encode())
    restart_worker()
    assert "Open archive.pdn again" in visit.choose(0).status
    assert (visit.opened, visit.list) == (None, None)


def test_after_a_reload_the_file_is_listed_again_or_asked_for(visit, restart_worker):
    visit.drop("11-15 22-18 *").opened = None
    restart_worker()
    assert (visit.open("files").status, visit.opened) == ("1 game in club.pdn.", None)
    restart_worker()
    visit.file = None
    assert visit.reload().status == "The list closed when the page was reloaded. Open club.pdn again to see its games."


@pytest.mark.parametrize("pauses", range(1, 5))
def test_reading_that_is_dropped_at_any_pause_loses_and_repeats_no_game(pauses):
    file = GameFile(MATCHES)
    file.read_as(ENGLISH)
    reading = file.read_more(100)
    for _ in range(pauses):
        next(reading, None)
    finish(file.read_more(100))
    assert [entry.place.number for entry in file.entries] == [1, 2, 3]


def test_a_game_that_takes_many_pauses_is_finished_in_one_step(monkeypatch):
    monkeypatch.setattr(scanning, "MOST_CHARACTERS", 1_000)
    file = GameFile(f'[Event "A"] 11-15 {"and so on " * 30_000}\n[Event "B"] 9-14 *')
    file.read_as(ENGLISH)
    assert sum(1 for _ in file.read_more(1)) > 10
    assert [entry.tags for entry in file.entries] == [{"Event": "A"}]
    assert sum(1 for _ in file.record(file.entries[0])) > 10


SHORT = "1. 11-15 23-19 *\n\n"


def test_brazilian_games_are_mostly_legal_in_russian_too(visit):
    visit.variant = "brazilian"
    assert visit.hand_over(games_of("brazilian", 3)).choices[:2] == ["brazilian", "russian"]


@pytest.mark.parametrize("variant", [variant for variant in VARIANTS if variant != "brazilian"])
def test_a_file_opens_in_the_rule_set_in_which_its_games_are_legal(visit, variant):
    visit.hand_over(games_of(variant, 12)).settle()
    assert (visit.choices, visit.rules, visit.list["badGames"]) == ([], variant.label, None)
    assert (visit.list["length"], visit.list["canChangeVariant"]) == (12, False)


def test_faulty_and_short_games_at_the_start_of_an_english_file_raise_no_question(visit):
    visit.variant = "pool"
    visit.hand_over("1. 11-15 9-14 *\n\n" * 5 + SHORT * 600 + games_of("english", 40))
    assert (visit.choices, visit.rules) == ([], "English")


@pytest.mark.parametrize(("played", "choices"), [("russian", ["english", "pool"]), ("pool", ["pool", "english"])])
def test_a_short_game_is_asked_about_with_the_rule_set_being_played_first(visit, played, choices):
    visit.variant = played
    visit.hand_over("1. 11-16 22-17 2. 8-11 *", name="")
    assert (visit.choices, visit.opened, visit.answer["focus"]) == (choices, None, "files-first-choice")
    assert visit.say("english").opened["study"]["line"][0] == {"move": "11-16"}


def test_the_answer_outlasts_the_worker_and_a_reload_and_can_be_changed(visit, restart_worker):
    visit.hand_over(SHORT * 3)
    restart_worker()
    assert visit.say("pool").rules == "Pool"
    restart_worker()
    assert visit.search("").rules == "Pool"
    restart_worker()
    assert (visit.reload().rules, visit.list["canChangeVariant"]) == ("Pool", True)
    assert visit.send({"type": "ask"}).say("english").rules == "English"
    assert "pool" in visit.hand_over(SHORT * 3).choices


def test_bare_positions_are_asked_about_unless_english_is_being_played(visit):
    assert visit.hand_over("B:W18:B9\nW:W18:B9").list["canChangeVariant"]
    visit.variant = "italian"
    assert visit.hand_over("B:W18:B9\nW:W18:B9").choices[:2] == ["italian", "english"]


def test_games_with_no_game_type_are_judged_even_after_many_that_have_one(visit):
    visit.hand_over('[GameType "21"] 11-15 *\n' * 200 + games_of("italian", 2)).settle()
    assert (visit.list["length"], visit.list["badGames"], visit.rules) == (202, None, "2 rule sets")


def test_a_row_follows_its_own_rule_set(visit):
    players = '[White "Ada"] [Black "Bea"]'
    visit.hand_over(f'{players} [GameType "20"] 32-28 0-2\n{players} [GameType "21"] 11-15 0-1')
    assert [[row[name] for name in ("title", "details", "score", "outcome")] for row in visit.list["rows"]] == [
        ["Ada \u2013 Bea", "International · 1 move", "0\u20132", "Black won"],
        ["Bea \u2013 Ada", "English · 1 move · Old Faithful", "0\u20131", "White won"],
    ]
    assert [row["winner"] for row in visit.list["rows"]] == ["black", "white"]
    assert (visit.search("0-2").numbers, visit.search("white").numbers) == ([1], [2])


@pytest.mark.parametrize(
    ("name", "label"),
    [
        *((f"pdn/{name}", "English") for name in ("tinsley", "Tricks_traps_and_shots", "goulds", "oldbury1")),
        ("variants/russian_ussr1947", "Russian"),
        ("variants/italian_champ1996", "Italian"),
    ],
)
def test_real_files_open_with_no_question(visit, shared, name, label):
    visit.hand_over((shared / "data" / f"{name}.pdn").read_bytes())
    assert (visit.choices, visit.open("files").rules) == ([], label)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_game_goes_to_the_analysis_board_and_is_saved_as_it_was(restart_worker, variant):
    restart_worker()
    text, visit = pdn.write(random_game(variant, 1)), Visit()
    visit.file = ("club.pdn", text.encode())
    assert visit.open("files", {"isNew": True}).screen["view"].get("variant", "english") == variant
    assert visit.send({"type": "download"}).answer["download"]["text"] == text


OPENINGS = """
[Black "Ann Lee"] [White "Bob"] [GameType "21"] 11-15 23-19 9-14 27-23 1-0
[Black "Bob"] [White "Ann Lee"] [GameType "21"] 9-14 23-19 11-15 22-17 0-1
[Black "Ann Roe"] [White "Lee"] [GameType "21"] 11-15 22-18 {A note} 1/2-1/2
[White "Ann Lee"] [Black "Ivan"] [GameType "25"] c3-d4 f6-e5 1-0
"""


@pytest.mark.parametrize(
    ("criteria", "numbers"),
    [
        ({"position": "1. 9-14 23-19 2. 11\N{EN DASH}15!"}, [1, 2]),
        ({"position": game_after(["11-15", "22-18"]).fen}, [3]),
        ({"position": "cd4"}, [4]),
        ({"opening": "Defiance"}, [1]),
        ({"player": "lee ann"}, [1, 2, 4]),
        ({"player": "Ann Lee", "side": "white"}, [2, 4]),
        ({"player": "ann", "side": "red", "position": "11-15"}, [1, 3]),
        ({}, [1, 2, 3, 4]),
    ],
)
def test_games_are_found_by_position_moves_opening_and_colour(visit, criteria, numbers):
    assert visit.drop(OPENINGS).send({"type": "criteria", **criteria}).numbers == numbers


@pytest.mark.parametrize(
    ("query", "numbers"),
    [("11-15 23-19 9-14", [1, 2]), ("single corner", [3]), ("c3d4 f6e5", [4]), (Position().fen, [1, 2, 3])],
)
def test_the_search_field_takes_moves_a_fen_or_an_opening(visit, query, numbers):
    assert visit.drop(OPENINGS).search(query).numbers == numbers


def test_every_named_opening_is_found(visit):
    visit.drop("".join(f'[GameType "21"] {moves} *\n' for moves in NAMES)).settle()
    offered = visit.send({"type": "askCriteria"}).answer["dialog"]["openings"]
    assert [each["id"] for each in offered] == sorted(NAMES.values())


def test_moves_that_cannot_be_played_are_explained(visit):
    assert visit.drop(OPENINGS).search("11-15 22-19").list["whyNone"].startswith("“22-19” is not legal.")
    refused = visit.send({"type": "criteria", "position": "B:W99:B1"}).answer
    assert "99" in refused["dialog"]["refusal"]
    assert "screen" not in refused


def test_what_is_found_is_saved_in_steps_even_by_a_new_worker(visit, restart_worker):
    visit.drop(ARCHIVE).settle().search("cafe").settle().press("files-save")
    assert (visit.status, visit.send(visit.screen["next"]["event"]).list["progress"]["value"]) == (
        "Saving the listed games…",
        150 / 178,
    )
    restart_worker()
    saved = visit.settle().answer["download"]
    wanted = [pdn.write(record) for record in pdn.read(ARCHIVE) if record.tags.get("Black") == "Café"]
    assert saved == {"name": "club-found.pdn", "text": "".join(wanted)}
    assert "next" not in visit.press("files-save").press("files-stop").screen
    assert visit.search("nobody").control("files-save")["event"] is None


def test_a_file_is_kept_once_it_shows_a_game_and_until_it_is_closed(visit):
    assert visit.hand_over(OPENINGS).answer["keepFile"] == {"isNew": True, "notes": {}}
    assert "keepFile" not in visit.hand_over("Buy milk").answer
    assert visit.press("files-close").answer["keepFile"] is None
    assert (visit.reload().list, visit.status, cache.files) == (None, "", {})


def test_the_analysis_board_steps_through_the_games_that_were_found_even_after_a_reload(restart_worker):
    restart_worker()
    visit = Visit()
    visit.file = ("club.pdn", ARCHIVE.replace("[Black", '[GameType "21"] [Black').encode())
    visit.open("files", {"isNew": True}).send({"type": "answer", "variant": "english"}).settle()
    visit.send({"type": "choose", "top": 0, "active": 0})
    assert visit.key("[").answer["notice"] == "This is the first in the list."
    assert visit.key("]").answer["say"] == ["Game 3: Café against Ann"]  # The second cannot be opened.

    visit.open("files").send({"type": "search", "query": "club"}).send({"type": "choose", "top": 0, "active": 17})
    restart_worker()
    assert visit.reload().send(visit.screen["onward"]["event"]).address["number"] == "190"
    assert visit.key("pagedown").key("pagedown").answer["notice"] == "This is the last in the list."
    assert visit.press("previousGame").address["number"] == "190"
    visit.send(visit.screen["back"])
    assert [visit.panel["list"][name] for name in ("query", "active")] == ["club", 18]
