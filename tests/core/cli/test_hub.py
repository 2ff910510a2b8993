import subprocess
import sys
from contextlib import closing
from math import inf
from random import Random

import draughts
import pytest
from draughts.engine import HubEngine
from draughts.engine import Limit as ClientLimit

from checkers_core import VARIANTS, Game, probe
from checkers_core.cli.hub.limits import Limits, read_limits
from checkers_core.cli.hub.notation import HUB_VARIANTS, Notation
from checkers_core.cli.hub.session import Session
from checkers_core.cli.hub.syntax import read_line, write_line

COMMAND = [sys.executable, "-m", "checkers_core", "hub"]
MIDDLE_GAME = "B:W18,21,22,23,25,26,30,31:B1,2,3,6,7,9,11,12"


class Gui:
    """Talks to a session, whose clock moves only when a test moves it."""

    def __init__(self, variant="english"):
        self.now, self.heard = 0.0, []
        self.notation = Notation(HUB_VARIANTS[variant])
        self.session = Session(lambda line: self.heard.append(read_line(line)), lambda: self.now, Random(0))
        self.say(f"set-param name=variant value={variant}")

    def say(self, *lines):
        self.heard.clear()
        for line in lines:
            self.session.hear(line)
        return self.heard

    def show(self, fen, moves=""):
        position = Game(fen, variant=self.notation.variant).position
        return self.say(write_line("pos", pos=self.notation.write_position(position), moves=moves))

    def wait(self, pauses=20):
        for _ in range(pauses):
            if self.session.is_searching:
                self.session.work()
        return self.session.is_searching

    def search(self, *lines):
        self.say(*lines)
        assert not self.wait(100_000)
        *before, (command, done) = self.heard
        assert command == "done"
        return [arguments for _, arguments in before], done


def test_a_line_is_read_and_written_with_quotes_and_flags():
    assert read_line(' go  think a=1 b="x = y" c="" \r\n') == ("go", {"think": "", "a": "1", "b": "x = y", "c": ""})
    assert write_line("error", message='“é” "a"', empty="", absent=None) == "error message=\"'\\xe9' 'a'\" empty=\"\""


def test_the_greeting_declares_the_parameters_as_they_stand():
    gui = Gui("russian")
    (first, identity), *parameters, last = gui.say("hub")
    assert (first, identity["name"], last) == ("id", "Checkers", ("wait", {}))
    declared = {each["name"]: each for _, each in parameters}
    assert declared["variant"]["value"] == "russian"
    assert declared["variant"]["values"].split() == ["normal", *VARIANTS]
    assert declared["book"]["type"] == "bool"
    assert gui.say("", "unheard-of a=1", "stop", "ponder-hit", "ping other=1") == [("pong", {})]


@pytest.mark.parametrize("variant", HUB_VARIANTS)
def test_each_rule_set_answers_with_a_line_that_can_be_played(variant):
    gui = Gui(variant)
    assert gui.say("init") == [("ready", {})]
    gui.show(None)
    infos, done = gui.search("level depth=3", "go analyze")
    assert sorted({info["depth"] for info in infos}) == ["1", "2", "3"]
    assert infos[-1]["pv"].split()[:2] == [done["move"], done["ponder"]]
    assert gui.show(None, infos[-1]["pv"]) == []


def test_a_capture_is_known_by_its_ends_and_its_victims_in_any_order():
    notation = Notation(HUB_VARIANTS["english"])
    legal = Game("B:W6,7,14,15:B2").legal_moves
    assert sorted(map(notation.write_move, legal)) == ["2x18x6x14", "2x18x7x15"]
    assert notation.read_move("2x18x15x7", legal).path == (2, 11, 18)


def test_a_win_is_scored_as_clients_expect():
    gui = Gui()
    gui.show("B:W18:B1,2,3,4,14")
    infos, done = gui.search("go analyze")
    assert (infos[-1]["score"], done) == ("99.99", {"move": "14x23x18"})


def test_a_forced_move_and_a_book_move_need_no_search():
    gui = Gui()
    gui.show(None, "11-15 22-18")
    assert gui.search("level infinite", "go think") == ([], {"move": "15x22x18"})
    gui.show(None)
    assert gui.search("go think")[0] == []
    assert gui.search("set-param name=book value=false", "level depth=1", "go think")[0]


def test_the_hash_table_is_kept_until_a_new_game():
    gui = Gui()
    gui.show(MIDDLE_GAME)
    first, again, afresh = (gui.search(line, "level depth=5", "go think")[0] for line in ("", "", "new-game"))
    assert first == afresh != again


def test_levels_add_up_before_a_search_and_are_replaced_after_it():
    gui = Gui()
    gui.show(MIDDLE_GAME)
    infos, _ = gui.search("level nodes=300", "level depth=50", "go think")
    assert 300 <= int(infos[-1]["nodes"]) < 400
    infos, _ = gui.search("level depth=2", "go think")
    assert gui.search("go think")[0][-1]["depth"] == infos[-1]["depth"] == "2"


@pytest.mark.parametrize("level", ["master", "wise"])
@pytest.mark.parametrize("ending", ["stop", "new-game"])
def test_a_search_answers_a_ping_and_goes_on_until_it_is_stopped(level, ending):
    gui = Gui()
    gui.show(MIDDLE_GAME)
    gui.say(f"set-param name=level value={level}", "level infinite", "go think")
    gui.now = 1e6
    assert gui.wait()
    assert gui.say("ping", "unheard-of") == [("pong", {})]
    command, done = gui.say(ending)[-1]
    assert (command, gui.show(MIDDLE_GAME, done["move"])) == ("done", [])


