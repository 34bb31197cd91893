"""The demo's address, on loopback. Its path is a secret, so that no other site or user can play there."""

import mimetypes
import re
import secrets
from collections.abc import Mapping
from html import escape
from importlib.resources import files
from typing import Self

from aiohttp import web

from bot.demo.preview import Preview
from data.catalogue import Catalogue

LOOPBACK = "127.0.0.1"
STATIC = {"/app.js": ("demo.js", "text/javascript"), "/app.css": ("demo.css", "text/css")}
# A picture never changes, since a new one has a new id.
KEEP = {"Cache-Control": "max-age=86400"}


class Page:
    def __init__(self, preview: Preview, say: Catalogue, emojis: Mapping[int, bytes]) -> None:
        """`emojis` are pictures, by id."""
        self._preview = preview
        self._say = say
        self._emojis = emojis
        self._path = f"/{secrets.token_urlsafe(12)}/"
        app = web.Application()
        app.add_routes(web.get(path, self._static) for path in STATIC)
        app.router.add_get(self._path, self._index)
        app.router.add_get(self._path + "socket", self._socket)
        app.router.add_get(self._path + r"emojis/{id:\d+}", self._emoji)
        app.router.add_get(self._path + r"files/{id:\d+}/{name}", self._file)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self._runner.addresses[0][1]}{self._path}"

    async def __aenter__(self) -> Self:
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0).start()
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()

    async def _index(self, _: web.Request) -> web.Response:
        page = _read("demo.html").replace("{language}", self._say.language)
        worded = re.sub(r"\{(demo-[\w-]+)\}", lambda key: escape(self._say(key[1])), page)
        return web.Response(text=worded, content_type="text/html")

    async def _static(self, request: web.Request) -> web.Response:
        name, kind = STATIC[request.path]
        return web.Response(text=_read(name), content_type=kind)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        await self._preview.attend(socket)
        return socket

    async def _emoji(self, request: web.Request) -> web.Response:
        return _stored(self._emojis, request, "image/png")

    async def _file(self, request: web.Request) -> web.Response:
        return _stored(self._preview.files, request, mimetypes.guess_type(request.path)[0])


def _read(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8")


def _stored(contents: Mapping[int, bytes], request: web.Request, kind: str | None) -> web.Response:
    if (content := contents.get(int(request.match_info["id"]))) is None:
        raise web.HTTPNotFound
    return web.Response(body=content, content_type=kind, headers=KEEP)
