"""The demo's address, on loopback. Its path is a secret, so that no other site or user can play there."""

import mimetypes
import re
import secrets
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from html import escape
from importlib.resources import files

from aiohttp import web

from bot.demo.preview import Preview
from bot.demo.server import Server

LOOPBACK = "127.0.0.1"
# A picture never changes, since a new one has a new id.
KEEP = {"Cache-Control": "max-age=86400"}


@asynccontextmanager
async def serving(preview: Preview, server: Server, emojis: Mapping[int, bytes]) -> AsyncIterator[str]:
    """Gives the page's address. `emojis` are pictures, by id."""
    path, app = f"/{secrets.token_urlsafe(12)}/", web.Application()
    page = _read("demo.html").replace("{language}", server.say.language)
    worded = re.sub(r"\{(demo-[\w-]+)\}", lambda key: escape(server.say(key[1])), page)
    app.router.add_get("/app.js", partial(_text, _read("demo.js"), "text/javascript"))
    app.router.add_get("/app.css", partial(_text, _read("demo.css"), "text/css"))
    app.router.add_get(path, partial(_text, worded, "text/html"))
    app.router.add_get(path + "socket", preview.attend)
    app.router.add_get(path + r"emojis/{id:\d+}", partial(_stored, emojis, "image/png"))
    app.router.add_get(path + r"files/{id:\d+}/{name}", partial(_stored, server.files, None))
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    await runner.setup()
    try:
        await web.TCPSite(runner, LOOPBACK, 0).start()
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}{path}"
    finally:
        await runner.cleanup()


def _read(name: str) -> str:
    return (files(__package__) / name).read_text("utf-8")


async def _text(text: str, kind: str, _: web.Request) -> web.Response:
    return web.Response(text=text, content_type=kind)


async def _stored(contents: Mapping[int, bytes], kind: str | None, request: web.Request) -> web.Response:
    if (content := contents.get(int(request.match_info["id"]))) is None:
        raise web.HTTPNotFound
    return web.Response(
        body=content, content_type=kind or mimetypes.guess_type(request.path)[0], headers=KEEP
    )
