"""Tournaments with a set time, in a simulated Discord whose clock starts on Thursday 1 January 2026."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.league.tournament.model import CalledOff, SignUp, Won
from bot.views.tournament.starts import START_FIELD
from tests.club import buttons, private, text
from tests.nights import Night
from tests.pictures import not_drawn

ROME = ZoneInfo("Europe/Rome")


def at(month, day, hour, minute=0):
    return datetime(2026, month, day, hour, minute, tzinfo=ROME)


def shown(moment):
    return f"<t:{int(moment.timestamp())}:F>"


class SetNight(Night):
    @property
    def message(self):
        return [m for m in self.club.posts if m.components][-1]

    @property
    def events(self):
        return list(self.env.backend.get_guild(self.club.guild.id).scheduled_events.values())

    async def post(self, **options):
        question = await self.club.slash(self.organiser, "tournament", rules="classic", **options)
        await self.organiser.click(question.response, label="Post the sign-up")
        await self.wait()

    async def enter(self, people):
        self.id = int(buttons(self.message)["Sign up"].split(":")[-1])
        self.members = self.members or {m.id: m for m in self.club.members}
        for member in self.club.members[:people]:
            await member.click(self.message, label="Sign up")
        await self.wait()

    async def until(self, moment):
        await self.wait((moment - self.env.now()).total_seconds())

    async def type_time(self, message, label, typed):
        form = await self.organiser.click(message, label=label)
        return (await self.organiser.submit_modal(form, {START_FIELD: typed})).response

    async def open_ones(self):
        return await self.club.bot.store.tournaments.open_on(self.club.guild.id)


@pytest.fixture
async def night(club, monkeypatch):
    for picture in ("board", "finale", "trophy"):
        monkeypatch.setattr(f"render.drawings.{picture}", not_drawn)
    await club.bot.service.choices.change_server(club.guild.id, time_zone=ROME.key)
    return SetNight(club)


async def test_a_typed_time_is_asked_again_and_shown_back_before_anything_is_posted(club, night):
    name = "Cup: **1** @everyone".ljust(40, "!")
    asked = await club.slash(night.organiser, "tournament", name=name, when="Friday 8:00", repeat="monthly")
    assert "morning or the evening" in private(asked)
    await club.restart()
    again = await night.type_time(asked.response, "Type another time", "yesterday 8pm")
    assert "still to come" in text(again)
    question = await night.type_time(again, "Type another time", "Friday 8pm")
    assert shown(at(1, 2, 20)) in text(question) and "20:00 in the server’s time zone" in text(question)
    assert all(str(int(day.timestamp())) in text(question) for day in (at(2, 6, 20), at(3, 6, 20)))
    assert not club.posts
    await night.organiser.click(question, label="Post the sign-up")
    await night.wait()
    assert shown(at(1, 2, 20)) in text(night.message) and "Every month" in text(night.message)
    assert r"Cup: \*\*1\*\*" in text(night.message) and "@everyone" not in text(night.message)
    assert [each.plan.name for each in await night.open_ones()] == [name]


async def test_a_time_that_passed_while_it_was_shown_back_is_not_posted(club, night):
    question = await club.slash(night.organiser, "tournament", when="in 2 minutes")
    await night.wait(180)
    assert "still to come" in private(
        await night.organiser.click(question.response, label="Post the sign-up")
    )
    assert "not both" in private(await club.slash(night.organiser, "tournament", when="20:00", starts=5))
    assert not await night.open_ones()


async def test_five_weeks_across_a_change_of_the_clocks_with_restarts_and_a_days_outage(club, night):
    await night.until(at(3, 11, 12))
    await night.post(name="Friday Cup", when="Friday 20:00", repeat="weekly", rounds=1)
    fridays = [at(3, 13, 20), at(3, 20, 20), at(3, 27, 20), at(4, 3, 20), at(4, 10, 20)]
    assert [friday.astimezone(UTC).hour for friday in fridays] == [19, 19, 19, 18, 18]
    for week, start in enumerate(fridays, start=1):
        assert shown(start) in text(night.message)
        await night.enter(4)
        if week == 2:
            await club.restart(down_for=86_400)
        if week == 3:
            # The outage covers both the reminder and the start.
            await night.until(start - timedelta(hours=23))
            await club.restart(down_for=86_400)
            await night.wait()
            start = (await night.tournament()).phase.ends_at
            assert abs(start - at(3, 27, 21, 15)) < timedelta(seconds=5)
        else:
            await night.until(start - timedelta(minutes=16))
            await club.restart()
            assert len(night.told("⏰ Friday Cup")) == 4 * (week - 1)
        await night.until(start - timedelta(minutes=8))
        await club.restart()
        await night.until(start - timedelta(seconds=5))
        assert night.told("⏰ Friday Cup") == sorted(list(night.members) * week)
        assert isinstance((await night.tournament()).phase, SignUp)
        assert [datetime.fromisoformat(e.scheduled_start_time) for e in night.events if e.status < 3] == [
            start
        ]
        await night.wait(6)
        for _ in ("the round", "the final"):
            [table] = await night.tables()
            await night.play_a_round_of_turns(table)
            await night.play_round()
        assert isinstance((await night.tournament()).phase, Won)
        await club.restart()
        await night.wait(60)
        assert len(club.channel.threads) == 2 * week
        assert len([post for post in club.posts if "wins the tournament" in text(post)]) == week
        assert len([post for post in club.posts if "Sign up" in buttons(post)]) == 1
    assert shown(at(4, 17, 20)) in text(night.message)
    assert [event.status for event in night.events] == [3] * 5 + [1]


async def test_it_stops_after_three_empty_nights_and_one_called_off_is_not_among_them(club, night):
    await night.post(when="Friday 20:00", repeat="weekly")
    await night.enter(1)
    await night.call_off()
    for day in (9, 16, 23):
        await night.wait(60)
        assert shown(at(1, day, 20)) in text(night.message)
        await night.enter(1)
        await night.until(at(1, day, 19, 50))
        await night.until(at(1, day, 20, 1))
    assert len(night.told("So far: 1")) == 3
    assert (await night.tournament()).phase == CalledOff("too-few")
    assert "will not repeat again" in text(night.message)
    assert not await night.open_ones()


async def test_moving_tells_the_entrants_moves_the_event_and_leaves_later_nights_alone(club, night):
    await night.post(name="Cup", when="Friday 20:00", repeat="weekly")
    await night.enter(2)
    question = await night.type_time(await night.organise(), "Move it", "Saturday 9pm")
    assert shown(at(1, 3, 21)) in text(question) and shown(at(1, 2, 20)) in text(night.message)
    await night.organiser.click(question, label="Move it")
    await night.wait(times=2)
    assert night.told(f"has moved to {shown(at(1, 3, 21))}") == [club.ann.id, club.ben.id]
    [event] = night.events
    assert (event.name, datetime.fromisoformat(event.scheduled_start_time)) == ("Cup", at(1, 3, 21))
    await night.call_off()
    await night.wait(60)
    assert shown(at(1, 9, 20)) in text(night.message)
    await night.enter(0)
    await night.organiser.click(await night.organise(), label="Stop repeating")
    await night.call_off()
    await night.wait(60)
    assert not await night.open_ones()
    assert [event.status for event in night.events] == [discord.EventStatus.cancelled.value] * 2


async def test_without_the_permission_no_event_is_asked_for(club, night, monkeypatch):
    allowed = discord.Permissions.all() & ~discord.Permissions(create_events=True)
    monkeypatch.setattr(discord.Member, "guild_permissions", allowed)
    await night.post(when="Friday 20:00")
    assert "Sign up" in buttons(night.message)
    assert not [each for each in night.env.http_requests if re.search("scheduled-events", str(each))]


async def test_an_event_that_discord_failed_to_make_is_made_later(club, night):
    night.env.inject_error("POST", "/guilds/*/scheduled-events", status=503, times=1)
    await night.post(when="Friday 20:00")
    assert "Sign up" in buttons(night.message) and not night.events
    await night.wait(301)
    assert len(night.events) == 1


async def test_a_latecomer_plays_from_the_next_round_unless_removed(club, night):
    await night.begin(4)
    late, barred = club.member("Late"), club.member("Barred")
    night.members[late.id] = late
    await night.remove(barred)
    await night.organiser.click(panel := await night.organise(), label="Admit a latecomer")
    assert "cannot be admitted" in private(await night.organiser.select(panel, [barred]))
    await night.organiser.select(panel, [late])
    await night.wait()
    assert night.told("has admitted you") == [late.id]
    await night.play_round()
    assert late.id in {person.id for table in await night.tables() for person in table.people.values()}
    await night.wait()
    assert "Admit a latecomer" not in buttons(await night.organise())
