import discord
import pytest

from tests.club import buttons, parts, private, text


async def test_people_join_change_colour_and_leave(club):
    await club.slash(club.ann, "start")
    await club.press(club.ann, "Red")
    await club.press(club.ben, "Blue")
    await club.press(club.ann, "Green")
    assert "🟢 **Ann**\n🔵 **Ben**" in text(club.live)
    await club.press(club.ben, "Leave")
    assert set(buttons(club.live)) == {"Red", "Yellow", "Blue", "Add computer", "Leave"}


async def test_two_people_cannot_take_one_colour(club):
    await club.slash(club.ann, "start")
    red = buttons(club.live)["Red"]
    await club.press(club.ann, "Red")
    club.env.backend.get_message(club.channel.id, club.live.id).components.pop()
    assert private(await club.late_click(club.ben, red)) == "Red is taken."


async def test_a_double_click_adds_one_computer_and_it_can_be_removed(club):
    await club.slash(club.ann, "start")
    add = buttons(club.live)["Add computer"]
    await club.press(club.ann, "Add computer")
    assert private(await club.late_click(club.ann, add)) == "Green is taken."
    await club.press(club.ann, "Remove computer")
    assert (await club.table()).seats == ()


async def test_a_seat_is_kept_for_a_person(club):
    await club.slash(club.ann, "start")
    for _ in range(3):
        await club.press(club.ann, "Add computer")
    assert set(buttons(club.live)) == {"Red", "Remove computer"}


@pytest.mark.parametrize("label", ["Begin", "Add computer", "Leave"])
async def test_a_passer_by_has_no_say(club, label):
    await club.slash(club.ann, "start")
    await club.press(club.ann, "Red")
    await club.press(club.ben, "Blue")
    assert "no seat" in private(await club.press(club.cat, label))


async def test_beginning_shrinks_the_lobby_and_pings_the_first_player(club):
    await club.begin("red", "blue")
    lobby, _ = club.posts
    assert text(lobby) == "-# 🔴 **Ann** rolled highest, a 6, and starts."
    assert club.pinged == [club.ann]
    table = await club.table()
    assert "already begun" in private(await club.late_click(club.cat, f"hotels:{table.id}:join:green", lobby))


async def test_starting_where_a_game_exists_links_to_it(club):
    await club.slash(club.ann, "start")
    assert club.live.jump_url in private(await club.slash(club.ben, "start"))


async def test_one_person_may_sit_in_a_channel_and_in_its_thread(club):
    await club.begin("red", "blue")
    first = await club.table()
    parent = club.bot.get_channel(club.channel.id)
    await parent.create_thread(name="second game", type=discord.ChannelType.public_thread)
    [club.channel] = club.channel.threads
    await club.begin("green", "yellow")
    await club.press(club.ann, "Roll", 2)
    assert (await club.game()).turn.number == 2
    assert await club.bot.store.table(first.id) == first


async def test_missing_permissions_are_named(club):
    denied = discord.PermissionOverwrite(send_messages=False, attach_files=False)
    club.channel = club.guild.create_text_channel("quiet", overwrites={club.bot.user: denied})
    assert "I need **Send Messages** and **Attach Files**." in private(await club.slash(club.ann, "start"))
    assert await club.table() is None


async def test_a_thread_needs_its_own_permission(club):
    denied = discord.PermissionOverwrite(send_messages_in_threads=False)
    parent = club.guild.create_text_channel("no-threads", overwrites={club.bot.user: denied})
    await club.env.settle()
    await club.bot.get_channel(parent.id).create_thread(name="game", type=discord.ChannelType.public_thread)
    [club.channel] = parent.threads
    assert "I need **Send Messages in Threads**." in private(await club.slash(club.ann, "start"))


@pytest.mark.parametrize("asker", ["a passer-by", "a player"])
async def test_only_its_opener_or_a_moderator_closes_a_lobby(club, asker):
    await club.slash(club.ann, "start")
    if asker == "a player":
        await club.press(club.ben, "Blue")
    assert "Only whoever opened this lobby" in private(await club.slash(club.ben, "stop"))
    await club.slash(club.moderator(), "stop")
    assert text(club.posts[-1]).startswith("-# **Mod** closed the lobby.")


@pytest.mark.parametrize("by_moderator", [False, True])
async def test_its_opener_or_a_moderator_removes_someone_from_a_lobby(club, by_moderator):
    await club.slash(club.ann, "start")
    await club.press(club.ben, "Blue")
    await club.press(club.cat, "Green")
    assert "can remove a player" in private(await club.choose(club.cat, "Remove Ben"))
    await club.choose(club.moderator() if by_moderator else club.ann, "Remove Ben")
    assert f"**{'Mod' if by_moderator else 'Ann'}** removed 🔵 **Ben** from the lobby." in text(club.live)
    assert "Blue" in buttons(club.live)


async def test_an_onlooker_does_not_keep_an_idle_lobby_open(club):
    await club.slash(club.ann, "start")
    await club.env.advance_time(29 * 60)
    await club.slash(club.ben, "board")
    await club.env.advance_time(60)
    assert await club.table() is None


async def test_by_post_offers_no_choice_of_claims_and_says_why_to_an_old_select(club):
    await club.slash(club.ann, "start")
    await club.choose(club.ann, "Automatic claims")
    await club.choose(club.ann, "By post")
    labels = [option.label for select in parts(club.live, discord.SelectMenu) for option in select.options]
    assert [label for label in labels if "utomatic" in label or label == "Classic"] == []
    old = f"hotels:{(await club.table()).id}:house_rules:automatic_claims:0"
    assert "always automatic" in private(await club.late_click(club.ann, old))
