"""A game that nobody is at gives up its channel, and goes on in another."""

import pytest

import engine
from tests.club import buttons, private, text

MINUTE, DAY = 60, 86_400


@pytest.fixture
async def deserted(club):
    """Ann began alone two minutes ago, and has been timed out twice."""
    await club.begin("red", computers=1)
    club.dice.next.extend([2, 4, 4])
    await club.env.advance_time(122)
    assert "Nobody is at the table" in text(club.live)
    club.old, club.old_message = await club.table(), club.live
    return club


@pytest.fixture
async def shelved(deserted):
    await deserted.env.advance_time(3 * MINUTE)
    await deserted.slash(deserted.ben, "start")
    return deserted


async def test_the_channel_is_free_five_minutes_after_a_player_last_acted_whatever_onlookers_do(deserted):
    club = deserted
    frees = int(club.env.now().timestamp()) + 178
    assert f"you can start another here <t:{frees}:R>" in private(await club.slash(club.ben, "start"))
    await club.env.advance_time(177)
    await club.slash(club.ben, "board")
    assert "standing still" in private(await club.slash(club.ben, "start"))
    await club.env.advance_time(1)
    await club.slash(club.ben, "start")
    notice, lobby = club.posts[-2:]
    assert ("has been set aside" in text(notice), buttons(notice), "Red" in buttons(lobby)) == (
        True,
        {},
        True,
    )


async def test_a_game_that_is_being_played_keeps_its_channel(club):
    await club.begin("red", "blue", choices=["By post"])
    await club.env.advance_time(DAY - 1)
    assert "already has a game" in private(await club.slash(club.cat, "start"))


@pytest.mark.parametrize("in_a_thread", [False, True])
async def test_its_player_resumes_it_elsewhere_from_their_games(shelved, in_a_thread):
    club = shelved
    resume = f"hotels:{club.old.id}:resume"
    assert "set aside" in private(await club.late_click(club.ann, resume, club.old_message))
    listed = (await club.slash(club.ann, "games")).response
    [label] = buttons(listed)
    assert "already has a game" in private(await club.ann.click(listed, label=label))
    await club.restart()
    await club.bot.store.preferences.change_server(club.guild.id, threads=in_a_thread)
    club.channel = club.guild.create_text_channel("elsewhere")
    listed = (await club.slash(club.ann, "games")).response
    await club.ann.click(listed, label=label)
    assert "already been resumed" in private(await club.ann.click(listed, label=label))
    if in_a_thread:
        [club.channel] = club.channel.threads
    assert (await club.table()).game == club.old.game
    assert "**Ann** resumed the game" in text(club.live)
    club.dice.next.append(4)
    await club.env.advance_time(2)
    await club.press(club.ann, "Roll", 5)
    assert list(engine.replay(await club.record()))[-1] == await club.game()


async def test_it_is_listed_in_another_server_but_not_offered_there(shelved):
    club = shelved
    elsewhere = club.env.create_guild()
    ann = elsewhere.add_member(club.ann.user)
    listed = (await ann.slash(elsewhere.create_text_channel("games"), "hotels games")).response
    assert ("Resume it in that server" in text(listed), buttons(listed)) == (True, {})


async def test_after_thirty_days_it_ends_in_its_own_message(shelved):
    club = shelved
    posts = len(club.posts)
    await club.env.advance_time(30 * DAY)
    [ended] = [post for post in club.posts if post.id == club.old_message.id]
    assert "No winner" in text(ended)
    # The channel has another game, so all that is added is two plain pings: the warning and the end.
    pings = [(ping.content.startswith(f"<@{club.ann.id}>"), ping.components) for ping in club.posts[posts:]]
    assert pings == [(True, [])] * 2


async def test_the_end_of_a_game_by_post_that_was_set_aside_is_told(club):
    await club.begin("red", "blue", choices=["By post"])
    await club.slash(club.ann, "pause")
    await club.env.advance_time(3 * DAY)
    await club.slash(club.cat, "start")
    for days in (25, 3):
        await club.env.advance_time(days * DAY)
    assert "over" in club.posts[-1].content
    assert club.notified_by(club.posts[-1]) == [club.ann.id, club.ben.id]


async def test_a_game_whose_channel_is_deleted_can_be_resumed_too(club):
    await club.begin("red", "blue")
    gone, club.channel = club.channel, club.guild.create_text_channel("elsewhere")
    club.env.backend.delete_channel(gone.id)
    await club.env.settle()
    await club.ben.click((await club.slash(club.ben, "games")).response, label="Resume here · turn 1")
    assert (list(buttons(club.live)), club.pinged) == (["Roll"], [club.ann, club.ben])


async def test_a_prediction_stands_when_its_game_is_resumed(club):
    await club.begin("red", "blue")
    await club.dev.click((await club.press(club.dev, "More")).response, label="Ann")
    gone, club.channel = club.channel, club.guild.create_text_channel("elsewhere")
    club.env.backend.delete_channel(gone.id)
    await club.env.settle()
    await club.ben.click((await club.slash(club.ben, "games")).response, label="Resume here · turn 1")
    offered = [buttons((await club.press(member, "More")).response) for member in (club.dev, club.cat)]
    assert ["Ben" in labels for labels in offered] == [False, True]
