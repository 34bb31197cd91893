"""Reading the rules, and choosing house rules in their form."""

from contextlib import suppress
from functools import partial

from bot.service.service import Service
from bot.store import Unreadable
from bot.table.model import Lobby, Table
from bot.table.refusal import Refused
from bot.ui.forms import answers
from bot.ui.reply import Reply
from bot.views.message import Message
from bot.views.pages import guide, rules_form
from engine.house_rules import HouseRules


async def page(service: Service, reply: Reply, topic: str = guide.TOPICS[0]) -> Message:
    table = None
    # The rules can be read without knowing which game is meant.
    with suppress(Refused, Unreadable):
        table = await service.finding.game_meant(reply.person.id, reply.chat)
    return guide.rules_page(topic, reply.say, table)


async def send_form(table: Table, reply: Reply) -> None:
    if not isinstance(table.phase, Lobby):
        raise Refused("stale")
    if not table.has_player(reply.person.id):
        raise Refused("not-seated")
    await reply.ask(rules_form.rules_form(table.id, table.phase, table.options.pace, reply.say))


def submitted(reply: Reply) -> HouseRules:
    return rules_form.rules_from(partial(answers, reply))
