"""One ping for each thing wanted, and none missing."""

from datetime import timedelta

import pytest

from bot.service.refusal_budget import MOST_TRIES, WINDOW, RefusalBudget
from tests.club import text
from tests.positions import position, seat
from tests.tables import NOON

DAY = 24 * 3_600


@pytest.fixture
def pings(club, monkeypatch):
    """Each notification: whom it reached, and the text that a phone shows."""
    sent, backend = [], club.env.backend
    emit = backend.emit

    def watched(event, data, *more, **named):
        if event == "MESSAGE_CREATE":
            message = backend.get_message(int(data["channel_id"]), int(data["id"]))
            sent.extend((user_id, message.content) for user_id in message.ping_user_ids)
        return emit(event, data, *more, **named)

    monkeypatch.setattr(backend, "emit", watched)
    return lambda member: [words for user_id, words in sent if user_id == member.id]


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
    await club.env.advance_time(3_600)
    await club.slash(club.ben, "board")
    assert pings(club.ann) == [f"<@{club.ann.id}>, it is your turn in Hotels."]


async def test_by_post_a_declined_seat_a_vote_and_the_end_are_told(club, pings):
    await club.begin("red", "blue", choices=["By post"])
    await club.offer_seat(club.ben, club.cat)
    await club.press(club.cat, "No thanks")
    await club.slash(club.ann, "stop")
    await club.press(club.ben, "Agree to stop")
    declined, vote, over = pings(club.ben)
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
    budget = RefusalBudget()
    assert sum(budget.spend(NOON + timedelta(seconds=n)) for n in range(500)) == MOST_TRIES
    assert budget.spend(NOON + WINDOW)
