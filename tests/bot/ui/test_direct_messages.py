"""Playing a server's game from one's direct messages."""

import pytest

from tests.bot.ui.steps import DAY, behind_more
from tests.club import all_buttons, alt_text, buttons, options, private, text
from tests.positions import position, seat

THIS_GAME, ALL_GAMES, CHANNEL = (
    "My turns come by",
    "By direct message, in all",
    "My turns come to the channel",
)


def inbox(member):
    return member.user.dm_channel.history()


def board(member):
    [message] = [message for message in inbox(member) if message.attachments]
    return message


def notified(club, member, channel):
    ids = [message.id for message in channel.history()]
    return [n.text for n in club.notifications if n.user_id == member.id and n.message_id in ids]


def refuse(club, member, status, code, method="POST", times=99):
    path = f"/channels/{member.user.dm_channel.id}/messages" + ("/*" if method == "PATCH" else "")
    club.env.inject_error(method, path, status=status, code=code, times=times)


@pytest.fixture
async def game(club):
    """It is Ann's turn, and Ben plays from his direct messages."""
    await club.begin("red", "blue", choices=["Relaxed"])
    await behind_more(club, club.ben, THIS_GAME)
    club.notifications.clear()


async def end_anns_turn(club):
    await club.press(club.ann, "Roll", 3)
    if "End turn" in buttons(club.live):
        await club.press(club.ann, "End turn")


async def test_it_is_off_until_asked_for_and_only_a_slower_game_offers_it(club):
    await club.begin("red", "blue")
    assert not any(
        "direct message" in label for label in options((await club.press(club.ben, "More")).response)
    )
    await behind_more(club, club.ann, "Relaxed")
    await club.press(club.ben, "Change the pace")
    assert THIS_GAME + " direct message" in options((await club.press(club.ben, "More")).response)
    assert not any(
        "direct message" in label for label in options((await club.press(club.cat, "More")).response)
    )
    await end_anns_turn(club)
    assert (inbox(club.ben), club.pinged) == ([], [club.ben])


async def test_a_turn_arrives_with_the_board_the_news_and_the_buttons_and_the_channel_is_quiet(club, game):
    assert "Roll" not in buttons(board(club.ben))
    await club.press(club.ann, "Roll", 3)
    assert notified(club, club.ben, club.ben.user.dm_channel) == []
    await club.press(club.ann, next(label for label in buttons(club.live) if label.startswith("Buy")))
    assert f"<#{club.channel.id}>" in text(board(club.ben))
    assert "**Ann**" in text(board(club.ben)) and "bought" in text(board(club.ben))
    assert "Roll" in buttons(board(club.ben))
    [told] = notified(club, club.ben, club.ben.user.dm_channel)
    assert "your turn" in told
    assert notified(club, club.ben, club.channel) == []


async def test_a_move_in_either_place_shows_in_both_even_after_a_restart(club, game):
    await end_anns_turn(club)
    await club.restart()
    club.dice.next.append(5)
    await club.ben.user.click(board(club.ben), label="Roll")
    assert "End turn" in buttons(club.live) and buttons(board(club.ben)) == buttons(club.live)
    await club.press(club.ben, "End turn")
    assert buttons(board(club.ben)) == {} and club.pinged == [club.ann]


async def test_each_reads_their_own_language(club, speak):
    await club.begin("red", "blue", choices=["Relaxed"])
    speak(club.ann, "zh-TW")
    await behind_more(club, club.ann, "輪到我時私訊我")
    assert "擲骰" in buttons(board(club.ann)) and "Roll" in buttons(club.live)
    assert "棋盤" in alt_text(board(club.ann)) and "board" in alt_text(club.live)


async def test_going_back_to_the_channel_takes_the_buttons_away(club, game):
    await behind_more(club, club.ben, CHANNEL)
    assert "no longer comes here" in text(inbox(club.ben)[-1])
    assert not any(all_buttons(message) for message in inbox(club.ben))
    await end_anns_turn(club)
    assert club.pinged == [club.ben]


async def test_all_games_covers_those_under_way_and_those_to_come(club, game):
    first, club.channel = club.channel, club.guild.create_text_channel("second")
    await club.begin("red", "blue", choices=["By post"])
    await behind_more(club, club.ann, ALL_GAMES)
    second, club.channel = club.channel, club.guild.create_text_channel("third")
    await club.begin("red", "blue", choices=["Relaxed"])
    third, club.channel = club.channel, club.guild.create_text_channel("live")
    await club.begin("red", "blue")
    boards = [text(message) for message in inbox(club.ann) if message.attachments]
    assert sorted(each.split("<#")[1].split(">")[0] for each in boards) == [
        str(c.id) for c in (first, second, third)
    ]
    assert "several games" in private(await club.ann.user.slash("hotels status"))


