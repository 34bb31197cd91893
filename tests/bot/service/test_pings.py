"""One ping for each thing wanted, and none missing."""

from datetime import timedelta
from random import Random

import pytest

from bot.service.retry_budget import MOST_TRIES, WINDOW, RetryBudget
from bot.table.rules.moves import request_for
from bot.views import ids
from engine.players import next_move
from tests.club import text
from tests.positions import position, seat
from tests.tables import NOON

DAY = 24 * 3_600
COLOURS = ("red", "yellow", "blue", "green")
MOST_CLICKS = 150


@pytest.fixture
def pings(club):
    """The text that a phone shows for each of a member's notifications."""
    return lambda member: [each.text for each in club.notifications if each.user_id == member.id]


async def test_a_seat_offered_again_and_again_pings_each_friend_once(club, pings):
    await club.begin("red", "blue")
    for friend in (club.cat, club.dev, club.cat, club.cat):
        await club.offer_seat(club.ben, friend)
    assert (len(pings(club.cat)), len(pings(club.dev))) == (1, 1)


async def test_ending_a_turn_and_undoing_it_pings_the_next_player_once(club, pings):
    await club.set_up(position(red=seat(10), blue=seat(20)))
    await club.press(club.ann, "Roll", 2)
    before = len(pings(club.ben))
    for _ in range(3):
        await club.press(club.ann, "End turn")
        await club.press(club.ann, "Undo")
    assert len(pings(club.ben)) == before + 1


async def test_asking_for_the_board_pings_nobody(club, pings):
    await club.begin("red", "blue", choices=["By post"])
    # The roll is made for her, and stops beside land for sale.
    club.dice.next.append(3)
    await club.env.advance_time(3_600)
    [ping] = pings(club.ann)
    assert ping.startswith(f"<@{club.ann.id}>, it is your turn in Hotels.")
    await club.slash(club.ben, "board")
    assert pings(club.ann) == [ping]


async def test_through_a_game_by_post_whoever_has_a_choice_was_pinged_or_has_just_clicked(club, pings):
    await club.begin(*COLOURS, choices=["By post"])
    generator, clicker, heard = Random(0), None, dict.fromkeys(club.members, 0)
    for _ in range(MOST_CLICKS):
        await club.env.advance_time(300)
        if not (table := await club.table()):
            break
        waited_for = [member for member in club.members if table.colour_of(member.id) in table.awaited]
        assert all(member is clicker or len(pings(member)) > heard[member] for member in waited_for)
        clicker = waited_for[0]
        heard[clicker] = len(pings(clicker))
        move = next_move(table.game, {table.colour_of(clicker.id): "normal"}, generator)
        await club.late_click(clicker, ids.custom_id(table.id, request_for(table.game, move)))
    assert min(heard.values()) > 3


async def test_by_post_a_declined_seat_a_vote_and_the_end_are_told(club, pings):
    await club.begin("red", "blue", choices=["By post"])
    await club.offer_seat(club.ben, club.cat)
    await club.press(club.cat, "No thanks")
    await club.slash(club.ann, "stop")
    await club.press(club.ben, "Agree to stop")
    begun, declined, vote, over = pings(club.ben)
    assert "has begun" in begun
    assert "declined" in declined and "vote to stop" in vote and "is over" in over


@pytest.mark.parametrize("is_shelved", [False, True])
async def test_a_game_that_is_left_is_warned_before_it_is_stopped(club, pings, is_shelved):
    await club.begin("red", "blue")
    await club.slash(club.ann, "pause")
    if is_shelved:
        await club.env.advance_time(DAY)
        await club.slash(club.cat, "start")
    await club.env.advance_time(27 * DAY + 1)
    assert [words for words in pings(club.ben) if "stopped in 3 days" in words] == pings(club.ben)[-1:] != []


async def test_someone_with_pings_off_is_named_in_plain_text(club):
    await club.slash(club.ben, "pings", setting="off")
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 2)
    assert "**Ben**" in text(club.live) and f"<@{club.ben.id}>" not in text(club.live)


def test_refused_tables_share_one_budget():
    budget = RetryBudget()
    assert sum(budget.spend(NOON + timedelta(seconds=n)) for n in range(500)) == MOST_TRIES
    assert budget.spend(NOON + WINDOW)
