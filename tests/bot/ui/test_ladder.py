"""Playing alone: the ladder, and a person's own statistics and history. Also a rematch's running score."""

import pytest

from bot.table import ladder
from engine.actions import Resign
from engine.house_rules import QUICK
from engine.players import STRATEGIES
from tests.alone import board_in, keen_click
from tests.club import all_buttons, options, private, text


@pytest.fixture
def eve(club):
    eve = club.env.create_user("Eve")
    club.channel = eve.dm_channel
    return eve


def latest(club):
    return club.posts[-1]


async def levels(club):
    return sorted((await club.table()).computers.values())


@pytest.fixture
def win(club, monkeypatch):
    async def play(person):
        """The computers resign at their first move."""
        with monkeypatch.context() as patch:
            for level in ladder.LEVELS:
                patch.setitem(STRATEGIES, level, lambda game, moves, generator: Resign(moves[0].player))
            while await club.table():
                await keen_click(person, latest(club))
                await club.env.advance_time(6)

    return play


async def resign(person):
    await person.click((await person.slash("hotels resign")).response, label="Resign")


async def test_each_win_offers_the_next_level_up_to_three_experts(club, eve, win):
    await eve.slash("hotels start")
    await club.press(eve, "Begin")
    assert ((await club.game()).rules, await levels(club)) == (QUICK, ["easy"] * 2)
    for level, rivals in (("normal", 2), ("hard", 2), ("expert", 2), ("three experts", 3)):
        await win(eve)
        await eve.click(latest(club), label=f"Next: {level}")
        assert await levels(club) == [level.removeprefix("three ").removesuffix("s")] * rivals
        assert (await club.game()).rules == QUICK
    await win(eve)
    assert "You have beaten three experts" in text(latest(club))
    assert not any(label.startswith("Next") for label in all_buttons(latest(club)))
    stats = private(await eve.slash("hotels stats"))
    assert stats.count("✅") == ladder.TOP
    assert "Most wins in a row: **5**" in stats
    assert "Quick: net worth" in stats

    await eve.click(latest(club), label="Rematch")
    await resign(eve)
    await eve.click(latest(club), label="Easier: expert")
    assert await levels(club) == ["expert"] * 2


async def test_the_result_comes_at_once_when_the_last_person_is_out(club, eve):
    await eve.slash("hotels start")
    await club.press(eve, "Begin")
    await resign(eve)
    assert "Bot** wins!" in text(latest(club))
    assert [*all_buttons(latest(club))][:2] == ["Rematch", "Review"]


async def test_a_new_game_alone_is_at_the_first_level_not_yet_beaten_until_forgotten(club, eve, win):
    await eve.slash("hotels start")
    await club.press(eve, "Begin")
    await win(eve)
    await club.restart()
    await eve.slash("hotels start")
    assert await levels(club) == ["normal"] * 2
    await club.bot.service.forget(eve.id)
    await eve.slash("hotels start")
    assert await levels(club) == ["easy"] * 2


async def test_own_games_everywhere_are_shown_to_their_player_and_to_nobody_else(club):
    await club.begin("red", "blue")
    await club.leave(club.ben)
    more = (await club.ann.click(board_in(await club.slash(club.ann, "daily")), label="More")).response
    await club.ann.click((await club.ann.click(more, label="Resign…")).response, label="Resign")
    assert "daily" not in private(await club.slash(club.ben, "history"))
    assert "Daily" not in private(await club.slash(club.ben, "stats", player=club.ann))

    ann, club.channel = club.ann.user, club.ann.user.dm_channel
    for _ in range(2):
        stats = private(await ann.slash("hotels stats"))
        assert "Won **1** of **1** game" in stats
        assert "Won **0** of **1** · best **$0** · longest streak **1**" in stats
    history = (await ann.slash("hotels history")).response
    assert len(options(history)) == 2
    assert text(history).count("daily game") == 1
    [won] = [label for label in options(history) if label.endswith("Ann")]
    assert "wins!" in private(await club.choose(ann, won, message=history.message))
    assert "only your own" in private(await ann.slash("hotels stats", player=club.ben.user))
    assert "not finished a game" in private(await club.cat.user.slash("hotels history"))


async def test_a_rematch_between_two_people_keeps_their_score(club):
    await club.begin("red", "blue")
    await club.leave(club.ben)
    assert "⚔️" not in text(latest(club))
    for loser, before, after in ((club.ben, "1 – 0", "2 – 0"), (club.ann, "2 – 0", "2 – 1")):
        await club.ann.click(latest(club), label="Rematch")
        assert f"**Ann** **{before}** **Ben**" in text(latest(club))
        await club.ben.click(latest(club), label="Confirm")
        await club.leave(loser)
        assert f"**Ann** **{after}** **Ben**" in text(latest(club))

    await club.ann.click(latest(club), label="Rematch")
    await club.cat.click(latest(club), label="Green")
    await club.ben.click(latest(club), label="Confirm")
    assert (await club.table()).earlier_wins == ()
