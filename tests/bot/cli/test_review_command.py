"""`hotels review`, and the sentences that it shares with the bot."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.views.pages.mistakes import choice_sentence
from data.catalogue import catalogue, languages
from engine import replay
from engine.actions import ClaimAction, Move, Roll, RollNights
from engine.house_rules import CLASSIC, QUICK
from engine.legal import waiting_for, ways_to_play_on
from engine.record import encode_event
from engine.review import CostlyChoice, Reason
from engine.review.reasons import explain
from engine.rules.claims import usable_claims, ways_to_use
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
    assert all(sentence in text for sentence in sentences)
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


def comparisons(game):
    """Whatever the weights are, a review may call any of these better than its pair."""
    for claim in usable_claims(game):
        yield from ((claim, better) for better in ways_to_use(game, claim))
    for colour in waiting_for(game):
        moves = [
            m for m in ways_to_play_on(game, colour) if not isinstance(m, ClaimAction | Roll | RollNights)
        ]
        moves = moves if len(moves) < 8 else moves[:4] + moves[-3:]
        yield from ((made, better) for made in moves for better in moves if made != better)


def test_every_comparison_has_a_reason_and_every_reason_a_sentence():
    examples = {}
    for seed, rules in enumerate([CLASSIC, QUICK, CLASSIC, QUICK]):
        events = simulate(["easy", "normal", "normal"], f"reasons {seed}", rules)[1]
        for game in replay(map(encode_event, events)):
            for made, better in comparisons(game):
                reason, figures = explain(game, made, better)
                examples[reason, isinstance(made, Move)] = CostlyChoice(
                    game, 0, 1, made.player, made, better, 0.2, 0.31, reason, figures
                )
    assert {reason for reason, _ in examples} == set(Reason)
    for language in languages():
        for choice in examples.values():
            sentence = choice_sentence(choice, catalogue(language))
            assert all(f"${figure:,}" in sentence for figure in choice.figures.values())
            assert "31%" in sentence
