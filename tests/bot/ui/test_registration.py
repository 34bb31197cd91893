import discord
import pytest

from bot.ui.registration import _are_same

OPTION = {"name": "number", "type": 4, "required": False}
OURS = {
    "name": "hotels",
    "contexts": [0],
    "integration_types": [0],
    "default_member_permissions": None,
    "nsfw": False,
    "options": [OPTION],
}
THEIRS = OURS | {"id": "1", "version": "2", "options": [{"name": "number", "type": 4}]}


def test_what_discord_adds_or_leaves_out_is_no_change():
    assert _are_same([THEIRS], [OURS])


@pytest.mark.parametrize(
    "change",
    [
        {"contexts": [0, 1]},
        {"integration_types": [0, 1]},
        {"default_member_permissions": 0},
        {"nsfw": True},
        {"options": [OPTION | {"min_value": 0}]},
        {"name_localizations": {"zh-TW": "酒店"}},
    ],
)
def test_everything_that_is_declared_is_compared(change):
    assert not _are_same([THEIRS], [OURS | change])
    assert not _are_same([THEIRS | change], [OURS])


@pytest.mark.parametrize(
    ("has_user_install", "installs", "contexts"), [(False, [0], [0, 1]), (True, [0, 1], [0, 1, 2])]
)
async def test_group_chats_are_declared_only_with_user_install(
    club, monkeypatch, has_user_install, installs, contexts
):
    """Discord refuses the whole command if it names them without."""
    monkeypatch.setattr(discord.AppInfo, "user_integration_config", has_user_install)
    await club.restart()
    [command] = [request for request in club.env.http_requests if request.method == "PUT"][-1].json
    assert (command["integration_types"], command["contexts"]) == (installs, contexts)
