"""Tournaments in a simulated Discord."""

import re
from collections import Counter
from datetime import timedelta
from itertools import combinations

import pytest
from msgspec.structs import replace

from bot import Settings
from bot.league.tournament.model import TIMINGS, CalledOff, SignUp, Won
from bot.league.tournament.scoring import standings
from bot.store import StoreError
from bot.table.commands import SetTournament
from bot.table.model import TournamentRound
from bot.table.result import Cause
from bot.table.timers import Pace
from tests.bot.ui.steps import go_to_bed, take_a_holiday
from tests.club import all_buttons, alt_text, options, private, text
from tests.nights import Night
from tests.pictures import not_drawn
from tests.postgres import postgres  # noqa: F401

MINUTE, HOUR, DAY = 60, 3_600, 86_400


@pytest.fixture
def night(club, monkeypatch):
    # Boards are most of a game's cost, and have tests of their own.
    monkeypatch.setattr("render.drawings.board", not_drawn)
    monkeypatch.setattr("render.drawings.finale", not_drawn)
    return Night(club)


@pytest.mark.parametrize("database", ["sqlite", "postgres"])
async def test_thirteen_people_play_from_sign_up_to_trophy_with_restarts_a_no_show_and_a_withdrawal(
    club, night, request, database
):
    if database == "postgres":
        club.settings = Settings(database=request.getfixturevalue("postgres").new_database())
        await club.restart()
    await night.sign_up(13)
    assert all(words in text(night.message) for words in ("13 signed up", "7–5–3–1", "Ties:"))
    await club.restart(down_for=HOUR)
    # The organiser never comes back, and the hour that the bot was down does not count.
    await night.wait(14 * MINUTE)
    assert not (await night.tournament()).rounds
    while not club.channel.threads:
        await night.wait()
    assert len(club.channel.threads) == 4
    await club.restart()
    first, *others = tables = await night.tables()
    assert sorted(len(table.people) for table in tables) == [3, 3, 3, 4]
    assert all(f"<#{table.place.channel_id}>" in text(night.message) for table in tables)
    called = club.env.backend.get_message(first.place.channel_id, night.thread(first).history()[0].id)
    assert set(club.notified_by(called)) == first.holder_ids

    for table in others:
        await night.resign_until_over(table)
    absent = list(first.people.values())[-1]
    await night.play_a_round_of_turns(first, absent.id)
    await club.restart(down_for=MINUTE)
    await night.resign_until_over(first, absent.id)
    tables = await night.tables()
    await night.wait()
    assert re.search(rf"\*\*{absent.name}\*\* · 0 points.* · no-show", text(night.message))
    assert "Round 2 of 2" in text(night.message)
    assert sum(len(table.people) for table in tables) == 12

    leaver = night.members[list(tables[0].people.values())[-1].id]
    await leaver.click((await leaver.click(night.message, label="Withdraw")).response, label="Withdraw")
    await night.wait()
    assert len((await club.bot.store.table(tables[0].id)).computers) == 1
    await club.restart()
    await night.play_round()
    [final] = await night.tables()
    tournament = await night.tournament()
    best = [t.entrant for t in standings(tournament) if t.entrant in tournament.still_in][:4]
    assert list(final.people.values()) == [tournament.entrants[number].person for number in best]
    await club.restart()
    await night.play_round()

    tournament, champion = await night.tournament(), final.people["red"]
    assert isinstance(tournament.phase, Won)
    assert f"<@{champion.id}> wins the tournament" in text(night.message)
    assert f"Place 1: {champion.name}." in alt_text(night.message)
    assert "withdrew" in text(night.message)
    assert len(club.channel.threads) == len(await club.bot.store.league.finished(club.guild.id, 99, 99)) == 9
    met = Counter(
        p for r in tournament.rounds[:2] for m in r.matches for p in combinations(sorted(m.players), 2)
    )
    assert set(met.values()) == {1}
    # Resigning with no move scores nothing. Three moved at the first table, and a computer won another.
    assert sum(total.points for total in standings(tournament)) == 6 * 7 + (7 + 5 + 3)


