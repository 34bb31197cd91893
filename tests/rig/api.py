"""What each REST route does, and when Discord would refuse it."""

import time

from tests.rig import payloads
from tests.rig.calls import Call, Route
from tests.rig.controls import is_live
from tests.rig.gateway import Gateway
from tests.rig.world import (
    ATTACH,
    BOT,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    NO_SERVER,
    OPEN_THREADS,
    READ_HISTORY,
    SEND,
    SEND_IN_THREADS,
    ApiError,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    User,
    snowflake,
    walk,
)

NEW_MESSAGE, THINKING, UPDATE, FORM = 4, 5, 7, 9
LONGEST_TITLE = 100
MOST_FOLLOW_UPS_WITHOUT_THE_BOT = 5
MOST_COMPONENTS, MOST_CHARACTERS = 40, 4_000


class Api:
    def __init__(self, gateway: Gateway, guilds: list[Guild], channels: dict[int, Channel]) -> None:
        self.commands: list[Json] = []
        # With none the list is refused, which spares each process drawing them.
        self.emojis: list[Json] = []
        self.boards = 0
        self._direct: dict[int, Channel] = {}
        self._gateway, self._guilds, self._channels = gateway, guilds, channels

    def perform(self, call: Call, host: str) -> object:
        """The JSON of the answer, or None for 204."""
        if call.uploaded_bytes and call.channel:
            if call.channel.guild.refuses_uploads:
                raise ApiError(403, 400001, "Access to file uploads has been limited for this guild")
            call.channel.uploads += 1
        if call.interaction:
            return self._for_interaction(call, call.interaction)
        if call.channel:
            return self._in_channel(call, call.channel)
        match call.route:
            case Route.MEMBER:
                return self._member(call.guild_id, call.user_id or 0)
            case Route.OPEN_DIRECT_MESSAGES:
                return payloads.channel(self.direct_messages(int(call.body["recipient_id"])))
            case Route.USER:
                return payloads.user(BOT)
            case Route.APPLICATION:
                return payloads.application()
            case Route.GATEWAY:
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return {"url": f"ws://{host}/gateway", "shards": 1, "session_start_limit": limit}
            case Route.EMOJIS:
                if not self.emojis:
                    raise ApiError(404, 0, "404: Not Found")
                return {"items": self.emojis}
            case Route.REGISTER:
                ids = {"application_id": str(BOT.id), "version": "1"}
                self.commands = [command | ids | {"id": str(snowflake())} for command in call.body["list"]]
        return self.commands

    def direct_messages(self, user_id: int) -> Channel:
        if user_id not in self._direct:
            channel = self._direct[user_id] = Channel(
                Guild(NO_SERVER), first_answer_seconds=60, recipient=user_id
            )
            self._channels[channel.id] = channel
        return self._direct[user_id]

    def _member(self, guild_id: int | None, user_id: int) -> Json:
        if not (guild := next((g for g in self._guilds if g.id == guild_id and g.has_bot), None)):
            raise ApiError(404, 10004, "Unknown Guild")
        if user_id in guild.left:
            raise ApiError(404, 10007, "Unknown Member")
        return payloads.member(User(user_id, "A member"))

    def _open_thread(self, parent: Channel, name: str) -> Json:
        parent.require(OPEN_THREADS)
        guild = parent.guild
        if parent.parent or parent.is_voice:
            raise ApiError(400, 50024, "Cannot execute action on this channel type")
        if not 0 < len(name) <= LONGEST_TITLE:
            raise ApiError(400, 50035, "Invalid Form Body")
        if guild.blocks(name):
            raise ApiError(400, 200001, "Title was blocked by automatic moderation")
        if sum(bool(c.parent) and not (c.archived or c.deleted) for c in guild.channels) >= (
            guild.most_active_threads
        ):
            raise ApiError(400, 160006, "Maximum number of active threads reached")
        thread = Channel(
            guild,
            parent,
            name=name,
            owner_id=BOT.id,
            permissions=parent.permissions,
            first_answer_seconds=parent.first_answer_seconds,
        )
        guild.channels.append(thread)
        self._channels[thread.id] = thread
        self._gateway.dispatch(guild, "THREAD_CREATE", payloads.channel(thread) | {"newly_created": True})
        return payloads.channel(thread)

    def _for_interaction(self, call: Call, made: Interaction) -> object:
        channel = made.channel
        if channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if call.route is Route.CALLBACK:
            return self._first_answer(call.body["type"], call.body.get("data") or {}, made)
        if not made.answered_at:
            raise ApiError(404, 10015, "Unknown Webhook")
        if time.monotonic() - made.made_at > channel.token_seconds:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        if call.route is Route.FOLLOW_UP:
            if made.is_thinking:
                # Discord still takes it for an edit of the answer, but has deprecated that.
                raise ApiError(400, 0, "A follow-up to a deferred answer is deprecated")
            if not channel.guild.has_bot and len(made.follow_ups) >= MOST_FOLLOW_UPS_WITHOUT_THE_BOT:
                raise ApiError(
                    400, 40094, "This interaction has hit the maximum number of follow up messages"
                )
            made.follow_ups.append((message := self._post(channel, call.body, made)).id)
            return payloads.message(message)
        if call.message_id and call.message_id not in made.follow_ups:
            raise ApiError(404, 10008, "Unknown Message")
        message = _find(channel, call.message_id) if call.message_id else _original(made)
        if call.route is Route.DELETE_RESPONSE:
            channel.messages.pop(message.id, None)
            return None
        if call.route is Route.EDIT_RESPONSE:
            self._edit(channel, message, call.body, made)
            message.flags &= ~LOADING
        return payloads.message(message)

    def _first_answer(self, kind: int, data: Json, made: Interaction) -> Json:
        if made.answered_at:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if time.monotonic() - made.made_at > made.channel.first_answer_seconds:
            raise ApiError(404, 10062, "Unknown interaction")
        if kind == UPDATE:
            self._edit(made.channel, _original(made), data, made)
        elif kind in (NEW_MESSAGE, THINKING):
            made.original = self._post(made.channel, data, made)
            made.original.flags |= LOADING if kind == THINKING else 0
        elif kind == FORM:
            made.form = data
        made.answered_at = time.monotonic()
        answer: Json = {"interaction": {"id": str(made.id)}, "resource": {"type": kind}}
        if made.original and kind in (NEW_MESSAGE, THINKING, UPDATE):
            answer["interaction"] |= {
                "response_message_id": str(made.original.id),
                "response_message_loading": kind == THINKING,
                "response_message_ephemeral": bool(made.original.flags & EPHEMERAL),
            }
            answer["resource"]["message"] = payloads.message(made.original)
        return answer

    def _in_channel(self, call: Call, channel: Channel) -> object:
        channel.require(ATTACH if call.uploaded_bytes else 0)
        match call.route:
            case Route.SEND:
                channel.require(SEND_IN_THREADS if channel.parent else SEND)
                repeated = channel.with_nonce(call.body["nonce"]) if call.body.get("enforce_nonce") else None
                return payloads.message(repeated or self._post(channel, call.body))
            case Route.OPEN_THREAD:
                return self._open_thread(channel, call.body["name"])
            case Route.HISTORY:
                return [payloads.message(message) for message in _history(channel, call)]
            case Route.GET_CHANNEL:
                return payloads.channel(channel)
            case Route.GET_MESSAGE:
                channel.require(READ_HISTORY)
        message = _find(channel, call.message_id)
        if call.route is Route.DELETE:
            del channel.messages[message.id]
            return None
        if call.route is Route.EDIT:
            self._edit(channel, message, call.body)
        return payloads.message(message)

    def _post(self, channel: Channel, data: Json, made: Interaction | None = None) -> Message:
        message = Message(channel.id, nonce=data.get("nonce"), by_interaction=bool(made))
        is_public = not data.get("flags", 0) & EPHEMERAL
        if is_public and channel.locked:
            raise ApiError(403, 160005, "Thread is locked")
        self._write(channel, message, data, made)
        if is_public:
            channel.add(message)
            channel.pings.extend((user_id, message.content) for user_id in sorted(message.mentions))
            self.announce("MESSAGE_CREATE", channel, message)
            if channel.archived:
                channel.archived = False
                self._gateway.dispatch(channel.guild, "THREAD_UPDATE", payloads.channel(channel))
        elif made:
            made.private_messages.append(message)
        return message

    def _edit(self, channel: Channel, message: Message, data: Json, made: Interaction | None = None) -> None:
        if channel.archived:
            raise ApiError(400, 50083, "Thread is archived")
        self._write(channel, message, data, made)
        if not message.flags & EPHEMERAL:
            self.announce("MESSAGE_UPDATE", channel, message)

    def announce(self, event: str, channel: Channel, message: Message) -> None:
        if not channel.is_private and not channel.recipient:
            self._gateway.dispatch(
                channel.guild, event, payloads.message(message) | {"guild_id": str(channel.guild.id)}
            )

    def _write(self, channel: Channel, message: Message, data: Json, made: Interaction | None) -> None:
        _validate(data.get("components") or [])
        if (message.flags | data.get("flags", 0)) & COMPONENTS_V2 and data.get("content", message.content):
            raise ApiError(400, 50035, "Invalid Form Body")
        if not (message.flags | data.get("flags", 0)) & EPHEMERAL and channel.guild.blocks(_words_of(data)):
            raise ApiError(400, 200000, "Message was blocked by automatic moderation")
        message.attachments = _attachments_after(message, data)
        message.flags |= data.get("flags", 0)
        message.content = data.get("content", message.content) or ""
        message.components = data.get("components", message.components) or []
        message.mention(data.get("allowed_mentions"))
        if message.flags & EPHEMERAL:
            if made and (told := message.text or "".join(message.pictures)):
                made.private.append(told)
            return
        if made:
            made.changed_channel = True
        if message.pictures or (channel.guild.refuses_uploads and is_live(message)):
            self.boards += 1
            channel.note_board()


