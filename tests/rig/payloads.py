"""The JSON that Discord sends, as far as discord.py reads it."""

from tests.rig.world import (
    BOT,
    GRANTED,
    MANAGE_CHANNELS,
    MANAGE_GUILD,
    NO_SERVER,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    User,
)

LONG_AGO = "2020-01-01T00:00:00+00:00"
TEXT_CHANNEL, VOICE_CHANNEL, PUBLIC_THREAD, PRIVATE_THREAD = 0, 2, 11, 12
GROUP_CHAT = 3
MEMBER_OVERWRITE = 1
ATTACHMENT_SIZE_LIMIT = 10 * 2**20


def user(person: User) -> Json:
    return {
        "id": str(person.id),
        "username": person.name,
        "global_name": person.name,
        "discriminator": "0",
        "avatar": None,
        "bot": person == BOT,
    }


def application() -> Json:
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "owner": user(BOT),
        "verify_key": "",
        "bot_public": True,
        "bot_require_code_grant": False,
        "flags": 0,
        "integration_types_config": {"0": {}, "1": {}},
    }


def member(person: User) -> Json:
    permissions = GRANTED | (MANAGE_CHANNELS if person.manages_channels else 0)
    permissions |= MANAGE_GUILD if person.manages_guild else 0
    return {
        "user": user(person),
        "roles": [],
        "flags": 0,
        "joined_at": LONG_AGO,
        "permissions": str(permissions),
    }


def channel(place: Channel) -> Json:
    if place.recipient:
        return {"id": str(place.id), "type": 1, "recipients": [user(User(place.recipient, "A member"))]}
    common = {"id": str(place.id), "guild_id": str(place.guild.id), "name": place.name}
    if not place.parent:
        denied = str(GRANTED & ~place.permissions)
        overwrite = {"id": str(BOT.id), "type": MEMBER_OVERWRITE, "allow": "0", "deny": denied}
        voice = {"type": VOICE_CHANNEL, "bitrate": 64_000, "user_limit": 0} if place.is_voice else {}
        return common | {"type": TEXT_CHANNEL, "position": 0, "permission_overwrites": [overwrite]} | voice
    return common | {
        "type": PRIVATE_THREAD if place.is_private else PUBLIC_THREAD,
        "parent_id": str(place.parent.id),
        "owner_id": str(place.owner_id),
        "message_count": len(place.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 60,
            "archive_timestamp": LONG_AGO,
        },
    }


def guild(server: Guild) -> Json:
    places = [place for place in server.channels if not (place.deleted or place.archived or place.is_private)]
    return {
        "id": str(server.id),
        "name": "A server",
        "owner_id": "1",
        "preferred_locale": "en-US",
        "member_count": 5,
        "roles": [{"id": str(server.id), "name": "@everyone", "permissions": str(GRANTED)}],
        "members": [member(BOT)],
        "channels": [channel(place) for place in places if not place.parent],
        "threads": [channel(place) for place in places if place.parent],
    }


def message(posted: Message) -> Json:
    origin = {"webhook_id": str(BOT.id), "application_id": str(BOT.id)} if posted.by_interaction else {}
    return origin | {
        "id": str(posted.id),
        "channel_id": str(posted.channel_id),
        "type": 0,
        "author": user(posted.author),
        "content": posted.content,
        "flags": posted.flags,
        "components": [_with_media(part, posted) for part in posted.components],
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        "attachments": [],
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
    }


def _with_media(component: Json, posted: Message) -> Json:
    """A file that a component shows is named there, and not among the message's attachments."""
    if "items" not in component:
        return component

    def resolved(item: Json) -> Json:
        name = item["media"]["url"].removeprefix("attachment://")
        media = {"url": f"https://cdn.invalid/{name}", "attachment_id": str(posted.attachments.get(name, 0))}
        return item | {"media": media}

    return component | {"items": list(map(resolved, component["items"]))}


def interaction(made: Interaction, kind: int, data: Json) -> Json:
    place = made.channel
    clicked = {"message": message(made.original)} if made.original else {}
    return (
        clicked
        | _origin(made)
        | {
            "id": str(made.id),
            "token": str(made.id),
            "application_id": str(BOT.id),
            "version": 1,
            "type": kind,
            "data": data,
            "channel_id": str(place.id),
            "app_permissions": str(place.permissions),
            "attachment_size_limit": ATTACHMENT_SIZE_LIMIT,
            "locale": "en-US",
        }
    )


def _origin(made: Interaction) -> Json:
    place = made.channel
    if place.recipient:
        return {
            "channel": channel(place),
            "user": user(made.user),
            "context": 1,
            "authorizing_integration_owners": {"0": "0"},
        }
    if place.guild.id == NO_SERVER:
        return {
            "channel": {"id": str(place.id), "type": GROUP_CHAT, "name": None, "icon": None, "owner_id": "1"},
            "user": user(made.user),
            "context": 2,
            "authorizing_integration_owners": {"1": str(made.user.id)},
        }
    return {
        "guild_id": str(place.guild.id),
        "guild": {"id": str(place.guild.id), "locale": "en-US", "features": []},
        "channel": channel(place),
        "member": member(made.user),
        "guild_locale": "en-US",
        "context": 0,
        "authorizing_integration_owners": {"0": str(place.guild.id)},
    }
