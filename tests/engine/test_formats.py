"""The table of formats is complete, and a later release that adds to it still reads today's records."""

import json
import shutil
import sys
from contextlib import contextmanager
from importlib import import_module
from itertools import islice
from pathlib import Path
from random import Random
from typing import get_args
from unittest.mock import patch

import msgspec
import pytest

import engine
import engine.simulation
import engine.statistics
from engine.formats import ADDITIONS, NEWEST_FORMAT
from tests.referee import audit

RELEASED = sorted((Path(__file__).parents[1] / "released").glob("record-*.jsonl"))
NEXT = NEWEST_FORMAT + 1

# Each edit names a file of the engine, a piece of its text, and what a later release has there instead.
NEW_EVENT = [
    ("events.py", "Event = (", 'class Honked(Struct, frozen=True, tag="honked"):\n    times: int\nEvent = ('),
    ("events.py", "| Ended", "| Ended | Honked"),
    ("rules/movement.py", "from engine.events import ", "from engine.events import Honked, "),
    ("rules/movement.py", "transition.tell(Moved(", "transition.tell(Honked(roll)); transition.tell(Moved("),
]
NEW_FIELD = [
    ("events.py", "\n\nclass HotelTransferred(", "    receipt: bool = False\nclass HotelTransferred("),
    ("rules/transition.py", "reason, hotel))", "reason, hotel, receipt=True))"),
]
NEW_RULE = [
    ("house_rules.py", "\n    def __post_init__", "    fancy_dress: bool = False\n    def __post_init__")
]
NEW_ACTION = [
    ("actions.py", "Move = (", 'class Wave(PlayerAction, frozen=True, tag="wave"): ...\nMove = ('),
    ("actions.py", "| Resign", "| Resign | Wave"),
]


def listed(addition):
    return [("formats.py", "NEWEST_FORMAT = ", f"ADDITIONS += (Addition({addition}),)\nNEWEST_FORMAT = ")]


@contextmanager
def release(folder, edits):
    """A copy of the engine with these edits, imported in place of the real one."""
    shutil.copytree(Path(engine.__file__).parent, folder / "engine", ignore=shutil.ignore_patterns("*.pyc"))
    for name, old, new in edits:
        text = (file := folder / "engine" / name).read_text("utf-8")
        assert text.count(old) == 1, f"{name} has changed: choose another place for {new!r}"
        file.write_text(text.replace(old, new), "utf-8")
    with patch.dict(sys.modules), patch.object(sys, "path", [str(folder), *sys.path]):
        for name in [name for name in sys.modules if name.partition(".")[0] == "engine"]:
            del sys.modules[name]
        import_module("engine.simulation")
        import_module("engine.statistics")
        yield sys.modules["engine"]


@pytest.fixture
def later(tmp_path):
    """A release with a new event and field in every game, and after it one with a new rule and its action."""
    edits = [
        *NEW_EVENT,
        *NEW_FIELD,
        *listed(f'{NEXT}, events={{"honked": ("times",), "paid": ("receipt",)}}'),
        *NEW_RULE,
        *NEW_ACTION,
        *listed(f'{NEXT + 1}, actions={{"wave": ("player",)}}, rules=("fancy_dress",)'),
    ]
    with release(tmp_path, edits) as edited:
        yield edited


def names(kind, fields_by_type):
    return [
        name
        for tag, fields in fields_by_type.items()
        for name in (f"{kind} {tag}", *(f"{kind} {tag}.{field}" for field in fields))
    ]


def in_the_table(additions):
    return {
        name
        for each in additions
        for name in names("event", each.events) + names("action", each.actions) + list(each.rules)
    }


def differences(release):
    """What is in the code and not in the table, or the other way round."""

    def fields(union):
        return {kind.__struct_config__.tag: kind.__struct_fields__ for kind in get_args(union)}

    return in_the_table(release.formats.ADDITIONS) ^ {
        *names("event", fields(release.events.Event)),
        *names("action", fields(release.actions.Action)),
        *release.house_rules.HouseRules.__struct_fields__,
    }