async def test_sixteen_tables_open_four_every_two_seconds_and_a_sixty_fifth_person_is_told(club, night):
    await night.sign_up(64)
    assert "full" in private(await club.ann.click(night.message, label="Sign up"))
    await night.organiser.click(await night.organise(), label="Start now")
    while (opened := len(club.channel.threads)) < 16:
        before = len(club.env.http_requests)
        await night.wait()
        assert len(club.channel.threads) - opened == 4
        assert len(club.env.http_requests) - before <= 4 * 4 + 2
    assert night.message.id == club.posts[-1].id
    last = list(night.members.values())[-1]
    page = (await last.click(night.message, label="My table")).response
    assert "**P63** · 0 points 👈" in text(page) and "playing" in text(page)
    await last.click(page, label="Previous")
    assert "**P32**" in text(page)


@pytest.mark.parametrize("step", ["bot.service.tables.Tables.open", "bot.store.tournaments.Tournaments.save"])
async def test_a_crash_while_a_table_opens_makes_no_second_thread_or_table(
    club, night, monkeypatch, caplog, step
):
    async def crash(*_):
        raise StoreError("killed")

    await night.sign_up(6)
    await club.ann.click(night.message, label="Sign up")
    # Nothing may open before the fault.
    club.bot.service.tournaments.scheduler.stop()
    await night.organiser.click(await night.organise(), label="Start now")
    with monkeypatch.context() as patched:
        patched.setattr(step, crash)
        await club.restart()
        await night.wait(times=2)
        assert len(club.channel.threads) == 2
    assert "killed" in caplog.text
    caplog.clear()
    await club.restart()
    tables = await night.tables()
    assert len(tables) == len(club.channel.threads) == await club.bot.store.count_open_tables() == 2


async def test_a_deleted_thread_and_a_stopped_game_stall_nothing(club, night):
    deleted, stopped = await night.begin(7, rounds=1)
    await club.bot.http.delete_channel(deleted.place.channel_id)
    await night.play_a_round_of_turns(stopped)
    await club.moderator().slash(night.thread(stopped), "hotels stop")
    await night.wait(MINUTE, times=6)
    first, final = (await night.tournament()).rounds
    assert [score.points for score in first.matches[0].scores] == [4] * len(deleted.seats)
    assert first.matches[1].scores[0].points == 7
    assert final.is_final


async def test_time_is_called_on_a_paused_game_and_five_people_get_a_computer(club, night):
    tables = await night.begin(5, rounds=1)
    assert sorted((len(table.people), len(table.computers)) for table in tables) == [(2, 1), (3, 0)]
    await night.play_a_round_of_turns(table := tables[0])
    await night.members[table.people["red"].id].slash(night.thread(table), "hotels pause")
    await night.wait(MINUTE, times=6)
    assert (await club.bot.store.table(table.id)).phase.result.cause is Cause.TIME_CALLED
    assert "Time was called" in text(night.thread(table).last_message)


async def test_it_ends_by_itself_when_nobody_plays_or_too_few_sign_up(club, night):
    await night.begin(4, rules="quick")
    await night.wait(MINUTE, times=45)
    assert (await night.tournament()).phase == CalledOff("deserted")
    club.channel = club.guild.create_text_channel("more")
    await night.sign_up(3, pace="post")
    assert "takes 4" in private(await night.organiser.click(await night.organise(), label="Start now"))
    await night.wait(DAY)
    assert "fewer signed up" in text(night.message) and not all_buttons(night.message)
    assert night.told("fewer signed up") == sorted(night.members)[-3:]


