"""Keeps every open tab in step with the simulated Discord, and its clock with the real one."""

import asyncio
from contextlib import suppress

import simcord
from aiohttp import web

from bot.demo import forms
from bot.demo.server import Server
from bot.demo.tab import Tab
from bot.demo.tags import joined

TICK_SECONDS = 0.2


class Preview:
    def __init__(self, env: simcord.Env, server: Server) -> None:
        self._env = env
        self._server = server
        self._tabs: dict[web.WebSocketResponse, Tab] = {}
        # The bot changes nothing without a request to Discord.
        self._requests_shown = 0
        # The simulator does one thing at a time.
        self._turn = asyncio.Lock()

    async def attend(self, opening: web.Request) -> web.WebSocketResponse:
        """Answer a tab's requests in order, until it closes."""
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(opening)
        tab = self._tabs[socket] = Tab(self._server)
        try:
            menu = joined(*forms.command_menu(self._server))
            await self._send(socket, commands=menu, view=await tab.view())
            async for request in socket:
                async with self._turn:
                    try:
                        answer = await tab.do(request.json())
                    except (KeyError, simcord.SetupError, simcord.BackendError):
                        # The message or its control went while the request was on its way.
                        answer = {"notice": self._server.say("demo-too-late")}
                    await self.refresh()
                await self._send(socket, answer=answer)
        finally:
            del self._tabs[socket]
        return socket

    async def refresh(self) -> None:
        self._requests_shown = len(self._env.http_requests)
        for socket, tab in list(self._tabs.items()):
            await self._send(socket, view=await tab.view())

    async def keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            async with self._turn:
                await self._env.advance_time(TICK_SECONDS)
                if len(self._env.http_requests) != self._requests_shown:
                    await self.refresh()
            for socket in list(self._tabs):
                await self._send(socket)

    async def _send(self, socket: web.WebSocketResponse, **news: object) -> None:
        with suppress(ConnectionError):
            await socket.send_json({"now": self._env.now().timestamp(), **news})
