"""The host's commands, each in a process of its own, beside the running bot."""

import asyncio
import os
import sys

from bot.table.result import Cause
from tests.faults.cases import bare
from tests.rig.dialogue import answered
from tests.rig.process import ROOT
from tests.rig.stage import open_rig
from tests.rig.waiting import until


async def hotels(rig, folder, *arguments):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", "from bot.cli import app; app()", *map(str, arguments)),
        cwd=folder,
        env=os.environ | {"HOTELS_DATABASE": rig.database, "PYTHONPATH": str(ROOT)},
    )
    assert await process.wait() == 0


@bare
async def test_the_running_bot_shows_a_stop_holds_a_bar_and_greets_a_new_server(folder):
    async with open_rig(folder) as rig:
        await rig.bot.start()
        stopped, other = await rig.game(), await rig.game()
        barred = next(iter(stopped.people.values()))
        await hotels(rig, folder, "bar", "account", barred.id)
        await hotels(rig, folder, "stop", (await rig.table(stopped)).id)

        def is_told():
            return any(
                "Whoever runs this bot stopped it" in m.text for m in stopped.channel.messages.values()
            )

        await until(is_told, "the finale")
        assert (await rig.table(stopped)).phase.result.cause is Cause.HOST
        refused = await answered(stopped.command("start", barred))
        assert "barred your account" in refused.private[0]
        await rig.verify(other)
        assert "ERROR" not in rig.bot.log
        await a_new_server_is_greeted(rig)


async def a_new_server_is_greeted(rig):
    channel = rig.discord.new_place_without_the_bot(is_private_thread=False)
    rig.discord.invite_bot(channel.guild)
    await until(lambda: any("Hello" in message.text for message in channel.messages.values()), "the hello")
