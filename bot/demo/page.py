"""The demo's address: a thin front for simcord's preview, which is built for tests and not for play.

It adds our style and script to the page, and keeps clicks from colliding with the clock.
"""

import asyncio
import json
from collections.abc import Iterator, Mapping
from importlib.resources import files
from typing import Any, Self

import simcord
from aiohttp import ClientError, ClientSession, web
from yarl import URL

from data.catalogue import Catalogue

LOOPBACK = "127.0.0.1"
CONTEXT = "X-Simcord-Context"
PAGES_REMEMBERED = 64
ADDITIONS = {"/preview.css": "demo.css", "/app.js": "demo.js"}
WORDS = (
    "title",
    "viewing-as",
    "message",
    "send",
    "earlier",
    "newer",
    "newest",
    "drawing",
    "private",
    "edited",
)
NOT_PASSED_ON = frozenset({"host", "content-length", "transfer-encoding", "connection", "date", "server"})


class Page:
    def __init__(self, preview: simcord.Preview, say: Catalogue, emojis: Mapping[str, bytes]) -> None:
        """`emojis` are pictures, by file name."""
        self._emojis = emojis
        self._emoji_paths: dict[str | None, dict[str, bytes]] = {}
        self._env = preview.env
        self._words = {name: say(f"demo-{name}") for name in WORDS} | {"language": say.language}
        self._refresh = preview.refresh
        self._preview = URL(preview.url)
        self._port = 0
        self._seen: dict[tuple[str | None, int], dict[str, str]] = {}
        # The simulator does one thing at a time.
        self.turn = asyncio.Lock()

    @property
    def url(self) -> str:
        return str(self._preview.with_port(self._port))

    async def __aenter__(self) -> Self:
        self._session = ClientSession(self._preview.origin())
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0).start()
        self._port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *error: object) -> None:
        await self._runner.cleanup()
        await self._session.close()

    async def _serve(self, request: web.Request) -> web.Response:
        if request.host not in (f"{LOOPBACK}:{self._port}", f"localhost:{self._port}"):
            raise web.HTTPForbidden
        if request.path == "/demo.json":
            return web.json_response({"words": self._words, "now": self._env.now().isoformat()})
        headers = _passed_on(request.headers)
        if headers.get("Origin") == f"http://{request.host}":
            headers["Origin"] = str(self._preview.origin())
        # The preview checks each picture in a process of its own, and the board would queue behind these.
        if png := self._emoji_paths.get(headers.get(CONTEXT), {}).get(request.path):
            return web.Response(body=png, content_type="image/png")
        body = await request.read()
        if request.path != "/api/action":
            return await self._forward(request, headers, body)
        async with self.turn:
            # Countdowns are drawn from the time of the last refresh.
            await self._refresh()
            return await self._forward(request, headers, await self._brought_up_to_date(body, headers))

    async def _forward(self, request: web.Request, headers: dict[str, str], body: bytes) -> web.Response:
        target = URL.build(path="/" + request.path.lstrip("/"), query=request.query)
        try:
            async with self._session.request(request.method, target, headers=headers, data=body) as answer:
                content = await answer.read()
        except ClientError as error:
            # The preview hangs up on a picture that a newer one has replaced.
            raise web.HTTPNotFound from error
        if request.path == "/api/state" and answer.ok:
            self._remember(headers.get(CONTEXT), json.loads(content))
        if addition := ADDITIONS.get(request.path):
            content += b"\n" + (files(__package__) / addition).read_bytes()
        return web.Response(status=answer.status, body=content, headers=_passed_on(answer.headers))

    async def _brought_up_to_date(self, body: bytes, headers: dict[str, str]) -> bytes:
        """The preview drops what was sent from a page a moment behind. Discord would deliver it."""
        async with self._session.get("/api/state", headers=headers) as answer:
            if not answer.ok:
                return body
            state = await answer.json()
        action = json.loads(body)
        if key := action.get("control_key"):
            seen = self._seen.get((headers.get(CONTEXT), action.get("published_revision")), {})
            keys = {control: key for key, control in _controls(state["messages"])}
            if seen.get(key) not in keys:
                return body
            # Controls are addressed by position, and the one that was clicked may have moved.
            action["control_key"] = keys[seen[key]]
        return json.dumps(action | {"published_revision": state["publishedRevision"]}).encode()

    def _remember(self, context: str | None, state: dict[str, Any]) -> None:
        self._seen[context, state["publishedRevision"]] = dict(_controls(state["messages"]))
        self._emoji_paths[context] = {
            f"/api/assets/{asset['id']}": self._emojis[asset["filename"]]
            for asset in state["assets"].values()
            if asset["filename"] in self._emojis
        }
        _forget_the_oldest(self._seen)
        _forget_the_oldest(self._emoji_paths)


def _forget_the_oldest(remembered: dict[Any, Any]) -> None:
    if len(remembered) > PAGES_REMEMBERED:
        del remembered[next(iter(remembered))]


def _passed_on(headers: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in headers.items() if name.lower() not in NOT_PASSED_ON}


def _controls(node: Any) -> Iterator[tuple[str, str]]:
    """Each control's position and custom id."""
    if isinstance(node, dict):
        if "control_key" in node:
            yield node["control_key"], node["custom_id"]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _controls(child)