def _attachments_after(message: Message, data: Json) -> dict[str, int]:
    """An edit keeps only those that it lists. An upload's id is its place in the request."""
    after = dict(message.attachments)
    if "attachments" in data:
        listed = {file["filename"]: int(file["id"]) for file in data["attachments"]}
        after = {name: snowflake() for name, number in listed.items() if number < len(listed)}
        after |= {name: number for name, number in message.attachments.items() if number in listed.values()}
    shown = (
        item["media"]["url"] for part in walk(data.get("components") or []) for item in part.get("items", ())
    )
    if any(url.removeprefix("attachment://") not in after for url in shown):
        raise ApiError(400, 50035, "Invalid Form Body")
    return after


def _words_of(data: Json) -> str:
    """Discord does not say what AutoMod reads, so this is all that could hold a name."""
    parts = list(walk(data.get("components") or []))
    inner = [each for part in parts for each in (*part.get("items", ()), *part.get("options", ()))]
    texts = [part.get("content") for part in (data, *parts)]
    return "\n".join(filter(None, (*texts, *(e.get(key) for e in inner for key in ("label", "description")))))


def _find(channel: Channel, message_id: int | None) -> Message:
    if not (message := channel.messages.get(message_id or 0)):
        raise ApiError(404, 10008, "Unknown Message")
    return message


def _original(made: Interaction) -> Message:
    message = made.original
    if message and message.flags & EPHEMERAL:
        return message
    return _find(made.channel, message.id if message else None)


def _history(channel: Channel, call: Call) -> list[Message]:
    """Newest first. Without the permission Discord gives none, and no error."""
    if not channel.permissions & READ_HISTORY:
        return []
    after, before = int(call.query.get("after", 0)), int(call.query.get("before", 2**64))
    found = [message for message in channel.messages.values() if after < message.id < before]
    limit = int(call.query.get("limit", 50))
    return (found[:limit] if "after" in call.query else found[-limit:])[::-1]


def _validate(components: list[Json]) -> None:
    parts = list(walk(components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    characters = sum(len(part.get("content", "")) for part in parts)
    if len(parts) > MOST_COMPONENTS or characters > MOST_CHARACTERS or len(ids) != len(set(ids)):
        raise ApiError(400, 50035, "Invalid Form Body")
