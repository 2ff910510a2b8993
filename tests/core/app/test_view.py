import pytest

from checkers_core import Game, Position, Rules, Side
from checkers_core.app.view import animation_of, board_of, earlier_position, scene_of, view_of
from checkers_core.rules.bitboards import BIT
from tests.core.app.coaching import said
from tests.games import TWO_KINGS, game_after, shuffling


def test_the_start():
    view = view_of(Game())
    assert view["board"] == "r" * 12 + "." * 8 + "w" * 12
    assert (view["turn"], view["counts"], view["mustJump"]) == ("red", {"red": 12, "white": 12}, False)
    assert view["lastMove"] is view["outcome"] is view["movesToDraw"] is view["packedMoves"] is None
    assert view["moves"][0]["announcement"] == ["Red moved from ", 9, " to ", 13, "."]


def test_a_move_carries_all_that_the_page_shows_of_it():
    assert view_of(Game("W:W18:B6,14,K32"))["moves"] == [
        {
            "text": "18x9x2",
            "path": (18, 9, 2),
            "captures": (14, 6),
            "crowns": True,
            "notation": [18, "x", 9, "x", 2],
            "announcement": [
                *("White jumped from ", 18, " to ", 2),
                *(" and took 2 pieces, on ", 14, " and ", 6, ". It is now a king."),
            ],
            "after": {
                "fen": "B:WK2:BK32",
                "turn": "red",
                "board": ".W" + "." * 29 + "R",
                "counts": {"red": 1, "white": 1},
                "captured": {"red": "", "white": "rr"},
            },
            "ends": False,
        }
    ]


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        (Game("B:W18:B14"), ["14x23"]),
        (Game("B:W5:BK6"), ["6-1"]),
        (game_after("", "B:WK32:BK1,12", draw_plies=1), ["1-5", "1-6"]),
    ],
)
def test_a_move_says_whether_it_ends_the_game(game, ending):
    assert [move["text"] for move in view_of(game)["moves"] if move["ends"]] == ending


@pytest.mark.parametrize(
    ("fen", "square", "reason"),
    [
        ("B:W18:B1,14", 1, "Jump with a marked piece."),
        ("B:W18:B1,14,15", 1, "When you can jump, you must"),
        ("B:W18:B1,14", 18, "That piece is White’s, and it is Red’s turn."),
        ("B:W32:B4,8", 4, "only kings move backwards"),
        ("B:W32:BK4,8", 4, "no free square"),
    ],
)
def test_every_piece_either_moves_or_says_why_not(fen, square, reason):
    view = view_of(Game(fen))
    assert reason in view["stuck"][square]
    pieces = [square for square, letter in enumerate(view["board"], 1) if letter != "."]
    assert sorted([*view["stuck"], *{move["path"][0] for move in view["moves"]}]) == pieces


@pytest.mark.parametrize("must_capture", [True, False])
def test_a_jump_is_called_compulsory_only_when_it_is(must_capture):
    view = view_of(Game("B:W18:B1,14", Rules(must_capture=must_capture)))
    assert view["mustJump"] is (1 in view["stuck"]) is must_capture


def shuffled(plies, **rules):
    return view_of(game_after(shuffling(plies), TWO_KINGS, **rules))


@pytest.mark.parametrize(("plies", "moves_left"), [(59, None), (60, 10), (61, 10), (62, 9), (79, 1), (80, None)])
def test_the_countdown_shows_only_when_the_draw_is_near(plies, moves_left):
    assert shuffled(plies)["movesToDraw"] == moves_left


def test_there_is_no_countdown_without_a_draw():
    assert shuffled(79, draw_plies=None)["movesToDraw"] is None


def test_each_ending_gives_its_reason():
    views = [view_of(Game("W:W:B1")), view_of(Game("B:WK32:B28")), shuffled(80)]
    assert [view["outcome"] for view in views] == [
        {"winner": "red", "reason": "no_pieces", "text": "White has no pieces left."},
        {"winner": "white", "reason": "blocked", "text": "Red has no move: every piece is blocked."},
        {"winner": None, "reason": "no_progress", "text": "40 moves each went by with no capture and no man moved."},
    ]
    assert not any(view["moves"] or view["stuck"] for view in views)


