"""Runs of clicks that several tests share."""

from random import Random

from bot.display.model import Current, Display
from bot.store.stored import Stored
from bot.table.timers import Pace
from engine.dice import RandomDice
from engine.rules.opening import new_game
from engine.simulation import play_on
from tests.club import buttons
from tests.positions import BLUE, RED, YELLOW
from tests.rig.positions import Position
from tests.rig.stage import table_for
from tests.rig.world import User

MINUTE, HOUR, DAY = 60, 3_600, 86_400


async def set_night(club, member, zone, starts=22, ends=8):
    page = (await club.slash(member, "me")).response
    form = await member.click(page, custom_id="hotels:0:ask_night")
    return await member.submit_modal(form, {"zone": zone, "starts": [str(starts)], "ends": [str(ends)]})


async def go_to_bed(club, member, hours=8):
    """Their night has just begun. Gives the seconds until their morning."""
    now = club.env.now()
    await set_night(club, member, "UTC", now.hour, (now.hour + hours) % 24)
    return hours * HOUR - now.minute * MINUTE - now.second


async def take_a_holiday(club, member, length):
    return await club.choose(member, length, message=(await club.slash(member, "me")).response)


async def behind_more(club, member, label):
    panel = (await club.press(member, "More")).response
    if label in buttons(panel):
        return await member.click(panel, label=label)
    return await club.choose(member, label, message=panel)


async def forget_a_salary(club):
    """Ann drives past the bank, buys nothing and lets Ben roll. Then Cat resigns."""
    await club.begin("red", "yellow", "blue")
    table_id = (await club.table()).id
    for member, roll in ((club.ann, 5), (club.ben, 2), (club.cat, 4), (club.ann, 4), (club.ben, 4)):
        await club.press(member, "Roll", roll)
        if "End turn" in buttons(club.live):
            await club.press(member, "End turn")
    await club.env.advance_time(15)
    await club.leave(club.cat)
    return table_id


def reply_to(result):
    return result.followups[-1] if result.followups else result.response


async def store_a_finished_game(club, seed):
    """A whole game of computers' moves, in which Ann had the first seat and chose at random."""
    generator = Random(seed)
    dice, levels = RandomDice(generator), {RED: "random", YELLOW: "normal", BLUE: "normal"}
    game, record = new_game(list(levels), dice)
    played = list(play_on(game, levels, dice, generator))
    last = Position(played[-1][0], [*record, *(event for _, events in played for event in events)])
    people = {RED: User(club.ann.id, "Ann")}
    table = table_for(last, club.guild.id, club.channel.id, people, Pace.LIVE)
    await club.bot.store.add(Stored(table, (Display(table.place, "en", Current()),)), last.events)
    return table.id
