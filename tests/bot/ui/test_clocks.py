"""Paces, time-outs, kept seats, pauses and idle tables."""

import re
from datetime import timedelta

import discord
import pytest

from bot.table.model import Attendance
from tests.club import buttons, private, text
from tests.positions import BLUE, GREEN, RED, position, seat

MINUTE, HOUR, DAY = 60, 3_600, 86_400


def seconds_left(club):
    ends = int(re.search(r"Due <t:(\d+):R>", text(club.live))[1])
    return round(ends - club.env.now().timestamp())


async def drives(club):
    game = await club.game()
    return game.last_drive.turn if game.last_drive else 0


async def roll_by_hand(club):
    await club.change_phase(attendance=dict.fromkeys((RED, BLUE), Attendance(auto_roll=False)))
    await club.slash(club.ann, "board")


async def miss_two_turns(club, other=None):
    """Ann, who is Red and to play, lets her clock run out twice on spaces that offer nothing."""
    club.dice.next.append(2)
    await club.env.advance_time(60)
    if other:
        await club.press(other, "Roll", 4)
    club.dice.next.extend([4] if other else [4, 4])
    await club.env.advance_time(60 if other else 62)


@pytest.mark.parametrize(("pace", "allowed"), [("Live", MINUTE), ("Relaxed", 10 * MINUTE), ("By post", DAY)])
async def test_when_time_runs_out_the_computer_moves_and_the_table_says_so(club, pace, allowed):
    await club.begin("red", "blue", choices=[pace])
    await roll_by_hand(club)
    assert seconds_left(club) == allowed
    club.dice.next.append(2)
    await club.env.advance_time(allowed - 1)
    assert await drives(club) == 0
    await club.env.advance_time(1)
    assert "**Ann** ran out of time, so the computer moved.\n🔴 **Ann** " in text(club.live)
    assert (club.pinged, seconds_left(club)) == ([club.ben], allowed)


async def test_each_decision_has_its_own_time_and_nothing_else_restarts_it(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()))
    await club.env.advance_time(50)
    await club.press(club.ann, "Roll", 1)
    await club.env.advance_time(20)
    await club.press(club.ann, "Claim salary · $2,000")
    await club.slash(club.ann, "board")
    assert seconds_left(club) == 40


async def test_a_time_out_buys_nothing_and_claims_nothing(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()))
    await club.press(club.ann, "Roll", 1)
    club.dice.next.append(2)
    await club.env.advance_time(60)
    await club.press(club.ben, "Roll")
    await club.env.advance_time(8)
    game = await club.game()
    assert (game.cash(RED), game.hotels_of(RED)) == (12_000, [])
    assert "missed the $2,000 salary" in text(club.live)


