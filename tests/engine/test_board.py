from importlib.resources import files

import pytest

from engine.board import BoardError, parse_board, standard_board

TRACK = (files("data") / "board.toml").read_text()
DEEDS = (files("data") / "deeds.toml").read_text()


def test_the_standard_board_has_31_spaces_8_hotels_and_30_entrance_squares():
    board = standard_board()
    assert (len(board.spaces), len(board.deeds)) == (31, 8)
    assert len({space for squares in board.squares.values() for space in squares}) == 30


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bank_line = 8", "bank_line = 32", "not on the track"),
        ("bank_line = 8", "bank_line = ", "line 8"),
        ("number = 5,", "number = 6,", "space 5 is numbered 6"),
        ('kind = "buy"', 'kind = "shop"', r"spaces\[2\].kind"),
        ('hotel = "taj"', 'hotel = "tag"', "'tag', which has no deed"),
        ('square = "plain"', 'sqare = "plain"', "unknown field `sqare`"),
        ('square = "star"', 'square = "plain"', "boomerang has 0 star squares"),
        ('square = "plain"', 'square = "star"', "could be shut out"),
        ('1, kind = "free_building"', '1, kind = "buy"', "lies beside none"),
        ('29, kind = "buy"', '29, kind = "build"', "safari lies beside no Buy space"),
        ("land = 500", "land = 520", "520, not a multiple of 50"),
        ("land = 500", "land = -500", r"deeds\[0\].land"),
        ('key = "taj"', 'key = "royal"', "same key"),
    ],
)
def test_a_faulty_data_file_is_refused_with_the_cause(old, new, message):
    with pytest.raises(BoardError, match=message):
        parse_board(TRACK.replace(old, new, 1), DEEDS.replace(old, new, 1))
