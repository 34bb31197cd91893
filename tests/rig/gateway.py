"""The gateway: one session a shard, which can be dropped and resumed."""

import asyncio
import time
import zlib
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from aiohttp import WSMsgType, web

from tests.rig import payloads
from tests.rig.world import BOT, Guild, Json, snowflake

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
HEARTBEAT_MS = 41_250
GUILD_MESSAGES = 1 << 9
EVENTS_KEPT = 1_000
MOST_UNSENT = 20_000


class Connection:
    def __init__(self, request: web.BaseRequest) -> None:
        self.socket = web.WebSocketResponse(compress=False)
        self._request = request
        self._unsent: asyncio.Queue[bytes] = asyncio.Queue(MOST_UNSENT)

    def send(self, frame: bytes) -> None:
        try:
            self._unsent.put_nowait(frame)
        except asyncio.QueueFull:
            self.cut()

    def say(self, op: int, data: object = None) -> None:
        self.send(msgspec.json.encode({"op": op, "d": data}))

    def cut(self) -> None:
        if transport := self._request.transport:
            transport.abort()

    async def write(self) -> None:
        stream = zlib.compressobj(1) if self._request.query.get("compress") == "zlib-stream" else None
        with suppress(ConnectionError):
            while frame := await self._unsent.get():
                if stream:
                    await self.socket.send_bytes(stream.compress(frame) + stream.flush(zlib.Z_SYNC_FLUSH))
                else:
                    await self.socket.send_str(frame.decode())


@dataclass
class Session:
    shard: int
    shard_count: int
    connection: Connection | None
    intents: int
    id: str = field(default_factory=lambda: str(snowflake()))
    began_at: float = field(default_factory=time.monotonic)
    sequence: int = 0
    resumes: int = 0
    recent: deque[tuple[int, bytes]] = field(default_factory=lambda: deque(maxlen=EVENTS_KEPT))

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = msgspec.json.encode({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.connection:
            self.connection.send(frame)

    def drop(self) -> None:
        """Cut the connection with no goodbye. Events from now on wait for a resume."""
        if self.connection:
            self.connection.cut()
            self.connection = None


class Gateway:
    def __init__(self, guilds: list[Guild]) -> None:
        self.sessions: dict[int, Session] = {}
        self._guilds = guilds

    def dispatch(self, guild: Guild, event: str, data: Json) -> None:
        for session in self.sessions.values():
            is_heard = not event.startswith("MESSAGE_") or (
                guild.has_bot and session.intents & GUILD_MESSAGES
            )
            if is_heard and guild.shard(session.shard_count) == session.shard:
                session.dispatch(event, data)

    def forget(self, shard: int) -> None:
        """End a session, so that it cannot be resumed."""
        if session := self.sessions.pop(shard, None):
            session.drop()

    async def serve(self, request: web.BaseRequest) -> web.StreamResponse:
        connection = Connection(request)
        await connection.socket.prepare(request)
        writer = asyncio.create_task(connection.write())
        connection.say(HELLO, {"heartbeat_interval": HEARTBEAT_MS})
        try:
            async for frame in connection.socket:
                if frame.type is WSMsgType.TEXT:
                    self._hear(connection, frame.json(), f"ws://{request.host}/gateway")
        finally:
            writer.cancel()
            for session in self.sessions.values():
                if session.connection is connection:
                    session.connection = None
        return connection.socket

    def _hear(self, connection: Connection, frame: Json, url: str) -> None:
        if frame["op"] == HEARTBEAT:
            connection.say(HEARTBEAT_ACK)
        elif frame["op"] == IDENTIFY:
            self._identify(connection, frame["d"], url)
        elif frame["op"] == RESUME:
            self._resume(connection, frame["d"]["session_id"], frame["d"]["seq"] or 0)

    def _identify(self, connection: Connection, data: Json, url: str) -> None:
        shard, shard_count = data.get("shard", (0, 1))
        session = self.sessions[shard] = Session(shard, shard_count, connection, data["intents"])
        guilds = [guild for guild in self._guilds if guild.has_bot and guild.shard(shard_count) == shard]
        ready = {
            "user": payloads.user(BOT),
            "application": {"id": str(BOT.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in guilds],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [shard, shard_count],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild) | {"unavailable": False})

    def _resume(self, connection: Connection, session_id: str, seen: int) -> None:
        session = next((session for session in self.sessions.values() if session.id == session_id), None)
        if not session or session.sequence - seen > len(session.recent):
            connection.say(INVALID_SESSION, False)
            return
        session.connection = connection
        session.resumes += 1
        for sequence, frame in session.recent:
            if sequence > seen:
                connection.send(frame)
        session.dispatch("RESUMED", {})
