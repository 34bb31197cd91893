"""Registering in an application that has commands of its own, against a stub of Discord's command routes."""

from types import SimpleNamespace

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer
from discord import app_commands
from discord.http import Route

from bot.ui.registration import register_commands, translatable

SLASH, ON_A_USER, ENTRY_POINT = 1, 2, 4
USER = {"id": "7", "username": "Hotels", "discriminator": "0", "avatar": None}
LAUNCH = {"name": "launch", "description": "Launch an activity", "type": ENTRY_POINT, "handler": 2}
OTHERS = [
    LAUNCH,
    LAUNCH | {"name": "hotels"},
    {"name": "ping", "description": "Another program's", "type": SLASH},
    {"name": "hotels", "description": "", "type": ON_A_USER},
]


class Application:
    def __init__(self):
        self.commands, self.writes = {}, 0

    def store(self, command):
        key = command["name"], command["type"]
        self.commands[key] = command | {"id": "8", "application_id": "7", "version": str(self.writes)}
        return self.commands[key]

    async def answer(self, request):
        if request.path == "/users/@me":
            return 200, USER
        assert request.path == "/applications/7/commands"
        if request.method == "GET":
            return 200, list(self.commands.values())
        self.writes += 1
        sent = await request.json()
        if request.method == "POST":
            return 200, self.store(sent)
        assert request.method == "PUT"
        if ENTRY_POINT in {kind for _, kind in self.commands} - {command["type"] for command in sent}:
            return 400, {"code": 50240, "message": "You cannot remove this app's Entry Point command"}
        self.commands = {}
        return 200, [self.store(command) for command in sent]

    async def handle(self, request):
        status, body = await self.answer(request)
        response = web.json_response(body, status=status)
        # discord.py takes it for text if a charset follows.
        response.headers["Content-Type"] = "application/json"
        return response


@pytest.fixture
async def stub(monkeypatch):
    application, routes = Application(), web.Application()
    routes.router.add_route("*", "/{path:.*}", application.handle)
    async with TestServer(routes) as server:
        monkeypatch.setattr(Route, "BASE", str(server.make_url("")))

        async def start(description):
            async with discord.Client(intents=discord.Intents(guilds=True), application_id=7) as client:
                await client.http.static_login("token")
                tree = app_commands.CommandTree(client)
                tree.add_command(app_commands.Group(name="hotels", description=description))
                await register_commands(tree)

        yield SimpleNamespace(application=application, start=start)


@pytest.mark.parametrize("other", OTHERS, ids=lambda command: f"{command['name']}-{command['type']}")
async def test_ours_are_registered_and_changed_and_the_others_stay_as_they_were(stub, other):
    application = stub.application
    before = dict(application.store(other))
    for description in ("Old words", "New words"):
        await stub.start(description)
        assert application.commands["hotels", SLASH]["description"] == description
        assert application.commands.get((other["name"], other["type"])) == before


async def test_another_command_is_no_reason_to_register_again(stub):
    await stub.start(translatable("board-title"))
    stub.application.store(LAUNCH)
    await stub.start(translatable("board-title"))
    assert stub.application.writes == 1


async def test_translations_are_registered_beside_an_entry_point(stub):
    stub.application.store(LAUNCH)
    await stub.start(translatable("board-title"))
    assert stub.application.commands["hotels", SLASH]["description_localizations"]["zh-TW"] == "酒店大亨"
