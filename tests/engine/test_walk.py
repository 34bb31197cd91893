import pytest

from engine.record import encode_event, replay
from engine.review import MISTAKE, review
from engine.review.walk import walk
from tests.rig.positions import positions_in


@pytest.fixture(scope="module")
def events():
    *_, last = positions_in("walk", 3)
    return last.events


@pytest.fixture(scope="module")
def walked(events):
    return walk(events)


def test_there_is_a_position_for_each_turn(walked):
    turns = [moment.turn for moment in walked.review.chances]
    assert [game.turns_played for game in walked.positions] == turns == list(range(len(turns)))
    assert walked.positions[-1].ending


def test_every_choice_is_among_its_options_and_adds_up_to_the_play(walked):
    for decision in walked.decisions:
        assert decision.choice.options[decision.made] == decision.choice.chance
    for colour, play in walked.review.play.items():
        costs = [each.choice.cost for each in walked.decisions if each.choice.player == colour]
        assert sum(costs) == pytest.approx(-play)
    assert {"land", "building", "entrance", "sale", "bid"} <= {each.kind for each in walked.decisions}


def test_small_choices_follow_the_mistakes(events, walked):
    for colour, mistakes in review(events).costliest.items():
        costliest = walked.review.costliest[colour]
        assert len(costliest) == 3
        assert tuple(c for c in costliest if c.better_chance - c.chance >= MISTAKE) == mistakes
        decision = walked.decisions[walked.number_of(costliest[0])]
        *_, game = replay(map(encode_event, events[: decision.place_in_record]))
        assert game == decision.game == costliest[0].game
