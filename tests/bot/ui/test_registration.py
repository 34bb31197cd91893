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
