"""What follows from where, why and how fast a table is played."""

from datetime import date, timedelta

import pytest

from bot.table.places import Daily, DirectMessage, GroupChat, Private, ServerChannel
from bot.table.terms import has_automatic_claims, terms_of
from bot.table.timers import Pace

LIVE, RELAXED, POST, UNTIMED = Pace
CHANNEL, TODAY = ServerChannel(2, 3), Daily(date(2026, 1, 1), "seed")


@pytest.mark.parametrize(
    ("place", "round_pace", "kind", "paces", "league", "flags"),
    [
        (CHANNEL, None, "channel", (LIVE, RELAXED, POST), 2, {"casual", "kept"}),
        (CHANNEL, LIVE, "tournament", (LIVE,), 2, {"kept"}),
        (CHANNEL, POST, "tournament", (LIVE, RELAXED, POST), 2, {"kept"}),
        (GroupChat(3), None, "group-chat", (LIVE, UNTIMED), None, {"casual", "kept"}),
        (
            DirectMessage(3),
            None,
            "direct-message",
            (UNTIMED, LIVE, RELAXED, POST),
            None,
            {"for_one", "casual", "kept"},
        ),
        (Private(3, TODAY), None, "daily", (UNTIMED,), None, {"for_one", "private", "kept"}),
        (Private(3), None, "try", (UNTIMED,), None, {"for_one", "private"}),
    ],
)
def test_what_follows_from_the_place(place, round_pace, kind, paces, league, flags):
    terms = terms_of(place, paces[0], round_pace)
    assert (terms.kind, terms.paces, terms.league) == (kind, paces, league)
    assert {
        flag for flag in ("for_one", "private", "casual", "kept") if getattr(terms, f"is_{flag}")
    } == flags
    assert terms.daily == (TODAY if kind == "daily" else None)


@pytest.mark.parametrize(
    ("pace", "decision", "is_watched", "is_by_post"),
    [
        (LIVE, timedelta(minutes=1), True, False),
        (RELAXED, timedelta(minutes=10), False, False),
        (POST, timedelta(days=1), False, True),
        (UNTIMED, None, False, False),
    ],
)
def test_what_follows_from_the_pace(pace, decision, is_watched, is_by_post):
    terms = terms_of(DirectMessage(3), pace)
    assert (terms.allowance.decision, terms.is_watched, terms.is_by_post) == (
        decision,
        is_watched,
        is_by_post,
    )


@pytest.mark.parametrize(
    ("place", "pace", "is_offered"),
    [
        (CHANNEL, LIVE, False),
        (CHANNEL, RELAXED, True),
        (CHANNEL, POST, True),
        (GroupChat(3), UNTIMED, True),
        (DirectMessage(3), POST, False),
        (Private(3), UNTIMED, False),
    ],
)
def test_direct_messages_are_offered_in_a_shared_game_slower_than_live(place, pace, is_offered):
    assert terms_of(place, pace).offers_direct_messages == is_offered


@pytest.mark.parametrize(
    ("pace", "unasked", "if_asked_not_to"),
    [(LIVE, False, False), (RELAXED, True, False), (POST, True, True), (UNTIMED, False, False)],
)
def test_when_claims_are_automatic(pace, unasked, if_asked_not_to):
    assert (has_automatic_claims(pace, False), has_automatic_claims(pace, True)) == (unasked, if_asked_not_to)
