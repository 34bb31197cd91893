"""Games with a thread of their own, under Discord's limits on threads."""

import pytest

from tests.faults.cases import shared
from tests.rig.calls import Route
from tests.rig.controls import live_messages
from tests.rig.dialogue import answered
from tests.rig.faults import Fault, HangUp
from tests.rig.limits import RateLimited
from tests.rig.waiting import until
from tests.rig.world import ApiError, User, snowflake


async def channel_for_threads(rig):
    channel = rig.discord.new_channel()
    settings = rig.discord.command(User(snowflake(), "Mod", manages_guild=True), channel, "settings")
    await answered(settings)
    # The stand-in has no forms, so this is the button of a panel from before there were any.
    await answered(rig.discord.click(settings.user, settings.private_messages[-1], "hotels:0:threads:on"))
    return channel


async def start(rig, channel, name="Ann"):
    """What the person is told, in public or in private."""
    made = rig.discord.command(User(snowflake(), name), channel, "start")

    def told():
        return "\n".join(made.private) or (made.original and made.original.text)

    await until(told, "an answer")
    return told


def lobbies(channel):
    return [len(live_messages(thread)) for thread in channel.threads]


@shared
async def test_a_second_game_gets_its_thread_in_the_same_window(rig):
    channel = await channel_for_threads(rig)
    for name in ("Ann", "Ben", "Cat"):
        told = await start(rig, channel, name)
        assert f"**{name}** has opened a game" in told()
    assert lobbies(channel) == [1, 1, 1]


@shared
async def test_the_last_thread_of_a_window_is_used_and_the_next_is_refused_for_that_reason(rig):
    channel = await channel_for_threads(rig)
    rig.discord.limits.leave_only(1, Route.OPEN_THREAD, channel.id)
    assert "has opened a game" in (await start(rig, channel))()
    assert "how fast I may open threads" in (await start(rig, channel, "Ben"))()
    assert lobbies(channel) == [1]
    await rig.verify(await rig.game(channel=channel))


@shared
async def test_a_thread_whose_answer_is_lost_is_used(rig):
    channel = await channel_for_threads(rig)
    lost = rig.discord.inject(Fault(channel, [Route.OPEN_THREAD], after_effect=True))
    assert "has opened a game" in (await start(rig, channel))()
    assert (lost.strikes, lobbies(channel)) == (1, [1])


@shared
async def test_a_blocked_name_is_left_out_of_the_title(rig):
    channel = await channel_for_threads(rig)
    channel.guild.blocked_words.add("Rudeword")
    told = await start(rig, channel, "Rudeword")
    assert ([thread.name for thread in channel.threads], lobbies(channel)) == (["Hotels"], [1])
    await until(lambda: f"<#{channel.threads[0].id}>" in told(), "the way to the thread")


@shared
async def test_a_server_that_is_full_of_threads_is_told_so(rig):
    channel = await channel_for_threads(rig)
    channel.guild.most_active_threads = 0
    assert "as many active threads as Discord allows" in (await start(rig, channel))()


REFUSALS = {
    "announcement threads": (ApiError(400, 160007, "Too many"), "as many active threads"),
    "any title": (ApiError(400, 200001, "Blocked"), "AutoMod"),
    "permission": (ApiError(403, 50013, "Missing Permissions"), "**Create Public Threads**"),
    "access": (ApiError(403, 50001, "Missing Access"), "**View Channel**"),
    "kind of channel": (ApiError(400, 50024, "Wrong type"), "cannot have threads"),
    "long limit": (RateLimited(250), "how fast I may open threads"),
    "outage": (ApiError(503, 0, "Service Unavailable"), "did not answer"),
    "cut off": (HangUp(), "did not answer"),
    "unknown": (ApiError(400, 987654, "Something new"), "a reason that I do not know"),
}


@pytest.mark.parametrize("refusal", REFUSALS)
@shared
async def test_each_refusal_is_told_by_its_own_cause(rig, refusal):
    channel, (error, cause) = await channel_for_threads(rig), REFUSALS[refusal]
    rig.discord.inject(Fault(channel, [Route.OPEN_THREAD], error, times=9))
    [told] = (await answered(rig.discord.command(User(snowflake(), "Ann"), channel, "start"))).private
    assert cause in told
    assert not channel.threads
