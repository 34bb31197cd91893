"""The message that ends a season."""

from functools import partial

from bot.service.seasons import Podium
from bot.table.seats import FORGOTTEN
from bot.views.message import Message, Picture, Text
from bot.views.namesakes import ListedNames
from bot.views.pages.leaderboard import leader_lines, month_name
from data.catalogue import catalogue
from render import drawings

STEPS = 3


def podium_message(podium: Podium) -> Message:
    say, sheet = catalogue(podium.language), podium.sheet
    names, month = ListedNames(sheet.namesakes, say), month_name(sheet.month, say)
    best = [(1, FORGOTTEN.name)] * (sheet.forgotten_lead is not None)
    best += ((each.place, each.person.name + names.suffix(each.person)) for each in sheet.leaders)
    draw = partial(drawings.podium, best[:STEPS], month, sum(podium.games.values()), say.language)
    text = (say("podium-title", month=month), *leader_lines(sheet, say), say("podium-next"))
    return Message([Text("\n".join(text))], [Picture("podium.jpg", draw, is_slow=True)])
