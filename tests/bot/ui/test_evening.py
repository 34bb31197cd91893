"""What the table tells and shows, and the house rules that change it."""

from random import Random

import discord
from msgspec.structs import replace

import engine
from bot.table.commands import MakeMove
from bot.views import ids
from engine.actions import Bid, Build, BuyEntrance, BuyFacilities, BuyLand, Pick
from tests.bot.clicking import play_to_the_end
from tests.club import LoadedDice, alt_text, buttons, options, parts, private, text
from tests.positions import RED, position, seat

START_LESSON = "\n-# 💡 Buy land, build on it, add entrances. Rivals who stop there pay you."


def spends(custom_id):
    control = ids.read(custom_id).control
    return isinstance(control, MakeMove) and isinstance(
        control.by(RED), Bid | Build | BuyEntrance | BuyFacilities | BuyLand | Pick
    )


def rows_from_the_bottom(message):
    rows = parts(message, discord.ActionRow)
    return [[c for c in row.children if isinstance(c, discord.Button)] for row in reversed(rows)]


async def test_no_tap_puts_a_button_that_spends_where_the_same_players_finger_is(club, monkeypatch):
    club.dice = LoadedDice(seed=5)
    await club.restart()
    await club.begin("red", "blue", "green", choices=["15 rounds"])
    checked, click = [], type(club.ann).click

    async def watched(member, message, *, custom_id):
        [row] = [
            n
            for n, row in enumerate(rows_from_the_bottom(message))
            if custom_id in [b.custom_id for b in row]
        ]
        result = await click(member, message, custom_id=custom_id)
        table = await club.table()
        if table and not result.ephemeral and table.colour_of(member.id) in table.awaited:
            there = [
                b for now in rows_from_the_bottom(club.live)[row : row + 1] for b in now if not b.disabled
            ]
            checked.append((custom_id, [b.label for b in there if spends(b.custom_id)]))
        return result

    monkeypatch.setattr(type(club.ann), "click", watched)
    async for _ in play_to_the_end(club, club.members[:3], Random(5)):
        pass
    assert len(checked) > 30
    assert [entry for entry in checked if entry[1]] == []


async def test_a_bill_stays_in_view_until_you_next_act_and_its_card_stays_in_the_channel(club):
    await club.set_up(position(red=seat(16), blue=seat(), green=seat(waikiki=(6, 17))), computers=2)
    await club.press(club.ann, "Roll", 1)
    odds = private(await club.press(club.ann, "Odds"))
    assert "Your stay at Waikiki" in odds and "🎲 **6** → $6,000" in odds
    await club.press(club.ann, "Roll for nights", 6, 2, 4)
    if "End turn" in buttons(club.live):
        await club.press(club.ann, "End turn")
    await club.env.advance_time(10)
    assert text(club.live).splitlines()[:3] == [
        "🔴 **Ann** paid **Green Bot** $6,000 at Waikiki.",
        "🔵 **Blue Bot** drove to space 2.",
        "🟢 **Green Bot** drove to space 4.",
    ]
    [card] = [post for post in club.posts[:-1] if post.attachments]
    assert "$6,000" in alt_text(card)


async def test_a_bankruptcy_says_who_was_paid_what(club):
    await club.set_up(position(red=seat(16, cash=300), blue=seat(waikiki=(6, 17)), green=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Claim rent")
    await club.press(club.ann, "Roll for nights", 2)
    assert "🔴 **Ann** paid 🔵 **Ben** $300 for the stay at Waikiki.\n🔴 **Ann** is **bankrupt**." in text(
        club.live
    )


async def test_the_position_the_deeds_and_the_log_are_behind_more_and_the_log_outlasts_the_game(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 2)
    panel = (await club.press(club.cat, "More")).response
    assert "net worth" in text(panel) and list(buttons(panel)) == ["Log", "Ann", "Ben"]
    assert "deed of Royal" in alt_text((await club.choose(club.cat, "Royal", message=panel)).response)
    await club.leave(club.ben)
    for answer in (await club.press(club.cat, "Log"), await club.slash(club.cat, "log")):
        assert "**Ben** resigned" in private(answer)


async def test_quick_begins_with_each_player_picking_a_hotel_that_is_open(club):
    await club.begin("red", "blue", computers=1, choices=["Quick"])
    await club.env.advance_time(2)
    while (game := await club.game()).is_drafting:
        label, about = next(iter(options(club.live).items()))
        assert "a night" in about and "entrances" in about
        await club.press(club.members[game.seats.index(game.turn.player)], label)
    assert all(hotel.stage and hotel.entrances for colour in game.seats for hotel in game.hotels_of(colour))
    assert (len([hotel for hotel in game.hotels if hotel.owner]), "Roll" in buttons(club.live)) == (3, True)
    assert list(engine.replay(await club.record()))[-1] == game


async def test_under_sharp_eyes_the_table_looks_the_same_whether_or_not_a_rent_is_due(club):
    seen = []
    for entrance in (17, 20):
        club.channel = club.guild.create_text_channel(f"entrance-on-{entrance}")
        game = position(red=seat(16, cash=1_000), blue=seat(), green=seat(waikiki=(1, entrance)))
        await club.begin("red", "blue", "green", choices=["Sharp eyes"], hints=True)
        await club.change_phase(game=replace(game, rules=(await club.game()).rules))
        await club.slash(club.ann, "board")
        await club.press(club.ann, "Roll", 1)
        await club.press(club.ben, "Roll")
        hint = private(await club.press(club.cat, "Hint"))
        seen.append((text(club.live).replace(START_LESSON, ""), list(buttons(club.live)), hint))
        answer = await club.press(club.cat, "Claim rent")
        assert (
            "Nobody is staying" in private(answer)
            if entrance == 20
            else "Roll for nights" in buttons(club.live)
        )
    assert seen[0] == seen[1]


async def test_the_first_bankruptcy_can_end_it(club):
    await club.begin("red", "blue", "green", choices=["First bankruptcy"])
    game = position(red=seat(16, cash=0), blue=seat(waikiki=(6, 17)), green=seat())
    club.record_is_whole = False
    await club.change_phase(game=replace(game, rules=(await club.game()).rules))
    await club.slash(club.ann, "board")
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Claim rent")
    await club.press(club.ann, "Roll for nights", 1)
    assert "**Ben** wins!\nThe first bankruptcy ends it" in text(club.live)


async def test_under_sharp_eyes_a_computer_is_seen_where_its_six_took_it(club):
    await club.begin("red", computers=1, choices=["Sharp eyes"])
    game = position(red=seat(2, royal=(2, 20)), green=seat(14, cash=0))
    await club.change_phase(game=replace(game, rules=(await club.game()).rules))
    await club.slash(club.ann, "board")
    await club.press(club.ann, "Roll", 2, 6, 3)
    await club.press(club.ann, "End turn")
    await club.env.advance_time(4)
    assert "rolled 6 and stopped on space 20" in text(club.live)
