"""Seats kept for friends, onlookers' predictions, and a server's own rules."""

import discord

from engine.house_rules import HouseRules
from tests.club import buttons, private, text


async def test_friends_named_at_the_start_are_asked_once_and_their_seats_are_kept(club):
    await club.slash(club.ann, "start", friend1=club.ben, friend2=club.cat, friend3=club.ben)
    lobby = club.live
    assert club.pinged == [club.ben, club.cat]
    assert "Yellow is kept for a friend" in private(await club.press(club.dev, "Yellow"))
    assert "No seat is kept for you" in private(await club.press(club.dev, "Take my seat"))
    await club.press(club.ann, "Add computer")
    await club.press(club.ben, "Take my seat")
    await club.press(club.cat, "Blue")
    assert club.live.id == lobby.id
    await club.slash(club.ann, "board")
    assert club.pinged == []
    table = await club.table()
    assert ([person.name for person in table.people.values()], table.game) == (["Ann", "Ben", "Cat"], None)


async def test_a_friend_who_is_invited_again_and_again_is_pinged_once(club):
    for wait, pinged in ((0, [club.ben]), (5, []), (600, [club.ben])):
        await club.env.advance_time(wait)
        await club.slash(club.ann, "start", friend1=club.ben)
        assert club.pinged == pinged
        await club.slash(club.ann, "stop")


async def test_the_opener_can_open_the_seats_and_a_friend_can_decline(club):
    await club.slash(club.ann, "start", friend1=club.ben, friend2=club.cat)
    await club.press(club.cat, "Leave")
    assert "Only whoever opened" in private(await club.press(club.dev, "Open the seats"))
    await club.press(club.ann, "Open the seats")
    assert "**Ann** opened the kept seats" in text(club.live)
    await club.press(club.dev, "Yellow")
    assert (await club.table()).colour_of(club.dev.id) == "yellow"


async def test_onlookers_predict_once_and_the_finale_says_who_called_it(club):
    await club.begin("red", "blue", "green")
    await club.leave(club.cat)
    assert "Ben" not in buttons((await club.press(club.ann, "More")).response)
    for member, winner in ((club.cat, "Ben"), (club.dev, "Ann")):
        panel = (await club.press(member, "More")).response
        again = buttons(panel)["Ben"]
        await member.click(panel, label=winner)
        assert "made your prediction" in private(await club.late_click(member, again))
    assert "Dev" not in text(club.live)
    await club.leave(club.ben)
    assert "🔮 1 of 2 called it: **Dev** (turn 1)." in text(club.live)


async def test_someone_who_goes_out_predicts_with_one_tap_on_the_table(club):
    await club.begin("red", "blue", "green")
    assert "Ben" not in buttons(club.live)
    await club.leave(club.cat)
    assert "for those who are out" in private(await club.press(club.ann, "Ben"))
    assert "Your prediction is in" in private(await club.press(club.dev, "Ann"))
    assert "Your prediction is in" in private(await club.press(club.cat, "Ben"))
    assert "Roll" in buttons(club.live)
    assert "Ben" not in buttons(club.live)
    await club.leave(club.ann)
    assert "🔮 1 of 2 called it: **Cat** (turn 1)." in text(club.live)


async def test_a_server_saves_its_own_house_rules_as_its_default(club):
    role = club.guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    manager = club.member("Mo", roles=[role])
    panel = (await club.slash(manager, "settings")).response
    for label in ("Family", "First bankruptcy", "Start with $16,000"):
        await club.choose(manager, label, message=panel)
    assert "House rules · Automatic claims · First bankruptcy ends it" in text(panel)
    await club.restart()
    await club.slash(club.ann, "start")
    saved = HouseRules(automatic_claims=True, starting_cash=16_000, first_bankruptcy_ends=True)
    assert (await club.table()).phase.rules == saved


async def test_a_friend_with_pings_off_is_named_and_never_mentioned(club):
    await club.slash(club.cat, "pings", setting="off")
    await club.slash(club.ann, "start", friend1=club.ben, friend2=club.cat)
    await club.press(club.ben, "Take my seat")
    assert ("**Cat**" in text(club.live), f"<@{club.cat.id}>" in text(club.live)) == (True, False)
    await club.press(club.cat, "Leave")
    await club.press(club.ann, "Begin", 6, 1)
    await club.offer_seat(club.ben, club.cat)
    await club.press(club.ann, "Roll", 3)
    assert ("**Cat**" in text(club.live), f"<@{club.cat.id}>" in text(club.live)) == (True, False)
    assert club.cat.id not in [each.user_id for each in club.notifications]