@pytest.mark.parametrize(
    ("status", "code", "why"),
    [(403, 50007, "Privacy Settings"), (403, 50278, "Privacy Settings"), (400, 40003, "too many")],
)
async def test_a_refusal_is_told_once_and_the_channel_pings_as_before(club, game, status, code, why):
    await behind_more(club, club.ben, ALL_GAMES)
    refuse(club, club.ben, status, code)
    await end_anns_turn(club)
    assert club.pinged == [club.ben]
    await club.press(club.ben, "Roll", 5)
    await club.press(club.ben, "End turn")
    await end_anns_turn(club)
    assert club.pinged == [club.ben]
    assert sum(why in message.content for message in club.posts) == 1
    # Being too fast passes, so their next game tries again.
    assert bool((await club.bot.store.preferences.of_person(club.ben.id)).plays_from) == (code == 40003)
    assert why in private(await behind_more(club, club.ben, THIS_GAME))


async def test_in_an_outage_the_channel_pings_and_the_direct_message_comes_later(club, game):
    refuse(club, club.ben, 503, 0, times=1)
    await end_anns_turn(club)
    assert club.pinged == [club.ben]
    assert (await club.table()).phase.countdown.ends
    await club.env.advance_time(11)
    assert "Roll" in buttons(board(club.ben))


async def test_the_clock_runs_for_whoever_can_see_the_game_and_for_nobody_else(club, game):
    await end_anns_turn(club)
    for method, path in (("POST", "messages"), ("PATCH", "messages/*")):
        club.env.inject_error(method, f"/channels/{club.channel.id}/{path}", status=503, code=0, times=99)
    club.dice.next.append(5)
    await club.ben.user.click(board(club.ben), label="Roll")
    assert (await club.table()).phase.countdown.ends
    await club.ben.user.click(board(club.ben), label="End turn")
    await club.env.advance_time(DAY)
    table = await club.table()
    assert (table.awaited, table.phase.attendance_of("red").timeouts) == (["red"], 0)


async def test_commands_work_there_and_the_finale_offers_no_rematch(club, game):
    assert "Ann" in private(await club.ben.user.slash("hotels status"))
    await club.ben.user.click((await club.ben.user.slash("hotels resign")).response, label="Resign")
    assert "Review" in buttons(board(club.ben)) and "Rematch" not in buttons(board(club.ben))
    assert "Rematch" in buttons(club.live)


async def test_a_change_to_the_live_pace_ends_it(club, game):
    await behind_more(club, club.ann, "Live")
    await club.ben.user.click(board(club.ben), label="Change the pace")
    assert "no longer comes here" in text(inbox(club.ben)[-1])
    assert len((await club.bot.store.in_channel(club.channel.id)).displays) == 1


async def test_forgetting_leaves_neither_the_person_nor_their_chat(club, game):
    await behind_more(club, club.ben, ALL_GAMES)
    await club.ben.click((await club.slash(club.ben, "forget-me")).response, label="Forget me")
    kept = repr(await club.bot.store.in_channel(club.channel.id))
    assert str(club.ben.id) not in kept and str(club.ben.user.dm_channel.id) not in kept
    assert not (await club.bot.store.preferences.of_person(club.ben.id)).plays_from


async def test_whoever_must_move_is_pinged_in_the_channel_when_it_turns_live(club, game):
    await end_anns_turn(club)
    await behind_more(club, club.ben, "Live")
    await club.press(club.ann, "Change the pace")
    assert club.ben in club.pinged


async def test_a_refusal_at_the_end_leaves_one_finale_and_promises_no_pings(club, game):
    refuse(club, club.ben, 403, 50007)
    await club.leave(club.ann)
    assert [message.id for message in club.posts if "wins" in text(message)] == [club.posts[-1].id]
    assert not any("from now on" in text(message) or "Turn 2" in text(message) for message in club.posts)


async def test_nobody_loses_a_claim_that_they_cannot_see(club):
    game = position(red=seat(17), blue=seat(3), green=seat(5, royal=(1, 21)))
    await club.set_up(game, choices=["Relaxed", "Classic"])
    for member in (club.ann, club.ben):
        await behind_more(club, member, THIS_GAME)
    for method, path in (("POST", "messages"), ("PATCH", "messages/*")):
        club.env.inject_error(method, f"/channels/{club.channel.id}/{path}", status=503, code=0, times=99)
    club.dice.next.append(4)
    await club.ann.user.click(board(club.ann), label="Roll")
    if "End turn" in buttons(board(club.ann)):
        await club.ann.user.click(board(club.ann), label="End turn")
    await club.ben.user.click(board(club.ben), label="Roll")
    await club.env.advance_time(60)
    assert "green" in [claim.player for claim in (await club.game()).claims]


async def test_someone_who_has_left_the_server_cannot_play_on(club, game):
    await end_anns_turn(club)
    path = f"/guilds/{club.guild.id}/members/{club.ben.id}"
    club.env.inject_error("GET", path, status=404, code=10007, times=2)
    assert "no longer in" in private(await club.ben.user.click(board(club.ben), label="Roll"))
    assert "no longer in" in private(await club.ben.user.slash("hotels pause"))


async def test_a_notice_that_automod_blocks_holds_up_nothing(club, game):
    refuse(club, club.ben, 403, 50007)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=400, code=200000, times=2)
    await end_anns_turn(club)
    assert club.pinged == [club.ben]
    assert not (await club.bot.store.in_channel(club.channel.id)).home.notices