def summary(release, lines):
    return release.statistics.summarise([release.record.read_event(line) for line in lines])


def played(release, **rules):
    _, events = release.simulation.simulate(
        ["normal"] * 3, "formats", release.house_rules.HouseRules(**rules)
    )
    return [release.record.encode_event(event) for event in events]


def test_the_table_lists_every_event_field_action_and_house_rule():
    assert not differences(engine), "list these under a new format in engine/formats.py"


def test_the_oldest_format_comes_first_and_a_released_one_gains_nothing():
    formats = [addition.format for addition in ADDITIONS]
    assert formats == sorted(formats)
    assert [len(in_the_table(a for a in ADDITIONS if a.format == n)) for n in (1, 2)] == [116, 6]


@pytest.mark.parametrize(
    ("edits", "forgotten"),
    [
        (NEW_EVENT, {"event honked", "event honked.times"}),
        (NEW_FIELD, {"event paid.receipt"}),
        (NEW_ACTION, {"action wave", "action wave.player"}),
        (NEW_RULE, {"fancy_dress"}),
    ],
)
def test_what_the_table_lacks_is_noticed(tmp_path, edits, forgotten):
    with release(tmp_path, edits) as forgetful:
        assert differences(forgetful) == forgotten


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_later_release_replays_and_summarises_a_released_record(later, path):
    lines = path.read_text("utf-8").splitlines()
    assert not differences(later)
    assert msgspec.to_builtins(summary(later, lines)) == msgspec.to_builtins(summary(engine, lines))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_game_begun_under_one_release_is_finished_under_a_later_one(later, path):
    lines = path.read_text("utf-8").splitlines()
    actions = (index for index, line in enumerate(lines) if json.loads(line)["type"] == "acted")
    lines = lines[: next(islice(actions, 30, None))]
    *_, game = later.replay(lines)
    seats, dice = dict.fromkeys(game.seats, "normal"), later.dice.RandomDice(Random(1))
    steps = list(later.simulation.play_on(game, seats, dice, Random(1)))
    lines += [later.record.encode_event(event) for _, events in steps for event in events]
    assert '"honked"' in "".join(lines) and '"receipt":true' in "".join(lines)
    assert summary(later, lines).game == steps[-1][0]
    assert list(engine.replay(lines))[-1].ending
    audit(lines)


@pytest.mark.parametrize("rules", [{}, {"round_limit": 3}, {"fancy_dress": True}])
def test_every_game_is_written_in_the_newest_format(later, rules):
    lines = played(later, **rules)
    assert json.loads(lines[0])["format"] == NEXT + 1
    assert list(later.replay(lines))[-1].ending


@pytest.mark.parametrize("rules", [{}, {"round_limit": 3}, {"draft": True}])
def test_a_later_release_replays_what_this_one_writes(later, rules):
    assert list(later.replay(played(engine, **rules)))[-1].ending


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"receipt":true', '"receipt":false'),
        ('"times":', '"times":1'),
        ('"honked"', '"hooted"'),
        (f'"format":{NEXT + 1}', f'"format":{NEXT}'),
    ],
)
def test_a_later_format_is_held_to_what_it_added(later, old, new):
    lines = [line.replace(old, new) for line in played(later, fancy_dress=True, round_limit=3)]
    with pytest.raises(later.RecordError, match="the rules give"):
        list(later.replay(lines))


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_later_release_still_refuses_a_tampered_released_record(later, path):
    lines = path.read_text("utf-8").splitlines()
    index = next(index for index, line in enumerate(lines) if json.loads(line)["type"] == "paid")
    lines[index] = json.dumps(json.loads(lines[index]) | {"amount": 50})
    with pytest.raises(later.RecordError, match=f"^line {index + 1}: the rules give"):
        list(later.replay(lines))
