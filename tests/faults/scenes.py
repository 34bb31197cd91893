"""Tables that are set for a fault to strike."""

from datetime import timedelta

from msgspec.structs import replace

from bot.table.commands import Tick
from bot.table.execute import execute
from engine.game import Colour
from tests.rig.calls import Route
from tests.rig.controls import controls_of, live_messages
from tests.rig.faults import Fault
from tests.rig.party import settled
from tests.rig.positions import about_to_end_a_turn, find_position, only_a_roll
from tests.rig.waiting import PATIENCE_SECONDS, eventually, until

THROUGH_THE_CHANNEL = (Route.SEND, Route.EDIT)
# While other tests start bots of their own, no answer may be quick for minutes.
UNTIL_THE_MACHINE_IS_QUIET = 4 * PATIENCE_SECONDS


async def at_a_turns_end(rig, channel=None):
    """The party, and a click that is sure to shrink the live message and post a new one."""
    party = await rig.game(find_position(about_to_end_a_turn, "end"), channel)
    player = party.people[(await rig.table(party)).game.turn.player]
    [button] = party.offered("end_turn")
    return party, lambda: party.press(player, button)


async def before_a_roll(rig, channel=None):
    party = await rig.game(find_position(only_a_roll, "roll"), channel)
    player = party.people[(await rig.table(party)).game.turn.player]
    return party, player, party.offered("roll")[0]


async def as_a_computer_moves(rig, channel=None, **fault):
    """The party, and the fault that has struck the clock's first request to show the computer's move."""
    position = find_position(lambda game: only_a_roll(game) and game.turn.player is Colour.BLUE, "computer")
    party = await rig.seat(position, channel, computers=[Colour.BLUE])
    struck = rig.discord.inject(Fault(party.channel, **{"routes": THROUGH_THE_CHANNEL} | fault))
    party.command("board")
    await struck.struck()
    return party, struck


async def about_to_start(rig, channel=None):
    party = rig.gather([Colour.RED, Colour.BLUE], channel)
    return party, lambda: party.command("start")


async def about_to_roll(rig):
    party, player, roll = await before_a_roll(rig)
    return party, lambda: party.press(player, roll)


async def with_an_upload_in_the_answer(rig, scene, **fault):
    """A party, its interaction, and the fault that has struck the picture in the first response.

    On a busy machine the bot acknowledges first and uploads later, so the scene may be set several times.
    """

    async def attempt():
        party, act = await scene(rig)
        upload = rig.discord.inject(Fault(party.channel, [Route.CALLBACK], uploads_only=True, **fault))
        made = act()
        await until(lambda: upload.strikes or made.answered_at, "a first response")
        if not upload.strikes:
            # Tries that overlapped would keep the bot too busy for the next, and for the other tests.
            upload.release()
            await settled(made)
            raise AssertionError("The bot never answered with the picture itself")
        return party, made, upload

    return await eventually(attempt, UNTIL_THE_MACHINE_IS_QUIET)


def with_phase(table, **fields):
    return replace(table, phase=replace(table.phase, **fields))


def with_seconds_left(table, seconds):
    settled, _ = execute(table, Tick(), table.changed_at, None)
    countdown = replace(settled.phase.countdown, left=timedelta(seconds=seconds))
    return with_phase(table, countdown=countdown)


async def stored_table_where(rig, party, condition, what):
    async def check():
        stored = await rig.stored(party)
        assert condition(stored), f"Waited in vain for {what}"
        return stored.table

    return await eventually(check)


async def before_their_turn(rig, channel=None):
    """The party, the player who is next and their direct messages, and the click that gives them the turn."""
    party, end_turn = await at_a_turns_end(rig, channel)
    game = (await rig.table(party)).game
    player = party.people[game.seats[(game.seats.index(game.turn.player) + 1) % len(game.seats)]]
    await settled(asked := party.press(player, party.offered("more")[0]))
    [choice] = [c for c in controls_of(asked.private_messages[0]) if c.words == ("play_from", "this-game")]
    party.press(player, choice)
    inbox = rig.discord.api.direct_messages(player.id)
    await until(lambda: any(message.pictures for message in inbox.messages.values()), "the board to be sent")
    await rig.audit(party)
    return party, player, inbox, end_turn


def rolls_in(channel):
    return [c for message in live_messages(channel) for c in controls_of(message) if c.name == "roll"]
