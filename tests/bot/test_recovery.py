"""Restarts, and requests that fail."""

import asyncio
import sqlite3
from contextlib import closing
from unittest.mock import AsyncMock

import pytest

from bot.store import sqlite
from bot.ui.answering import PATIENCE_SECONDS
from tests.club import buttons, private, text
from tests.positions import BLUE, RED, position, seat


def cut_off(club, **error):
    for path in ("/interactions/*", "/webhooks/*", "/channels/*"):
        club.env.inject_error("*", path, times=None, **error)


async def test_a_lobby_outlives_a_restart(club):
    await club.slash(club.ann, "start")
    await club.press(club.ann, "Red")
    await club.restart()
    await club.press(club.ben, "Blue")
    await club.press(club.ben, "Begin")
    assert (await club.game()).seats == (RED, BLUE)


async def test_a_grace_cut_short_by_a_restart_runs_again_and_the_held_roll_follows(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()))
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ben, "Roll", 2)
    await club.restart(down_for=600)
    await club.env.advance_time(7.9)
    assert "Claim salary · $2,000" in buttons(club.live)
    await club.env.advance_time(0.2)
    assert (await club.game()).player(BLUE).space == 2


async def test_a_computers_turn_goes_on_after_a_restart(club):
    await club.begin("red", computers=1)
    await club.press(club.ann, "Roll", 2, 4)
    await club.restart(down_for=600)
    assert "Green Bot** drove to space 4" in text(club.live)


async def test_a_move_that_was_stored_but_never_shown_is_shown_at_the_next_start(club):
    await club.begin("red", "blue")
    cut_off(club)
    await club.press(club.ann, "Roll", 2)
    club.env.backend.faults.clear()
    await club.restart(down_for=600)
    assert "**Ann** rolled 2" in text(club.live)


async def test_a_refusal_is_retried_ever_more_slowly_and_at_once_when_someone_clicks(club):
    await club.begin("red", "blue")
    cut_off(club, status=403, code=50013)
    await club.press(club.ann, "Roll", 2)
    waits = []
    for _ in range(10):
        retry_at = (await club.bot.store.in_channel(club.channel.id)).home.state.due_at
        waits.append(round((retry_at - club.bot.service.clock.now()).total_seconds() / 60))
        await club.env.advance_time(waits[-1] * 60 + 1)
    assert waits == [1, 2, 4, 8, 16, 32, 64, 128, 256, 256]
    club.env.backend.faults.clear()
    assert "moved on" in private(await club.press(club.ann, "Roll"))
    assert "**Ann** rolled 2" in text(club.live)


async def test_a_refusal_that_lifted_while_the_bot_was_down_ends_by_itself(club):
    await club.begin("red", "blue")
    cut_off(club, status=403, code=50013)
    await club.press(club.ann, "Roll", 2)
    club.env.backend.faults.clear()
    await club.restart(down_for=600)
    assert "**Ann** rolled 2" in text(club.live)


async def test_a_click_answered_too_late_is_shown_through_the_channel(club):
    await club.begin("red", "blue")
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await club.press(club.ann, "Roll", 2)
    assert "**Ann** rolled 2" in text(club.live)


async def test_a_computer_posts_anew_when_the_live_message_is_gone(club):
    await club.begin("red", computers=1)
    await club.press(club.ann, "Roll", 2, 3)
    await club.live.delete()
    await club.env.advance_time(2.1)
    assert "Green Bot** bought" in text(club.live)


async def test_a_move_loads_its_table_once(club, monkeypatch):
    await club.begin("red", "blue")
    monkeypatch.setattr(club.bot.store, "load", load := AsyncMock(wraps=club.bot.store.load))
    await club.press(club.ann, "Roll", 2)
    assert load.await_count == 1


@pytest.mark.parametrize("by_command", [False, True])
async def test_a_slow_table_acknowledges_first_and_shows_afterwards(club, monkeypatch, by_command):
    await club.begin("red", "blue")
    load, old = club.bot.store.load, club.live

    async def slowly(table_id):
        monkeypatch.setattr(club.bot.store, "load", load)
        await club.env.external_wait(asyncio.sleep(PATIENCE_SECONDS + 5), reason="a slow disk")
        return await load(table_id)

    monkeypatch.setattr(club.bot.store, "load", slowly)
    result = await (club.slash(club.ann, "board") if by_command else club.press(club.ann, "Roll", 2))
    await club.env.advance_time(2.9)
    assert result.deferred
    await club.env.advance_time(5)
    assert club.live.id != old.id


async def test_a_move_that_cannot_be_stored_is_not_made_and_the_player_is_told(club, caplog, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_TIMEOUT_SECONDS", 0.01)
    await club.restart()
    await club.begin("red", "blue")
    with closing(sqlite3.connect(club.settings.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing was changed" in private(await club.press(club.ann, "Roll", 2))
    caplog.clear()
    await club.press(club.ann, "Roll", 4)
    assert (await club.game()).player(RED).space == 4


async def test_a_turn_whose_picture_fails_is_posted_in_words(club, caplog, monkeypatch):
    await club.begin("red", "blue")
    monkeypatch.setattr("render.drawings.board", divmod)
    await club.press(club.ann, "Roll", 2)
    assert list(buttons(club.posts[-1])) == ["Roll"]
    caplog.clear()


async def test_a_slow_click_on_the_last_message_does_not_delete_its_line_of_history(club):
    await club.begin("red", "blue")
    old, roll = club.live, buttons(club.live)["Roll"]
    await club.press(club.ann, "Roll", 2)
    assert "moved on" in private(await club.late_click(club.ann, roll, old))
    assert old.id in [post.id for post in club.posts]
