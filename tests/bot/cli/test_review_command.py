"""`hotels review`, and the sentences that it shares with the bot."""

import json
import re
from itertools import product
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.views.pages.mistakes import choice_sentence
from data.catalogue import catalogue, languages
from engine import replay
from engine.house_rules import CLASSIC, QUICK
from engine.record import encode_event
from engine.review.summary import costliest, judged_choices, steps_of
from engine.simulation import simulate

RELEASED = sorted((Path(__file__).parents[2] / "released").rglob("*.jsonl"))


@pytest.fixture(scope="module")
def record(tmp_path_factory):
    path = tmp_path_factory.mktemp("review") / "game.jsonl"
    events = simulate(["expert", "random", "easy"], "review", QUICK)[1]
    path.write_text("".join(f"{encode_event(event)}\n" for event in events))
    return str(path)


def hotels(*arguments):
    return CliRunner().invoke(app, ["review", *map(str, arguments)])


def test_the_text_and_the_json_tell_the_same_mistakes(record, monkeypatch):
    monkeypatch.setattr("engine.review.summary.MISTAKE", 0.05)
    text, reviewed = hotels(record).stdout, json.loads(hotels(record, "--json").stdout)
    assert list(reviewed) == ["chances", "swings", "luck", "play", "choices", "costliest"]
    sentences = [choice["sentence"] for choices in reviewed["costliest"].values() for choice in choices]
    assert sentences
    assert all(sentence.replace("\n", "\n    ") in text for sentence in sentences)
    assert {"reason", "figures"} < next(filter(None, reviewed["costliest"].values()))[0].keys()
    assert "Red\n  The dice" in text
    assert "You made no real mistake" in text


def test_the_chinese_review_has_no_english(record):
    text = hotels(record, "--language", "zh-TW").stdout
    assert "紅車" in text
    assert not re.search("[A-Za-z]", text)


def test_a_released_record_can_be_reviewed():
    reviewed = json.loads(hotels(RELEASED[0], "--json").stdout)
    assert sum(reviewed["chances"][-1]["chances"].values()) == pytest.approx(1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ("", "line 1: the record holds no game"),
        ("\n\n{", "line 3: this is not a line of JSON"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.jsonl").write_text(content)
    result = hotels(tmp_path / "bad.jsonl")
    assert result.exit_code == 1
    assert cause in result.stderr


def test_every_choice_can_be_put_in_words_with_its_figures():
    reasons = set()
    for seed, rules in enumerate([CLASSIC, QUICK]):
        events = simulate(["easy", "normal", "normal"], f"reasons {seed}", rules)[1]
        for step, choice in judged_choices(steps_of(events, list(replay(map(encode_event, events)))), ()):
            for costly, language in product(costliest([(step, choice)], 1e-6), languages()):
                say = catalogue(language)
                sentence = choice_sentence(costly, say, is_plain=True)
                sums = [figure for figure in costly.comparison.figures.values() if isinstance(figure, int)]
                assert all(say.number(figure) in sentence for figure in sums)
                assert say.formats.percent(round(100 * choice.better_chance)) in sentence
                reasons.add(costly.comparison.reason)
    assert len(reasons) > 5
