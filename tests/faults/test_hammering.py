"""One person, or a crowd, asking for far too much."""

import re

from bot.service.rate_limits import MOST_FOR_A_PERSON, MOST_IN_FLIGHT
from engine.game import Colour
from tests.faults.cases import alone, shared
from tests.faults.scenes import at_a_turns_end, before_a_roll
from tests.rig.calls import Route
from tests.rig.controls import live_messages
from tests.rig.faults import Fault
from tests.rig.party import settled
from tests.rig.waiting import until
from tests.rig.world import User, snowflake

MOST_LOBBIES = 5
PRESSES = 40
STATED_LIMIT = re.compile(r"Slow down.* \d+ times in \d+ seconds")


def told(clicks, pattern):
    return sum(bool(re.search(pattern, "".join(click.private))) for click in clicks)


@shared
async def test_hammering_a_button_meets_a_limit_and_holds_up_no_other_table(rig):
    (party, player, roll), other = await before_a_roll(rig), await rig.game()
    upload = rig.discord.inject(Fault(party.channel, uploads_only=True))
    clicks = [party.press(player, roll) for _ in range(PRESSES)]
    await other.play()
    upload.release()
    await until(lambda: sum(bool(click.private) for click in clicks) == PRESSES - 1, "every refusal")
    assert told(clicks, STATED_LIMIT)
    await rig.verify(party)


@shared
async def test_hammering_a_command_that_posts_meets_the_limit(rig):
    party = await rig.game()
    commands = [party.command("board") for _ in range(PRESSES)]
    await until(lambda: all(command.private or command.changed_channel for command in commands), "answers")
    assert told(commands, STATED_LIMIT) > PRESSES / 2
    await rig.verify(party)


@shared
async def test_opening_lobbies_everywhere_meets_a_limit(rig):
    parties = [rig.gather([Colour.RED]) for _ in range(MOST_LOBBIES - 1 + MOST_FOR_A_PERSON - 1)]
    host = parties[0].host
    for party in parties[: MOST_LOBBIES - 1]:
        await settled(party.command("start", host))
        await rig.audit(party)
    # The rest at once, so that a count which is read before the others are stored does not pass.
    starts = [party.command("start", host) for party in parties[MOST_LOBBIES - 1 :]]
    await settled(*starts)
    assert sum(bool(live_messages(party.channel)) for party in parties) == MOST_LOBBIES
    assert told(starts, f"{MOST_LOBBIES} lobbies") == len(starts) - 1


@alone
async def test_a_crowd_at_one_slow_table_is_refused_clearly_and_shuts_out_no_other(rig):
    (party, end_turn), (other, player, roll) = await at_a_turns_end(rig), await before_a_roll(rig)
    [button] = party.offered("end_turn")
    upload = rig.discord.inject(Fault(party.channel, [Route.FOLLOW_UP]))
    end_turn()
    await upload.struck()
    crowd = [User(snowflake(), "Spectator") for _ in range(MOST_IN_FLIGHT + 20)]
    clicks = [rig.discord.click(user, button.message, button.custom_id) for user in crowd]
    await until(lambda: all(click.answered_at for click in clicks), "the whole crowd to be answered")
    await settled(elsewhere := other.press(player, roll))
    upload.release()
    await until(lambda: all(click.private for click in clicks), "the whole crowd to be told why not")
    assert told(clicks, "too busy")
    await rig.verify(party)
    assert not elsewhere.private
    assert "Traceback" not in rig.bot.log
