"""The hello in a new server, and the answer to words in a direct message."""

import discord

from tests.club import all_buttons, private, text

DAY = 86_400


def said(channel):
    return [message for message in channel.history() if message.author.bot]


async def join(club, guild):
    """The simulator only ever says that a server is available."""
    await club.env.settle()
    await club.bot.store.erasure.erase_server(guild.id)
    await rejoin(club, guild)


async def rejoin(club, guild):
    with club.env.time_context():
        await club.bot.on_guild_join(club.bot.get_guild(guild.id))
    await club.env.settle()


async def test_a_new_server_is_greeted_once_and_can_learn_or_start_from_there(club):
    await join(club, club.guild)
    await club.restart()
    await rejoin(club, club.guild)
    [hello] = said(club.channel)
    assert list(all_buttons(hello)) == ["Learn", "Start a game"]
    assert "Step 1 of" in private(await club.ben.click(hello, label="Learn"))
    await club.ben.click(hello, label="Start a game")
    assert (await club.table()).phase.opener.id == club.ben.id
    assert "Hello" in text(club.posts[0]) and "Add computer" in all_buttons(club.live)


async def test_the_hello_is_in_the_servers_language_and_not_among_its_rules(club):
    guild = club.env.create_guild(preferred_locale="zh-TW")
    shut = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    rules = guild.create_text_channel("rules", overwrites=shut)
    chat, other = guild.create_text_channel("chat"), guild.create_text_channel("other")
    await join(club, guild)
    assert [len(said(channel)) for channel in (rules, chat, other)] == [0, 1, 0]
    assert "大家好" in text(said(chat)[0])


async def test_words_in_a_direct_message_get_one_pointer_a_day(club):
    async def pointers_after_writing():
        await club.ann.send_dm("how do I play?")
        return said(club.ann.user.dm_channel)

    [pointer] = await pointers_after_writing()
    assert "Step 1 of" in private(await club.ann.user.click(pointer, label="Learn"))
    await club.restart(down_for=DAY - 60)
    assert len([m for m in await pointers_after_writing() if not m.flags.ephemeral]) == 1
    await club.env.advance_time(60)
    assert len([m for m in await pointers_after_writing() if not m.flags.ephemeral]) == 2

    await club.bot.service.forget(club.ann.id)
    assert (await club.bot.store.preferences.of_person(club.ann.id)).pointed_at is None


async def test_words_in_a_channel_get_no_answer(club):
    await club.ann.send(club.channel, "how do I play?")
    assert said(club.channel) == []