async def test_refused_threads_are_explained_and_opened_once_allowed(club, night):
    await night.sign_up(4)
    club.env.inject_error("POST", "/channels/*/threads", times=2, status=403, code=50013)
    await night.organiser.click(await night.organise(), label="Start now")
    await night.wait()
    assert "cannot open yet" in text(night.message)
    assert len(await night.tables()) == 1
    assert "cannot open" not in text(night.message)


async def test_only_an_organiser_opens_it_removes_someone_or_calls_it_off(club, night):
    assert "Manage Events" in private(await club.slash(club.ann, "tournament"))
    [table] = await night.begin(4)
    assert "Manage Events" in private(await club.ann.click(night.message, label="Organise"))
    removed = night.members[table.people["red"].id]
    await night.remove(removed)
    await night.wait()
    assert "removed" in text(night.message)
    assert "red" in (await club.bot.store.table(table.id)).computers
    await night.call_off()
    await night.wait()
    assert "called it off" in text(night.message)
    assert not (await club.bot.store.table(table.id)).is_closed


async def test_the_command_posts_a_deleted_message_again(club, night):
    await night.sign_up(1)
    await club.bot.http.delete_message(club.channel.id, night.message.id)
    await club.slash(club.ann, "tournament")
    await night.wait()
    assert "1 signed up" in text(night.message)


async def test_a_person_and_then_a_server_are_erased(club, night):
    async def stored():
        return [
            row
            for name in ("tournaments", "entrants")
            for row in await club.bot.store._database.rows(f"SELECT * FROM {name}")
        ]

    [table] = await night.begin(4)
    person = table.people["red"]
    member = night.members[person.id]
    await night.forget(member)
    await night.wait()
    assert str(person.id) not in str(await stored()) and person.name not in str(await stored())
    assert "someone · 0 points · withdrew" in text(night.message)
    await club.bot.store.erasure.erase_server(club.guild.id)
    assert await stored() == []


async def test_in_chinese_it_has_no_english(club, night, speak):
    speak(night.organiser, "zh-TW")
    await club.slash(night.organiser, "tournament")
    read = [text(night.message), *all_buttons(night.message)]
    for name in "甲乙丙丁":
        await club.member(name).click(night.message, label="報名")
    await night.wait(15 * MINUTE)
    [thread] = club.channel.threads
    read += [text(night.message), *all_buttons(night.message), thread.name, text(thread.history()[0])]
    assert "戰績" in "".join(read)
    assert not re.search("[A-Za-z]", re.sub(r"<t:\d+:R>", "", "".join(read)))


async def test_no_sign_up_lobby_or_round_runs_out_while_its_server_is_unavailable(club, night):
    async def unavailable_for(hours):
        await club.bot.service.server_unavailable(club.guild.id)
        await night.wait(HOUR, times=hours)
        await club.bot.service.server_available(club.guild.id)
        await night.wait(times=3)

    await night.sign_up(4)
    lobby = club.guild.create_text_channel("lobby")
    await club.ann.slash(lobby, "hotels start")
    await unavailable_for(5)
    assert ((await night.tournament()).rounds, bool(await club.bot.store.in_channel(lobby.id))) == ((), True)
    await night.organiser.click(await night.organise(), label="Start now")
    [table] = await night.tables()
    await unavailable_for(3)
    [after] = await night.tables()
    assert (after.id, after.game) == (table.id, table.game)


async def test_a_no_show_can_come_back_for_the_next_round(club, night):
    first, second = await night.begin(7, rounds=3)
    absent = night.members[list(first.people.values())[-1].id]
    await night.play_a_round_of_turns(first, absent.id)
    for table in (first, second):
        await night.resign_until_over(table, absent.id)
    await night.wait()
    assert not any(table.has_player(absent.id) for table in await night.tables())
    no_shows = [e.person.id for e in (await night.tournament()).entrants if e.status == "no-show"]
    assert absent.id in no_shows and night.told("Count me back in") == no_shows
    await absent.click(
        (await absent.click(night.message, label="My table")).response, label="Count me back in"
    )
    await night.play_round()
    assert any(table.has_player(absent.id) for table in await night.tables())


