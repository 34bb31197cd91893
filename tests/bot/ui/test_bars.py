"""A removal holds, one attempt is one, and nobody reads a game that is not for them."""

import pytest

from bot.views import controls, ids
from tests.alone import board_in
from tests.club import private

DAY = 86_400


async def bars(club):
    return await club.bot.store._database.rows("SELECT scope, digest FROM bars")


async def with_ben_removed(club):
    await club.slash(club.ann, "start")
    for member, colour in zip(club.members, ("Red", "Yellow", "Blue"), strict=False):
        await club.press(member, colour)
    await club.choose(club.ann, "Remove Ben")


async def test_a_removal_from_a_lobby_outlasts_forget_me_and_ends_with_the_game(club):
    await with_ben_removed(club)
    await club.bot.service.forget(club.ben.id)
    assert "were removed" in private(await club.press(club.ben, "Yellow"))
    assert str(club.ben.id) not in str(await bars(club))
    await club.press(club.ann, "Begin")
    assert "were removed" in private(await club.offer_seat(club.cat, club.ben))
    await club.leave(club.cat)
    assert await bars(club) == []


async def test_the_opener_can_invite_them_back(club):
    await with_ben_removed(club)
    await club.slash(club.ann, "start", friend1=club.ben)
    await club.press(club.ben, "Take my seat")
    await club.press(club.ben, "Green")
    assert (await club.table()).colour_of(club.ben.id) == "green"


async def test_someone_who_left_the_server_is_not_seated(club):
    await club.slash(club.ann, "start")
    await club.choose(club.ann, "By post")
    for member, colour in zip(club.members, ("Red", "Yellow", "Blue"), strict=False):
        await club.press(member, colour)
    club.guild.remove_member(club.ben)
    await club.press(club.ann, "Begin")
    assert (await club.table()).holder_ids == {club.ann.id, club.cat.id}


async def test_forget_me_gives_no_second_daily_game_and_its_bar_ends_with_the_day(club):
    await club.slash(club.ann, "daily")
    await club.bot.service.forget(club.ann.id)
    assert "one attempt a day" in private(await club.slash(club.ann, "daily"))
    assert await club.bot.store.dailies.attempts(club.ann.id) == []
    await club.env.advance_time(DAY)
    assert await bars(club) == []
    assert board_in(await club.slash(club.ann, "daily"))


READS = [
    controls.OnTable.OPEN_LOG,
    controls.LogPage(0, "first"),
    controls.OnTable.EXPORT,
    controls.OnTable.REPLAY,
    controls.OnTable.OPEN_REVIEW,
    controls.OnTable.MORE,
    controls.ShowDeed("royal"),
]


async def with_a_hand_made_id(club, member, custom_id):
    rules = (await club.slash(member, "rules")).response
    return private(await club.late_click(member, custom_id, rules))


@pytest.mark.parametrize("is_over", [False, True])
async def test_a_stranger_in_another_server_reads_nothing(club, is_over):
    await club.begin("red", "yellow")
    table_id = (await club.table()).id
    if is_over:
        await club.leave(club.ben)
    club.guild = club.env.create_guild()
    club.channel, eve = club.guild.create_text_channel("elsewhere"), club.member("Eve")
    made = [ids.custom_id(table_id, control) for control in READS]
    for custom_id in (*made, ids.custom_id(ids.NO_TABLE, controls.OpenFinale(table_id))):
        assert "no longer stored" in await with_a_hand_made_id(club, eve, custom_id)


async def test_nobody_else_reads_a_running_daily_game(club):
    await club.slash(club.ann, "daily")
    [attempt] = await club.bot.store.dailies.attempts(club.ann.id)
    for control in READS:
        custom_id = ids.custom_id(attempt.table_id, control)
        assert "no longer stored" in await with_a_hand_made_id(club, club.ben, custom_id)
