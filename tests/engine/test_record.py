import io
import itertools
import json

import msgspec
import pytest

import engine
from engine.formats import NEWEST_FORMAT
from engine.record import encode_event, read_event, read_record
from engine.simulation import simulate

GAME, EVENTS = simulate(["normal", "normal", "random"], "record")
LINES = [encode_event(event) for event in EVENTS]


def first(kind):
    return next(index for index, line in enumerate(LINES) if json.loads(line)["type"] == kind)


def edited(index, **fields):
    return [*LINES[:index], json.dumps(json.loads(LINES[index]) | fields), *LINES[index + 1 :]]


def test_replay_yields_the_opening_and_then_a_game_for_each_action():
    games = list(engine.replay(LINES))
    assert len(games) == 1 + sum(json.loads(line)["type"] == "acted" for line in LINES)
    assert games[0].last_drive is None
    assert games[-1] == GAME


def test_unknown_types_and_fields_are_skipped():
    lines = edited(first("paid"), memo="thanks")
    lines[0] = lines[0].replace('"kind":', '"tint":"pink","kind":')
    lines.insert(9, '{"type": "weather", "format": "sunny"}')
    assert list(engine.replay(lines))[-1] == GAME


def test_one_line_is_read_unless_its_type_is_unknown():
    assert [read_event(line) for line in LINES] == EVENTS
    assert read_event(b'{"sky": "clear", "type": "weather"}') is None


@pytest.mark.parametrize(
    "line",
    [
        "",
        "[]",
        "{}",
        '{"type": 1}',
        '{"type": "paid"}',
        '{"type": "weather", "sky": ',
        '{"type": "acted", "action": {"type": "dance"}}',
        b'{"type": "auction_voided", "hotel": "\xff"}',
        pytest.param('{"type": "weather", "sky": ' + "[" * 100_000, id="nested"),
    ],
)
def test_one_damaged_line_is_an_error(line):
    with pytest.raises(msgspec.DecodeError):
        read_event(line)


def test_a_byte_order_mark_windows_line_ends_and_blank_lines_change_nothing():
    saved = ("\ufeff" + "\r\n\r\n".join(LINES)).encode()
    assert list(engine.replay(saved.splitlines(keepends=True)))[-1] == GAME


def test_a_game_keeps_the_board_that_it_began_with():
    board = json.loads(LINES[0])["board"] | {"salary": 5_000}
    assert next(engine.replay(edited(0, board=board))).board.salary == 5_000


@pytest.mark.parametrize(
    ("lines", "line", "cause"),
    [
        ([], 1, "no game"),
        (LINES[1:], 1, "must begin"),
        (edited(0, format=NEWEST_FORMAT + 1), 1, f"format {NEWEST_FORMAT + 1}"),
        (edited(0, format=0), 1, "the rules give"),
        (edited(0, format=2), 1, "the rules give"),
        (edited(0, format=1, rules={"half_price_buyout": True}), 1, "the rules give"),
        (edited(0, format="1"), 1, "Expected `int`, got `str`"),
        (edited(0, players=["red"]), 1, "two to four"),
        (edited(0, board=json.loads(LINES[0])["board"] | {"bank_line": 99}), 1, "not on the track"),
        ([*LINES[:20], LINES[20][:9]], 21, "not a line of JSON"),
        ([*LINES[:20], "[1, 2]"], 21, "not a valid event"),
        ([*LINES[:20], b"\xff\xfe"], 21, "not UTF-8"),
        (edited(first("moved"), roll=7), first("moved") + 1, "roll"),
        (edited(first("moved"), to=30), first("moved") + 1, "the rules give"),
        (edited(first("paid"), amount=50), first("paid") + 1, "the rules give"),
        (LINES[: first("moved")], first("moved"), "roll of the die"),
        (LINES[:-1], len(LINES), "ended.* is missing"),
        ([*LINES, LINES[-1]], len(LINES) + 1, "no action caused"),
        ([*LINES, LINES[first("acted")]], len(LINES) + 1, "game over"),
        (
            edited(first("acted"), action={"type": "sell", "player": "red", "hotel": "ritz"}),
            first("acted") + 1,
            "illegal",
        ),
    ],
)
def test_a_damaged_record_names_the_line_and_the_cause(lines, line, cause):
    with pytest.raises(engine.RecordError, match=f"^line {line}: .*{cause}"):
        list(engine.replay(lines))


def test_a_record_past_the_stated_size_is_refused_without_being_read_whole():
    endless = itertools.chain(LINES[:10], itertools.repeat(" " * 50_000))
    with pytest.raises(engine.RecordError, match=r"^line 2\d\d: .*limit of 10 MB"):
        list(engine.replay(endless))
    file = io.BytesIO(b"x" * 1_000_000)
    with pytest.raises(engine.RecordError, match=r"^line 1: .*longer than the 100 kB"):
        read_record(file)
    assert file.tell() == 100_001