async def test_time_is_called_when_a_round_runs_out_though_its_game_goes_on(club, night, monkeypatch):
    monkeypatch.setitem(TIMINGS, Pace.LIVE, TIMINGS[Pace.LIVE]._replace(round=timedelta(seconds=45)))
    [table] = await night.begin(4, rounds=1)
    await night.wait(30)
    assert (await club.bot.store.table(table.id)).is_running
    await night.wait(10, times=2)
    assert (await club.bot.store.table(table.id)).is_closed
    assert (await night.tournament()).rounds[-1].is_final


async def test_it_is_called_off_when_its_channel_is_deleted(club, night):
    await night.sign_up(4)
    club.env.backend.delete_channel(club.channel.id)
    await night.wait(MINUTE, times=16)
    assert (await night.tournament()).phase == CalledOff("channel-gone")


async def test_a_table_at_which_nobody_turns_up_scores_nothing(club, night):
    played, deserted = await night.begin(8, rules="quick", rounds=1)
    await night.resign_until_over(played)
    await night.wait(MINUTE, times=16)
    entrants = (await night.tournament()).entrants
    assert {e.person.id for e in entrants if e.status == "no-show"} >= deserted.holder_ids
    assert not any(e.person.id in deserted.holder_ids for e in entrants if e.status == "in")


async def test_someone_who_was_never_waited_for_is_no_no_show(club, night):
    await night.sign_up(4)
    # Red's sixes use up as many turns as there are players.
    club.dice.next.extend([6, 1, 1, 1, 6, 6, 1, 2, 3])
    await night.organiser.click(await night.organise(), label="Start now")
    [table] = await night.tables()
    await night.play_a_round_of_turns(table)
    for person in table.people.values():
        await night.members[person.id].slash(night.thread(table), "hotels stop")
    await night.wait(times=2)
    tournament = await night.tournament()
    assert (len(tournament.rounds), [entrant.status for entrant in tournament.entrants]) == (2, ["in"] * 4)


async def test_a_tables_change_of_pace_leaves_the_tournaments_limits(club, night):
    [table] = await night.begin(4, pace="post", rules="quick")
    for member in night.members.values():
        more = (await member.click(night.thread(table).last_message, label="More")).response
        await club.choose(member, "Live", message=more)
        await night.wait(1)
    await member.slash(night.thread(table), "hotels pause")
    await night.wait(10 * MINUTE, times=7)
    table = await club.bot.store.table(table.id)
    assert (table.options.pace, table.is_closed) == (Pace.LIVE, False)


async def test_a_live_table_offers_no_slower_pace_shows_its_limits_and_ends_with_the_points(club, night):
    [table] = await night.begin(4)
    thread, member = night.thread(table), night.members[table.people["red"].id]
    assert f"<t:{int(table.tournament.ends_at.timestamp())}:R>, when the round ends" in text(
        thread.last_message
    )
    more = (await member.click(thread.last_message, label="More")).response
    assert not [label for label in options(more) if label.startswith(("Relaxed", "By post"))]
    await member.slash(thread, "hotels pause")
    assert "Unless it is resumed, the tournament scores it" in text(thread.last_message)
    await night.wait(MINUTE, times=4)
    assert night.told("will soon score") == sorted(night.members)
    await night.wait(MINUTE, times=2)
    assert "Points for round 1" in text(thread.last_message)
    assert "Rematch" not in all_buttons(thread.last_message)


