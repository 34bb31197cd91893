"""Reading a request: its route, its JSON and the size of its upload. The picture itself is let go."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from urllib.parse import unquote

import msgspec
from aiohttp import web

from tests.rig.world import ApiError, Channel, Interaction, Json

_WEBHOOK = r"/webhooks/\d+/(?P<token>\d+)"
_MESSAGES = r"/channels/(?P<channel>\d+)/messages"


class Route(Enum):
    CALLBACK = r"POST /interactions/\d+/(?P<token>\d+)/callback"
    FOLLOW_UP = rf"POST {_WEBHOOK}"
    EDIT_RESPONSE = rf"PATCH {_WEBHOOK}/messages/(?:@original|(?P<message>\d+))"
    GET_RESPONSE = rf"GET {_WEBHOOK}/messages/(?:@original|(?P<message>\d+))"
    DELETE_RESPONSE = rf"DELETE {_WEBHOOK}/messages/(?:@original|(?P<message>\d+))"
    SEND = rf"POST {_MESSAGES}"
    EDIT = rf"PATCH {_MESSAGES}/(?P<message>\d+)"
    DELETE = rf"DELETE {_MESSAGES}/(?P<message>\d+)"
    HISTORY = rf"GET {_MESSAGES}"
    GET_MESSAGE = rf"GET {_MESSAGES}/(?P<message>\d+)"
    GET_CHANNEL = r"GET /channels/(?P<channel>\d+)"
    OPEN_THREAD = r"POST /channels/(?P<channel>\d+)/threads"
    MEMBER = r"GET /guilds/(?P<guild>\d+)/members/(?P<user>\d+)"
    OPEN_DIRECT_MESSAGES = r"POST /users/@me/channels"
    USER = r"GET /users/@me"
    APPLICATION = r"GET /oauth2/applications/@me"
    GATEWAY = r"GET /gateway/bot"
    COMMANDS = r"GET /applications/\d+/commands"
    EMOJIS = r"GET /applications/\d+/emojis"
    REGISTER = r"PUT /applications/\d+/commands"


_PATTERNS = {route: re.compile(route.value) for route in Route}


@dataclass
class Call:
    route: Route
    channel: Channel | None
    interaction: Interaction | None
    message_id: int | None
    query: Mapping[str, str]
    body: Json
    uploaded_bytes: int
    guild_id: int | None
    user_id: int | None


async def read_call(
    request: web.BaseRequest, channels: Mapping[int, Channel], interactions: Mapping[int, Interaction]
) -> Call:
    body, uploaded_bytes = _split(request.content_type, await request.content.read())
    route, ids = _match(f"{request.method} {unquote(request.path)}")
    channel = interaction = None
    if "token" in ids:
        if not (interaction := interactions.get(ids["token"])):
            raise ApiError(404, 10015, "Unknown Webhook")
        channel = interaction.channel
    elif "channel" in ids and not (channel := channels.get(ids["channel"])):
        raise ApiError(404, 10003, "Unknown Channel")
    member = ids.get("guild"), ids.get("user")
    return Call(route, channel, interaction, ids.get("message"), request.query, body, uploaded_bytes, *member)


def _match(line: str) -> tuple[Route, dict[str, int]]:
    for route, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(line):
            return route, {name: int(number) for name, number in found.groupdict().items() if number}
    raise ApiError(404, 0, f"The stand-in has no route for {line}")


def _split(content_type: str, raw: bytes) -> tuple[Json, int]:
    uploaded_bytes = 0
    if content_type == "multipart/form-data":
        # Slicing costs far less than a general parser, and JSON never holds a raw line end.
        start = raw.index(b"\r\n\r\n", raw.index(b'name="payload_json"')) + 4
        end = raw.index(b"\r\n--", start)
        raw, uploaded_bytes = raw[start:end], len(raw) - end
    body = msgspec.json.decode(raw) if raw.startswith((b"{", b"[")) else {}
    return {"list": body} if isinstance(body, list) else body, uploaded_bytes
