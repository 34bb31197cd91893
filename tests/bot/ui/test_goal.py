"""Saying how a game is won, and about how long it takes."""

from itertools import product
from statistics import median

import pytest

from bot.table.lengths import turns_in
from engine.house_rules import PRESETS, HouseRules
from engine.simulation import simulate
from tests.club import buttons, options, private, text


def starred(club):
    return [label.split()[0] for label, about in options(club.live).items() if "Best for" in (about or "")]


@pytest.mark.parametrize("rules", [PRESETS["quick"], PRESETS["duel"], HouseRules(round_limit=6)])
def test_a_length_is_near_what_is_played(rules):
    played = median(simulate(["normal"] * 3, str(seed), rules)[0].turns_played for seed in range(15))
    assert turns_in(rules, 3) == pytest.approx(played, rel=0.15)


def test_more_players_take_longer_and_the_pace_changes_no_length():
    for rules, players in product(PRESETS.values(), (2, 3)):
        assert turns_in(rules, players) < turns_in(rules, players + 1)
    assert turns_in(PRESETS["family"], 3) == turns_in(PRESETS["classic"], 3)


async def test_the_lobby_times_each_preset_and_marks_the_best_for_its_players(club):
    await club.slash(club.ann, "start")
    await club.press(club.ann, "Red")
    await club.press(club.ben, "Blue")
    assert "Quick · about 8\u00a0min" in options(club.live)
    assert starred(club) == ["Duel"]
    await club.press(club.cat, "Green")
    assert "Quick · about 13\u00a0min" in options(club.live)
    assert starred(club) == ["Quick"]
    await club.choose(club.ann, "By post")
    assert "Quick · about 13 turns each" in options(club.live)


@pytest.mark.parametrize(
    ("choices", "goal"),
    [
        ([], "The last one not bankrupt wins"),
        (["Quick"], "Top net worth after 11 rounds wins"),
        (["First bankruptcy"], "Top net worth at the first bankruptcy wins"),
    ],
)
async def test_the_first_screen_and_the_rules_say_how_this_game_is_won(club, choices, goal):
    await club.begin("red", "blue", "green", choices=choices)
    assert f"🏆 {goal} · about " in text(club.live)
    assert goal in private(await club.slash(club.dev, "rules")).splitlines()[1]


async def test_with_no_game_the_rules_give_both_ways_to_win(club):
    opening = private(await club.slash(club.ann, "rules")).splitlines()[1]
    assert "not bankrupt" in opening and "net worth" in opening


async def test_the_daily_game_opens_with_its_goal(club):
    assert "Top net worth after 11 rounds wins" in private(await club.slash(club.ann, "daily"))


async def test_only_the_last_round_is_called_and_on_each_of_its_screens(club):
    await club.begin("red", "blue", choices=["6 rounds"])
    for number in range(12):
        assert ("🏆" in text(club.live)) == (number == 0)
        assert ("**Last round!** Top net worth wins." in text(club.live)) == (number >= 10)
        await club.press(club.members[number % 2], "Roll", 2)
        if "End turn" in buttons(club.live):
            assert ("Last round!" in text(club.live)) == (number >= 10)
            await club.press(club.members[number % 2], "End turn")