def test_a_declared_ending_gives_its_reason_whoever_is_to_move():
    resigned, agreed = Game(), Game()
    resigned.resign(Side.WHITE)
    agreed.agree_draw()
    assert [view_of(game)["outcome"] for game in (resigned, agreed)] == [
        {"winner": "red", "reason": "resignation", "text": "White resigned."},
        {"winner": None, "reason": "agreement", "text": "Both sides agreed to a draw."},
    ]
    assert view_of(resigned)["readout"]["moves"] == ["The game is over."]


def test_the_captured_pieces_are_listed_in_the_order_taken():
    game = Game("B:WK14,23,31,32:B1,9")
    assert view_of(game)["captured"] == {"red": "", "white": ""}
    game.play("9x27")
    game.play("32x23")
    assert view_of(game)["captured"] == {"red": "Ww", "white": "r"}


def readout(game):
    return {part: said(text) for part, text in view_of(game)["readout"].items()}


def test_the_readout_names_every_piece_and_move():
    assert readout(Game("B:W14,21,23,K31,K32:BK1,9")) == {
        "position": "Red is to move. Red has a man on 9. Red has a king on 1. "
        "White has men on 14, 21 and 23. White has kings on 31 and 32.",
        "moves": "A jump is compulsory. Red has one move: 9 to 18 to 27, taking 14 and 23.",
    }
    optional = view_of(Game("B:W14:B9", Rules(must_capture=False)))["readout"]["moves"]
    assert optional == ["Red has 2 moves: ", 9, " to ", 13, "; ", 9, " to ", 18, ", taking ", 14, "."]
    assert readout(Game("W:W:B1"))["position"] == "The game is over. Red has a man on 1. White has no pieces."


def test_the_history_starts_at_reds_first_ply():
    assert view_of(game_after("11-15 22-18 15x22"))["history"] == [[11, "-", 15], [22, "-", 18], [15, "x", 22]]
    assert view_of(game_after("", "W:W32:B1"))["history"] == []
    assert view_of(game_after("32-28", "W:W32:B1"))["history"] == [["…"], [32, "-", 28]]


def test_a_finished_game_has_its_moves_packed():
    game = game_after("11-15 22-18 15x22")
    game.agree_draw()
    assert view_of(game)["packedMoves"] == "bfmifxm"


def test_the_shape_puts_red_at_the_bottom():
    shape = view_of(Game())["shape"]
    assert (shape["size"], [shape["cells"][square - 1] for square in (1, 4, 29, 32)]) == (8, [62, 56, 7, 1])


def test_an_animation_goes_from_one_scene_to_the_next():
    game = game_after("11-15 22-18 15x22")
    before, move = scene_of(game), game.legal_moves[0]
    animation = animation_of(game, move)
    game.play(move)
    shape = {"variant": "english", "shape": before["shape"]}
    assert (animation["before"] | shape, animation["after"] | shape) == (before, scene_of(game))
    assert animation["after"]["captured"] == {"red": "w", "white": "r"}
    assert animation["move"] == view_of(game)["lastMove"]


def test_a_half_made_position_has_a_scene():
    scene = scene_of(Position(Side.RED, red=BIT[32], white=0))
    assert (scene["board"], scene["counts"]) == ("." * 31 + "r", {"red": 1, "white": 0})


def test_on_a_coachs_board_the_player_moves_both_sides():
    board = board_of(game_after("11-15"))
    assert (board["game"]["players"], board["game"]["moves"]) == ({"red": "human", "white": "human"}, ["11-15"])
    assert board["view"]["turn"] == "white"


def test_looking_back_gives_the_board_and_the_move_that_led_to_it():
    game = game_after("11-15 22-18 15x22 25x18")
    after_three = earlier_position(game, 3)
    assert after_three["scene"]["fen"] == game.positions[3].fen
    assert (after_three["lastMove"]["text"], after_three["scene"]["captured"]["red"]) == ("15x22", "w")
    assert earlier_position(game, -1)["lastMove"] is None
