"""The doctor's look at the portal, and its trial of a channel, against the stand-in for Discord."""

import asyncio
import re
from types import SimpleNamespace

import discord
import pytest
from typer.testing import CliRunner
from yarl import URL

from bot.cli import app
from bot.host.finding import Verdict
from bot.host.portal import examine_installs
from bot.ui.permissions import invite_link
from tests.rig import payloads
from tests.rig.server import TOKEN
from tests.rig.stand_in import StandIn
from tests.rig.world import ATTACH, SEND

OURS = URL(invite_link(1)).query["permissions"]
USER = {"1": {"oauth2_install_params": {"scopes": ["applications.commands"], "permissions": "0"}}}


def server(permissions=OURS, scopes=("bot", "applications.commands")):
    return {"0": {"oauth2_install_params": {"scopes": scopes, "permissions": permissions}}}


@pytest.mark.parametrize(
    ("installs", "problem"),
    [
        (server() | USER, None),
        (server("0", ["applications.commands"]) | USER, "add the bot scope, View Channels"),
        (server(int(OURS) & ~ATTACH), "add Attach Files"),
        (server(discord.Permissions(administrator=True).value), None),
        (server(), None),
        (USER, "turn on Guild Install"),
        ({"0": {}}, None),
    ],
)
def test_the_portals_install_settings_are_checked(installs, problem):
    data = payloads.application() | {"integration_types_config": installs}
    application = discord.AppInfo(SimpleNamespace(create_user=lambda user: user), data)
    findings = examine_installs(application)
    problems = [finding.words for finding in findings if finding.verdict is Verdict.PROBLEM]
    assert [problem in words for words in problems] == ([True] if problem else [])


@pytest.fixture
async def stand_in(monkeypatch):
    await (stand_in := StandIn()).start()
    monkeypatch.setattr("discord.http.Route.BASE", f"http://127.0.0.1:{stand_in.port}")
    yield stand_in
    await stand_in.close()


async def trial(channel_id):
    arguments = ["doctor", "--channel", str(channel_id)]
    result = await asyncio.to_thread(
        CliRunner().invoke, app, arguments, env={"DISCORD_TOKEN": TOKEN}, catch_exceptions=False
    )
    return re.findall(r"(\w+) +channel: +(.*)", result.stdout)


async def test_each_kind_of_message_is_posted_edited_and_removed(stand_in, caplog):
    channel = stand_in.new_channel()
    stand_in.api.emojis = [{"id": "1", "name": "car_red_0000"}]
    lines = await trial(channel.id)
    assert ({verdict for verdict, _ in lines}, channel.messages, caplog.messages) == ({"ok"}, {}, [])
    asked = {words.split(":")[0]: re.findall(r"(\w+) 20\d in \d+ ms", words) for _, words in lines}
    assert (asked["lobby"], asked["turn, edited"], asked["finale"][0]) == (["post"], ["edit"], "post")
    assert (
        asked["plain text"]
        == asked["deed"]
        == asked["trophy"]
        == asked["replay"]
        == ["post", "edit", "remove"]
    )


async def test_a_refused_picture_is_reported_in_discords_words_and_nothing_is_left(stand_in):
    channel = stand_in.new_channel()
    channel.permissions &= ~ATTACH
    lines = {words.split(":")[0]: (verdict, "50013" in words) for verdict, words in await trial(channel.id)}
    assert (lines["lobby"], lines["log"], channel.messages) == (("PROBLEM", True), ("ok", False), {})


async def test_a_channel_that_takes_no_messages_ends_the_trial_at_once(stand_in):
    channel = stand_in.new_channel()
    channel.permissions &= ~SEND
    [(verdict, words)] = await trial(channel.id)
    assert (verdict, "post 403" in words) == ("PROBLEM", True)
    channel.deleted = True
    [(verdict, words)] = await trial(channel.id)
    assert (verdict, "Unknown Channel" in words) == ("PROBLEM", True)