async def test_a_live_auction_closes_twenty_seconds_after_the_last_bid(club):
    await club.set_up(position(red=seat(20, 0, taj=1), blue=seat(royal=(1, 21)), green=seat(), yellow=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Claim rent")
    await club.press(club.ann, "Roll for nights", 3)
    await club.press(club.ann, "Auction Taj · from $1,500")
    assert seconds_left(club) == 60
    await club.press(club.ben, "Bid $1,500")
    await club.env.advance_time(19)
    await club.press(club.cat, "Bid $2,000")
    await club.env.advance_time(19)
    assert (await club.game()).hotel("taj").owner == RED
    await club.env.advance_time(1)
    table = await club.table()
    assert table.game.hotel("taj").owner == GREEN
    assert [table.phase.attendance_of(seat.colour).timeouts for seat in table.seats] == [0] * 4


async def test_at_a_slow_pace_guests_and_bidders_are_pinged(club):
    game = position(red=seat(22, 200, taj=1), blue=seat(grand=(1, 9, 23)), green=seat())
    await club.set_up(game, choices=["Relaxed"])
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Claim rent")
    assert club.pinged == [club.ann]
    await club.press(club.ann, "Roll for nights", 3)
    await club.press(club.ann, "Auction Taj · from $1,500")
    assert club.pinged == [club.ben, club.cat]
    await club.press(club.ben, "Bid $1,500")
    await club.press(club.cat, "Bid $2,000")
    assert club.pinged == [club.ben]


async def test_by_post_there_is_one_reminder(club):
    await club.begin("red", "blue", choices=["By post"])
    await roll_by_hand(club)
    await club.env.advance_time(20 * HOUR - 1)
    posts = len(club.posts)
    await club.env.advance_time(1)
    assert "Time is running out" in text(club.live)
    assert (club.pinged, seconds_left(club)) == ([club.ann], 4 * HOUR)
    await club.env.advance_time(4 * HOUR - 1)
    assert len(club.posts) == posts + 1


async def test_after_two_time_outs_the_computer_keeps_the_seat_until_one_click(club):
    await club.begin("red", "blue")
    await miss_two_turns(club, club.ben)
    assert "The computer keeps the seat" in text(club.live)
    await club.press(club.ben, "Roll", 4, 2)
    assert (club.pinged, list(buttons(club.live))) == ([], ["Take my seat back"])
    await club.env.advance_time(2)
    assert (await drives(club), club.pinged) == (5, [club.ben])
    assert "already yours" in private(await club.press(club.ben, "Take my seat back"))
    await club.press(club.ann, "Take my seat back")
    assert "**Ann** is back" in text(club.live)
    await club.press(club.ben, "Roll", 5)
    assert club.pinged == [club.ann]


async def test_a_move_between_two_time_outs_keeps_the_seat(club):
    await club.begin("red", "blue")
    club.dice.next.append(3)
    await club.env.advance_time(60)
    await club.press(club.ann, "End turn")
    await club.press(club.ben, "Roll", 2)
    club.dice.next.append(1)
    await club.env.advance_time(60)
    assert (await club.table()).away == []


async def test_a_kept_seat_claims_nothing_and_holds_up_no_roll(club):
    await club.set_up(position(red=seat(grand=(1, 9, 11)), blue=seat(1), green=seat(12)))
    await club.change_phase(attendance={RED: Attendance(timeouts=2)})
    club.dice.next.append(2)
    await club.slash(club.ben, "board")
    await club.env.advance_time(2)
    game = await club.game()
    assert (game.player(RED).space, game.cash(RED), game.hotel("grand").stage) == (2, 12_000, 1)
    await club.press(club.ben, "Roll", 6)
    await club.press(club.ben, "Roll", 4)
    await club.press(club.ben, "Claim salary · $2,000")
    assert "Claim rent" not in buttons(club.live)
    await club.press(club.cat, "Roll", 1)
    assert "did not claim rent" in text(club.live)


async def test_an_empty_room_pauses_and_after_thirty_days_frees_the_channel(club):
    await club.begin("red", computers=1)
    await miss_two_turns(club)
    assert "Nobody is at the table" in text(club.live)
    requests = len(club.env.http_requests)
    await club.env.advance_time(26 * DAY)
    assert len(club.env.http_requests) == requests
    await club.env.advance_time(DAY)
    assert "will be stopped in 3 days" in text(club.live)
    await club.env.advance_time(3 * DAY)
    assert "Nobody has played for 30 days" in text(club.live)
    assert await club.table() is None


async def test_resuming_an_empty_room_takes_the_seat_back(club):
    await club.begin("red", computers=1)
    await miss_two_turns(club)
    await club.press(club.ann, "Resume", 4)
    await club.env.advance_time(2)
    assert (club.pinged, seconds_left(club)) == ([club.ann], 60)


@pytest.mark.parametrize("way", ["Finish the game", "resume", "start"])
async def test_computers_left_alone_wait_until_someone_asks_for_the_end(club, way):
    await club.begin("red", computers=2)
    await club.leave(club.ann, "Hand to the computer")
    await club.env.advance_time(HOUR)
    assert (await drives(club), list(buttons(club.live))) == (0, ["Finish the game"])
    old = (await club.table()).id
    await (club.slash(club.ben, way) if way.islower() else club.press(club.ben, way))
    assert not (await club.bot.store.table(old)).game.ending.early
    assert any("Bot** wins!" in text(post) for post in club.posts)
    assert bool(await club.table()) == (way == "start")


async def test_an_idle_lobby_closes(club):
    await club.slash(club.ann, "start")
    await club.env.advance_time(29 * MINUTE)
    await club.press(club.ann, "Red")
    await club.env.advance_time(29 * MINUTE)
    assert await club.table()
    await club.env.advance_time(MINUTE)
    assert "Nobody began" in text(club.posts[-1])
    assert await club.table() is None


async def test_a_pause_stops_the_clock_and_the_moves_and_anyone_playing_resumes(club):
    await club.begin("red", "blue")
    roll = buttons(club.live)["Roll"]
    await club.env.advance_time(15)
    await club.slash(club.ben, "pause")
    await club.env.advance_time(DAY)
    assert "paused" in private(await club.late_click(club.ann, roll))
    assert "already paused" in private(await club.slash(club.ann, "pause"))
    assert "not playing" in private(await club.slash(club.cat, "resume"))
    await club.slash(club.ann, "resume")
    assert (await drives(club), seconds_left(club), club.pinged) == (0, 45, [club.ann, club.ben])
    assert "not paused" in private(await club.slash(club.ann, "resume"))


@pytest.mark.parametrize("alone", [False, True])
async def test_pauses_are_limited_only_when_they_hold_someone_else_up(club, alone):
    await (club.begin("red", computers=1) if alone else club.begin("red", "blue"))
    for _ in range(3):
        await club.slash(club.ann, "pause")
        await club.press(club.ann, "Resume")
    await club.slash(club.ann, "pause")
    assert (await club.table()).is_running != alone


async def test_time_that_the_bot_was_down_counts_against_nobody(club):
    await club.begin("red", "blue")
    await club.env.advance_time(20)
    await club.restart(down_for=DAY)
    assert seconds_left(club) == 40
    await club.env.advance_time(30)
    await club.restart(down_for=5)
    await club.restart(down_for=2)
    await club.env.advance_time(9)
    assert await drives(club) == 0
    await club.env.advance_time(1)
    assert await drives(club) == 1


async def test_after_a_crash_a_player_gains_only_the_time_since_the_last_heartbeat(club):
    await club.begin("red", "blue", choices=["By post"])
    await roll_by_hand(club)
    await club.env.advance_time(10 * HOUR + MINUTE)
    await club.env.restart_bot(discord.Client(intents=discord.Intents.none()))
    await club.bot.store.close()
    await club.env.advance_time(3 * DAY)
    await club.env.restart_bot(club.new_bot())
    assert 14 * HOUR - MINUTE <= seconds_left(club) <= 15 * HOUR


async def test_a_dropped_gateway_stops_the_clock(club):
    await club.begin("red", "blue")
    await club.env.advance_time(20)
    with club.env.time_context():
        await club.bot.on_shard_disconnect(0)
    await club.env.advance_time(HOUR)
    club.env.backend.emit("RESUMED", {"__shard_id__": 0})
    await club.env.settle()
    assert (await drives(club), seconds_left(club)) == (0, 40)


async def test_time_does_not_run_on_a_decision_that_could_not_be_shown(club):
    await club.begin("red", "blue")
    for path in ("/interactions/*", "/webhooks/*", "/channels/*"):
        club.env.inject_error("*", path, times=None, status=403, code=50013)
    await club.press(club.ann, "Roll", 2)
    await club.env.advance_time(HOUR)
    club.env.backend.faults.clear()
    await club.slash(club.ben, "board")
    assert (await drives(club), seconds_left(club)) == (1, 60)


async def test_games_lists_those_that_wait_for_you_first(club):
    assert "no game" in private(await club.slash(club.ben, "games"))
    await club.begin("red", "blue")
    waiting_for_ann = club.live
    club.channel = club.guild.create_text_channel("second")
    await club.begin("red", "blue", choices=["Relaxed"])
    await club.press(club.ann, "Roll", 2)
    _, first, second = private(await club.slash(club.ben, "games")).splitlines()
    due = int((club.env.now() + timedelta(minutes=10)).timestamp())
    assert first == f"🔔 {club.live.jump_url} · **your move**, due <t:{due}:R>"
    assert second == f"🎲 {waiting_for_ann.jump_url} · turn 1"
    await club.slash(club.ben, "stop")
    await club.press(club.ann, "Agree to stop")
    assert len(private(await club.slash(club.ben, "games")).splitlines()) == 2


async def test_someone_who_leaves_can_hand_their_seat_to_the_computer(club):
    await club.set_up(position(red=seat(taj=1), blue=seat()))
    await club.ann.click((await club.slash(club.ann, "resign")).response, label="Hand to the computer")
    assert "**Red Bot** took over from **Ann**" in text(club.live)
    await club.env.advance_time(2)
    assert (await club.game()).hotel("taj").owner == RED
    assert club.pinged == [club.ben]


async def test_or_to_a_friend_who_accepts_it(club):
    await club.begin("red", "blue")
    assert "cannot take another" in private(await club.offer_seat(club.ben, club.ann))
    await club.offer_seat(club.ben, club.cat)
    assert club.pinged == [club.cat]
    assert "not on offer" in private(await club.press(club.dev, "Take the seat"))
    await club.press(club.ann, "Roll", 2)
    assert club.pinged == [club.ben]
    await club.press(club.cat, "Take the seat")
    assert "**Cat** took over from **Ben**" in text(club.live)
    assert "not playing" in private(await club.press(club.ben, "Roll"))
    await club.press(club.cat, "Roll", 4)
    assert (await club.game()).player(BLUE).space == 4
    assert "turn 3" in private(await club.slash(club.cat, "games"))
    assert "no game" in private(await club.slash(club.ben, "games"))


async def test_a_friend_can_refuse_the_seat(club):
    await club.begin("red", "blue")
    await club.offer_seat(club.ben, club.cat)
    take = buttons(club.live)["Take the seat"]
    await club.press(club.cat, "No thanks")
    assert "not on offer" in private(await club.late_click(club.cat, take))


async def test_a_vote_passes_when_the_last_who_had_not_agreed_goes_away(club):
    await club.begin("red", "blue")
    await club.slash(club.ben, "stop")
    await miss_two_turns(club, club.ben)
    assert (await club.table(), "Rematch" in buttons(club.live)) == (None, True)


async def test_a_friend_who_takes_a_seat_gets_a_fresh_clock_and_pauses(club):
    await club.begin("red", "blue")
    for _ in range(3):
        await club.slash(club.ann, "pause")
        await club.press(club.ann, "Resume")
    await club.offer_seat(club.ann, club.cat)
    await club.env.advance_time(57)
    await club.press(club.cat, "Take the seat")
    assert seconds_left(club) == 60
    await club.slash(club.cat, "pause")
    assert "**Cat** **paused the game.**" in text(club.live)


async def test_a_hand_over_does_not_restart_someone_elses_clock(club):
    await club.begin("red", "blue")
    await club.env.advance_time(50)
    await club.leave(club.ben, "Hand to the computer")
    assert seconds_left(club) == 10


@pytest.mark.parametrize("while_down", [False, True])
async def test_no_wait_outlasts_its_length_when_the_system_clock_steps_back(club, while_down):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()))
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ben, "Roll", 2)
    if while_down:
        await club.bot.service.close()
    club.clock_error = -timedelta(hours=1)
    if while_down:
        await club.restart()
    await club.env.advance_time(7.9)
    assert await drives(club) == 1
    await club.env.advance_time(0.2)
    assert await drives(club) == 2
    # The message counts down by the system's clock, which is taken to be the right one now.
    assert seconds_left(club) == MINUTE - HOUR
    await club.env.advance_time(MINUTE)
    assert await drives(club) == 3
