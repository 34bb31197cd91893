"""A view that fails gives way to a plainer one."""

import pytest

from bot.views import sentences
from bot.views.table import fallback, live
from tests.club import all_buttons, private, text
from tests.positions import RED


def fail(*arguments, **options):
    raise ZeroDivisionError


@pytest.fixture
def broken(monkeypatch, caplog):
    """Break the usual views, and the plain one too if asked."""

    def break_views(plain_too):
        monkeypatch.setattr(sentences.Teller, "tell", fail)
        monkeypatch.setattr(live, "lobby_text", fail)
        if plain_too:
            monkeypatch.setattr(fallback, "board_picture", fail)

    return break_views


@pytest.mark.parametrize(
    ("plain_too", "roll", "buy"),
    [(False, "Roll", "Buy Boomerang · $500"), (True, "roll", "buy land boomerang")],
)
async def test_a_game_is_played_from_lobby_to_end_on_plainer_views(
    club, broken, caplog, plain_too, roll, buy
):
    broken(plain_too)
    await club.slash(club.ann, "start")
    club.dice.next.extend([6, 1, 3])
    for member, label in ((club.ann, "join red"), (club.ben, "join blue"), (club.ann, "begin")):
        await member.click(club.posts[-1], label=label)
    for label in (roll, buy):
        await club.ann.click(club.posts[-1], label=label)
    assert ((await club.game()).hotel("boomerang").owner, bool(club.posts[-1].attachments)) == (
        RED,
        not plain_too,
    )
    assert text(club.posts[-1]).startswith(f"<@{club.ben.id}>\n-# This turn could not be shown as usual")
    await club.slash(club.ann, "stop")
    await club.ben.click(club.posts[-1], label=next(b for b in all_buttons(club.posts[-1]) if "agree" in b))
    assert list(all_buttons(club.posts[-1])) == ["rematch", "export"]
    assert "a plainer one is tried" in caplog.text
    caplog.clear()


async def test_a_view_that_discord_rejects_gives_way_too(club, monkeypatch, caplog):
    await club.begin("red", "blue")
    monkeypatch.setattr(live.Narrator, "recent", lambda *_, **__: ["Too long. " * 500])
    monkeypatch.setattr(live, "fits", lambda items: True)
    await club.press(club.ann, "Roll", 3)
    assert "End turn" in all_buttons(club.live)
    assert "Discord refused a view" in caplog.text
    caplog.clear()


async def test_erasure_does_not_depend_on_showing(club, monkeypatch, caplog):
    await club.begin("red", "blue")
    monkeypatch.setattr("bot.ui.sending.sender._Sender.run", fail)
    question = (await club.slash(club.ann, "forget-me")).response
    await club.ann.click(question, label="Forget me")
    assert text(question) == "You are forgotten."
    assert "Ann" not in repr(await club.table()) + private(await club.slash(club.ben, "log"))
    caplog.clear()