def test_a_move_from_the_tables_can_be_stopped_and_still_keeps_the_draw():
    gui, game = Gui("international"), Game("W:WK7,K39:BK10,K35", variant="international")
    gui.show(game.fen)
    gui.say("level infinite", "go think")
    assert gui.wait(50)
    gui.say("stop")
    assert not gui.wait(2)
    game.play(gui.notation.read_move(gui.heard[-1][1]["move"], game.legal_moves))
    assert probe(game) == "draw"


def test_the_time_runs_from_the_ponder_hit():
    gui = Gui()
    gui.show(MIDDLE_GAME)
    gui.say("level move-time=2", "go ponder")
    gui.now = 100
    assert gui.wait()
    gui.say("ponder-hit")
    gui.now = 101.9
    assert gui.wait()
    gui.now = 102
    assert not gui.wait()


@pytest.mark.parametrize(
    ("line", "least", "most"),
    [
        ("level move-time=1", 0.9, 0.99),
        ("level move-time=0.01", 0.005, 0.009),
        ("level time=300", 9, 10),
        ("level time=60 moves=3", 19, 20),
        ("level time=60 moves=1", 40, 50),
        ("level time=-1 inc=3", 1, 1.9),
        ("level time=0.01", 0, 0),
        ("level time=300 move-time=1", 0.9, 0.99),
    ],
)
def test_a_move_takes_its_share_of_the_clock(line, least, most):
    assert least <= read_limits(read_line(line)[1]).seconds <= most
    assert read_limits({"infinite": ""}) == Limits(None, None, inf)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("set-param name=variant value=frisian", "variant cannot be 'frisian'. Choose normal, english"),
        ("set-param name=threads value=2", "no parameter 'threads'"),
        ("level depth=0", "depth must be a whole number from 1 up"),
        ("level nodes=" + "9" * 5000, "nodes must be a whole number"),
        ("level move-time=nan", "move-time must be a number of seconds, not 'nan'"),
        ("pos", "then 32 squares"),
        ("pos pos=W" + "e" * 50, "is not a position in English draughts"),
        ("pos pos=Bw" + "e" * 30 + "B", "far row"),
        (
            f'pos pos=B{"b" * 12}{"e" * 8}{"w" * 12} moves="11-15 9-13"',
            "Move 2 of the list: '9-13' is not a legal move",
        ),
    ],
    ids=lambda text: text[:30],
)
def test_bad_input_is_named_and_the_session_goes_on(line, message):
    gui = Gui()
    [(command, error)] = gui.say(line)
    assert command == "error"
    assert message in error["message"]
    gui.show(MIDDLE_GAME)
    assert gui.search("level depth=1", "go think")[1]["move"]


def test_there_is_no_move_after_a_refused_position_or_in_a_finished_game():
    gui = Gui()
    gui.show(MIDDLE_GAME)
    gui.say("pos pos=nonsense")
    assert gui.search("go think") == ([{"message": "There is no position to search. Send one with pos."}], {})
    gui.show("B:W18:B14", "14x23x18")
    assert gui.search("go think") == ([{"message": "The game is over: White has no move."}], {})


def test_it_plays_on_when_the_gui_ignores_a_draw():
    gui = Gui()
    assert gui.show("B:WK32,21,22:BK1,3,4", "1-5 32-28 5-1 28-32 " * 20) == []
    assert gui.search("level depth=1", "go think")[1]["move"]


@pytest.mark.parametrize("variant", ["standard", "english", "russian", "brazilian", "italian"])
def test_pydraughts_and_we_mean_the_same_squares(variant):
    notation = Notation(HUB_VARIANTS.get(variant, HUB_VARIANTS["normal"]), is_pydraughts=True)
    board, game, chance = draughts.Board(variant), Game(variant=notation.variant), Random(0)
    for _ in range(12):
        theirs = {move.hub_move: move for move in board.legal_moves()}
        assert set(theirs) == set(map(notation.write_move, game.legal_moves))
        text = chance.choice(sorted(theirs))
        board.push(theirs[text])
        game.play(notation.read_move(text, game.legal_moves))
    assert notation.read_position(board._game.get_fen()) == game.position


@pytest.mark.parametrize("move", ["11-15", "22-18"])
def test_the_answer_is_numbered_as_the_moves_were(move):
    gui = Gui("russian")
    gui.show(None, move)
    _, done = gui.search("set-param name=level value=easy", "go think")
    assert gui.show(None, f"{move} {done['move']}") == []


@pytest.mark.parametrize(("variant", "numbering"), [("normal", "auto"), ("english", "auto"), ("russian", "pydraughts")])
def test_pydraughts_client_plays_against_the_command(variant, numbering):
    engine = HubEngine(COMMAND)
    with closing(engine.p.stdin), closing(engine.p.stdout):
        engine.configure({"variant": variant, "numbering": numbering, "book": False})
        engine.init()
        board = draughts.Board(variant.replace("normal", "standard"))
        for limit in (ClientLimit(depth=3), ClientLimit(nodes=500), ClientLimit(time=0.3, inc=0.01)):
            result = engine.play(board, limit, ponder=False)
            board.push(result.move)
        engine.ping()
        engine.quit()
        assert engine.p.wait() == 0
    assert len(board.move_stack) == 3


def test_the_end_of_the_input_ends_a_search_and_the_program():
    lines = f"\xff\nset-param name=variant value=english\npos pos=B{'b' * 12}{'e' * 8}{'w' * 12}\ngo analyze\n"
    ended = subprocess.run(COMMAND, input=lines.encode("latin-1"), capture_output=True, check=True)
    assert ended.stdout.splitlines()[-1].startswith(b"done move=")
    assert not ended.stderr
