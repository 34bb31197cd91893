"""The application's own emojis, from upload to message."""

import asyncio
import re
from functools import partial

import pytest

from bot.ui.sending import emojis
from bot.views.table import live
from tests.club import text

PNG = b"\x89PNG\r\n\x1a\n"


@pytest.fixture
def pictures(club, monkeypatch):
    drawn = {name: PNG + name.encode() for name in ("car_red", "die_3", "hotel_boomerang")}
    monkeypatch.setattr("bot.ui.sending.drawing.emojis", partial(dict, drawn))
    club.uses_own_emojis = True
    return drawn


def uploaded(club):
    return [emoji.name for emoji in club.env.backend.application_emojis.values()]


async def test_messages_use_those_that_exist_and_standard_ones_for_the_rest(club, pictures):
    await club.restart()
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "Buy Boomerang · $500")
    assert re.search(r"<:car_red_\w{4}:\d+> \*\*Ann\*\* rolled <:die_3_\w{4}:\d+> 3 ", text(club.live))
    assert re.search(r"bought <:hotel_boomerang_\w{4}:\d+> Boomerang", text(club.live))
    assert f"🔵 <@{club.ben.id}>" in text(club.live)


async def test_only_a_changed_picture_is_uploaded_and_one_earlier_is_kept(club, pictures):
    await club.restart()
    first = uploaded(club)
    await club.restart()
    assert uploaded(club) == first
    for change in (b"1", b"2"):
        pictures["car_red"] += change
        await club.restart()
    assert uploaded(club)[:2] == first[1:]
    assert [name[:-5] for name in uploaded(club)[2:]] == ["car_red", "car_red"]
    assert uploaded(club)[-1] in emojis.emojis_of(club.bot)["car_red"]


async def test_another_shards_process_only_looks_and_finds_them_later(club, pictures):
    looks = []

    class Clock:
        async def sleep(self, seconds):
            looks.append(dict(emojis.emojis_of(club.bot)))
            if len(looks) == 2:
                raise asyncio.CancelledError
            await club.bot.create_application_emoji(name="car_red_0000", image=PNG)

    with pytest.raises(asyncio.CancelledError):
        await emojis.keep_emojis(club.bot, Clock(), uploads=False)
    assert [list(look) for look in looks] == [[], ["car_red"]]
    assert uploaded(club) == ["car_red_0000"]


async def test_a_refused_upload_leaves_the_standard_ones(club, pictures):
    club.env.inject_error("POST", "/applications/*/emojis", status=403, code=50013)
    await club.restart()
    await club.begin("red", "blue")
    assert uploaded(club) == []
    assert f"🔴 <@{club.ann.id}>" in text(club.live)


async def test_a_message_that_they_would_make_too_long_does_without(club, pictures, monkeypatch):
    monkeypatch.setattr(live, "MOST_CHARACTERS", 50)
    await club.restart()
    await club.begin("red", "blue")
    assert "car_red" in emojis.emojis_of(club.bot)
    assert "<:" not in text(club.live)