async def test_by_post_the_call_and_the_end_are_plain_pings_and_a_refused_trophy_is_told(club, night):
    [table] = await night.begin(4, pace="post", rounds=1)
    assert all(f"<@{user_id}>" in night.thread(table).history()[0].content for user_id in night.members)
    await night.play_round()
    [final] = await night.tables()
    await night.resign_until_over(final)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=1)
    await night.wait(times=3)
    assert isinstance((await night.tournament()).phase, Won)
    assert not night.message.attachments and "picture" in text(night.message)
    assert "is the champion" in club.posts[-1].content
    assert set(club.notified_by(club.posts[-1])) == set(night.members)


async def test_calling_off_and_removing_ask_first_and_can_be_declined(club, night):
    [table] = await night.begin(4)
    before = await night.tournament()
    await night.organiser.click(panel := await night.organise(), label="Call it off")
    assert "no champion and no medals" in text(panel)
    await night.organiser.click(panel, label="Never mind")
    assert "Nothing has changed" in text(panel)
    await night.organiser.select(panel := await night.organise(), [night.members[table.people["red"].id]])
    assert "They drop to last place" in text(panel)
    await night.organiser.click(panel, label="Never mind")
    after = await night.tournament()
    assert (after.phase, after.entrants) == (before.phase, before.entrants)
    assert not await club.bot.store.bars.has(night.id, table.people["red"].id)


async def test_a_table_knows_its_round_until_the_tournament_is_called_off(club, night):
    [table] = await night.begin(4)
    ends_at = (await night.tournament()).phase.ends_at
    assert table.tournament == TournamentRound(night.id, club.channel.id, 1, 2, False, 4, Pace.LIVE, ends_at)
    assert f"limit is <t:{int(ends_at.timestamp())}:R>" in text(night.message)
    # So it was stored by a release that kept no round.
    await club.bot.service.tables.ask(table.id, SetTournament(None))
    await night.wait(MINUTE)
    assert (await club.bot.store.table(table.id)).tournament == table.tournament
    await night.call_off()
    await club.restart()
    await night.wait(times=2)
    assert (await club.bot.store.table(table.id)).tournament is None
    assert night.told("An organiser called it off") == sorted(night.members)


async def test_time_is_never_called_before_the_limit_that_the_table_shows(club, night, monkeypatch):
    monkeypatch.setitem(TIMINGS, Pace.LIVE, TIMINGS[Pace.LIVE]._replace(round=timedelta(seconds=20)))
    [table] = await night.begin(4, rounds=1)
    later = replace(table.tournament, ends_at=table.tournament.ends_at + timedelta(seconds=30))
    await club.bot.service.tables.ask(table.id, SetTournament(later))
    await night.wait(10, times=4)
    assert not (await club.bot.store.table(table.id)).is_closed
    await night.wait(10, times=2)
    assert (await club.bot.store.table(table.id)).is_closed


async def test_everyone_is_told_once_of_the_final_and_of_the_end(club, night):
    await night.begin(6, rounds=1)
    await night.play_round()
    [final] = await night.tables()
    await club.restart()
    await night.wait(times=2)
    assert night.told("you are not in it") == sorted(set(night.members) - final.holder_ids)
    await night.play_round()
    await club.restart()
    await night.wait(MINUTE)
    assert sorted([*night.told("is the champion"), *club.notified_by(night.message)]) == sorted(night.members)


async def test_a_notice_that_discord_refuses_is_posted_later(club, night):
    await night.sign_up(4)
    removed = next(iter(night.members.values()))
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013, times=1)
    await night.remove(removed)
    await night.wait()
    assert night.told("has removed you") == []
    await club.restart()
    await night.wait(10, times=3)
    assert night.told("has removed you") == [removed.id]


async def test_people_are_told_once_that_their_table_cannot_open_and_once_that_it_never_will(
    club, night, monkeypatch
):
    monkeypatch.setitem(TIMINGS, Pace.LIVE, TIMINGS[Pace.LIVE]._replace(round=timedelta(minutes=2)))
    await night.sign_up(4)
    club.env.inject_error("POST", "/channels/*/threads", times=99, status=403, code=50013)
    await night.organiser.click(await night.organise(), label="Start now")
    await night.wait(10, times=11)
    assert night.told("cannot open yet") == sorted(night.members)
    assert night.told("could not be played") == []
    await night.wait(10, times=2)
    assert night.told("could not be played") == sorted(night.members)


