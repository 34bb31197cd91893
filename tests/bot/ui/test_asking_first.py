"""Nothing final happens on one tap."""

from tests.alone import board_in
from tests.club import private


async def test_a_stranger_is_asked_before_beginning_without_the_friends(club):
    await club.slash(club.ann, "start", friend1=club.ben)
    await club.press(club.cat, "Blue")
    asked = await club.press(club.cat, "Begin")
    assert "would lose their seat" in private(asked)
    await club.cat.click(asked.response, label="Never mind")
    assert not await club.game()
    await club.cat.click((await club.press(club.cat, "Begin")).response, label="Begin without them")
    assert await club.game()


async def test_a_moderator_who_plays_opens_a_vote_and_is_offered_the_overrule(club):
    club.members[0] = club.ann = club.moderator()
    await club.begin("red", "yellow")
    result = await club.slash(club.ann, "stop")
    assert (await club.table()).phase.stop_vote
    assert "no winner" in private(result)
    await club.ann.click(result.followups[-1], label="Stop it as a moderator")
    assert not await club.table()


async def test_resigning_the_daily_game_says_what_is_lost(club):
    more = await club.ann.click(board_in(await club.slash(club.ann, "daily")), label="More")
    asked = await club.ann.click(more.response, label="Resign…")
    assert "You score $0" in private(asked)
    assert (await club.bot.store.dailies.attempts(club.ann.id))[0].worth is None
