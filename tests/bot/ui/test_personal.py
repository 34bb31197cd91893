"""`/hotels me`."""

from tests.club import buttons, private, text


async def choose(club, member, label):
    return await member.click((await club.slash(member, "me")).response, label=label)


def boards_sent_to(member):
    return [message for message in member.user.dm_channel.history() if buttons(message)]


async def test_the_page_and_the_pings_command_are_one_choice(club):
    assert "Pings are off" in text((await choose(club, club.ann, "Turn pings off")).response)
    await club.begin("red", "blue")
    assert club.pinged == []
    await club.slash(club.ann, "pings", setting="on")
    assert "Pings are on" in private(await club.slash(club.ann, "me"))


async def test_all_slower_games_go_to_direct_messages_and_come_back(club):
    await club.begin("red", "blue", choices=["Relaxed"])
    await choose(club, club.ann, "Send slower games by direct message")
    for pace in ("Relaxed", "Live"):
        club.channel = club.guild.create_text_channel(pace.lower())
        await club.begin("red", "blue", choices=[pace])
    assert len(boards_sent_to(club.ann)) == 2
    await choose(club, club.ann, "Keep all games in their channels")
    assert boards_sent_to(club.ann) == []


async def test_closed_direct_messages_are_explained_and_change_nothing(club):
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    assert "Privacy Settings" in private(await choose(club, club.ann, "Send slower games by direct message"))
    assert "each game’s channel" in private(await club.slash(club.ann, "me"))