@pytest.mark.parametrize("way_round", ["forget-me", "withdraw first"])
async def test_a_removal_from_the_sign_up_holds_until_the_tournament_ends(club, night, way_round):
    await night.sign_up(2)
    member = next(iter(night.members.values()))
    if way_round == "withdraw first":
        await member.click(night.message, label="Withdraw")
    await night.remove(member)
    if way_round == "forget-me":
        await night.forget(member)
        assert str(member.id) not in str(await club.bot.store.tournaments.load(night.id))
    await night.wait()
    assert "cannot enter it again" in private(await member.click(night.message, label="Sign up"))
    await night.call_off()
    assert not await club.bot.store.bars.has(night.id, member.id)


async def test_being_forgotten_bars_an_entrant_only_once_play_has_begun(club, night):
    await night.sign_up(4)
    member = next(iter(night.members.values()))
    await night.forget(member)
    await night.wait()
    assert "You are signed up" in private(await member.click(night.message, label="Sign up"))
    await night.organiser.click(await night.organise(), label="Start now")
    await night.tables()
    await night.forget(member)
    assert await club.bot.store.bars.has(night.id, member.id)


async def test_a_removal_takes_away_a_seat_that_a_friend_gave(club, night):
    [table] = await night.begin(4)
    giver, thread = night.members[table.people["red"].id], night.thread(table)
    await giver.select((await giver.slash(thread, "hotels resign")).response, [club.ann])
    taking = next(words for words in all_buttons(thread.last_message).values() if "take" in words)
    await club.ann.click(thread.last_message, custom_id=taking)
    assert (await club.bot.store.table(table.id)).has_player(club.ann.id)
    await night.remove(club.ann)
    await night.wait()
    assert "red" in (await club.bot.store.table(table.id)).computers


async def test_someone_who_has_left_the_server_is_not_seated(club, night):
    await night.sign_up(6, rounds=1)
    first, second, *_ = night.members
    club.env.backend.remove_member(club.guild.id, first)
    await night.organiser.click(await night.organise(), label="Start now")
    tables = await night.tables()
    assert {user_id for table in tables for user_id in table.holder_ids} == set(night.members) - {first}
    await night.resign_until_over(next(table for table in tables if second in table.holder_ids))
    club.env.backend.remove_member(club.guild.id, second)
    await night.resign_until_over(next(table for table in tables if second not in table.holder_ids))
    await night.wait()
    [final] = await night.tables()
    assert final.holder_ids == set(night.members) - {first, second}


async def test_it_does_not_start_with_too_few_left_in_the_server(club, night):
    await night.sign_up(4)
    club.env.backend.remove_member(club.guild.id, next(iter(night.members)))
    assert "so far: 3" in private(await night.organiser.click(await night.organise(), label="Start now"))
    assert isinstance((await night.tournament()).phase, SignUp)


async def test_its_call_and_its_news_wait_for_the_morning_and_its_round_for_no_holiday(club, night):
    await night.sign_up(4, pace="post")
    sleeper, traveller, *_ = night.members.values()
    until_morning = await go_to_bed(club, sleeper)
    await night.organiser.click(await night.organise(), label="Start now")
    [table] = await night.tables()
    assert "your round still ends" in text((await take_a_holiday(club, traveller, "14 days")).response)
    assert "The round still ends on time" in text(night.thread(table).last_message)
    await night.call_off()
    await night.wait(10, times=3)
    assert sleeper.id not in night.told("") and traveller.id in night.told("is off")
    await night.wait(until_morning)
    assert night.told("").count(sleeper.id) == 2 and night.told("is off").count(sleeper.id) == 1
