"""Two people in one car."""

import pytest

from bot.table.ladder import rung_of
from bot.table.series import score_of
from tests.bot.ui.steps import MINUTE, behind_more, go_to_bed, take_a_holiday
from tests.club import buttons, options, private, text
from tests.pictures import not_drawn


@pytest.fixture
async def eve(club, monkeypatch):
    """She has come too late for a seat."""
    monkeypatch.setattr("render.drawings.board", not_drawn)
    monkeypatch.setattr("render.drawings.finale", not_drawn)
    await club.slash(club.ann, "start")
    for member, colour in zip(club.members, ("Red", "Yellow", "Blue", "Green"), strict=True):
        assert not any(label.startswith("Share") for label in options(club.live))
        await club.press(member, colour)
    club.members.append(club.member("Eve"))
    return club.members[-1]


async def begin(club, eve, pace="Relaxed", sharing_with="Ann"):
    await club.choose(eve, f"Share with {sharing_with}")
    await club.choose(club.ann, pace)
    await club.press(eve, "Begin", 6, 1, 1, 1)


async def others_resign(club):
    for member in (club.ben, club.cat, club.dev):
        await club.leave(member)


async def test_eight_people_fit_and_the_lobby_says_that_it_is_unrated(club, eve):
    assert "already Yellow" in private(await club.choose(club.ben, "Share with Ann"))
    await club.choose(eve, "Share with Ann")
    assert "**Ann & Eve**" in text(club.live) and "the game is unrated" in text(club.live)
    late = f"hotels:{(await club.table()).id}:share:red"
    assert "no room" in private(await club.late_click(club.member("Fay"), late))
    for name in ("Ben", "Cat", "Dev"):
        await club.choose(club.member(f"With {name}"), f"Share with {name}")
    assert len((await club.table()).holder_ids) == 8
    assert not any(label.startswith("Share") for label in options(club.live))


async def test_nobody_has_to_share_and_whoever_is_removed_stays_out(club, eve):
    await club.choose(eve, "Share with Ben")
    for remover, name in ((eve, "Ben"), (club.cat, "Eve")):
        assert private(await club.choose(remover, f"Remove {name}"))
    await club.choose(club.ben, "Remove Eve")
    assert "removed" in private(await club.choose(eve, "Share with Cat"))
    assert not (await club.table()).has_a_shared_car


async def test_in_a_lobby_one_keeps_the_car_when_the_other_takes_a_free_one(club, eve):
    await club.choose(eve, "Share with Ben")
    await club.press(club.dev, "Leave")
    await club.press(club.ben, "Green")
    assert "🟡 **Eve**" in text(club.live) and "🟢 **Ben**" in text(club.live)
    assert not (await club.table()).has_a_shared_car


async def test_both_are_named_and_pinged_and_either_moves(club, eve):
    await begin(club, eve, sharing_with="Ben")
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "End turn")
    assert club.pinged == [club.ben, eve] and f"<@{club.ben.id}> & <@{eve.id}>" in text(club.live)
    await club.press(eve, "Roll", 5)
    await club.press(club.ben, "End turn")
    assert club.pinged == [club.cat]


async def test_the_car_has_one_vote(club, eve):
    await begin(club, eve)
    await club.slash(eve, "stop")
    agree = next(label for label, words in buttons(club.live).items() if "agree_stop" in words)
    assert "You have agreed" in private(await club.press(club.ann, agree))
    for member in (club.ben, club.cat, club.dev):
        await club.press(member, agree)
    assert not await club.table()


async def test_each_chooses_where_their_turns_come(club, eve):
    await begin(club, eve, sharing_with="Ben")
    await behind_more(club, eve, "My turns come by")
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "End turn")
    board = eve.user.dm_channel.history()[-1]
    assert club.pinged == [club.ben] and club.notified_by(board) == [eve.id]
    club.dice.next.append(5)
    await eve.user.click(board, label="Roll")
    assert "End turn" in buttons(club.live)


async def test_the_clock_waits_only_if_neither_is_there(club, eve):
    await take_a_holiday(club, eve, "3 days")
    await begin(club, eve, "By post")
    assert "holiday" not in text(club.live)
    await take_a_holiday(club, club.ann, "5 days")
    assert "**Ann & Eve**: on holiday" in text(club.live)
    assert (await club.table()).phase.holidays["red"].day == club.env.now().day + 3


async def test_one_who_is_awake_is_pinged_and_the_clock_runs(club, eve):
    await go_to_bed(club, club.ann)
    await begin(club, eve)
    await club.env.advance_time(11 * MINUTE)
    assert (await club.table()).phase.attendance_of("red").timeouts == 1
    assert all(each.user_id != club.ann.id for each in club.notifications)


async def test_neither_can_give_the_car_away_but_the_last_in_it_can(club, eve):
    await begin(club, eve)
    table_id = (await club.table()).id
    assert "not yours alone" in private(await club.late_click(eve, f"hotels:{table_id}:resign"))
    question = (await club.slash(eve, "resign")).response
    await club.leave(club.ann, "Get out")
    assert "**Ann** got out, and left the car to 🔴 **Eve**" in text(club.live)
    assert "yours alone" in private(await eve.click(question, label="Get out"))
    assert "not playing" in private(await club.press(club.ann, "Roll"))
    assert "has had a seat" in private(await club.offer_seat(eve, club.ann))
    await club.offer_seat(eve, fay := club.member("Fay"))
    await club.press(fay, next(label for label, words in buttons(club.live).items() if "take_seat" in words))
    await others_resign(club)
    result = (await club.bot.store.table(table_id)).phase.result
    assert [p.person.name for p in result.placings] == ["Fay", "Dev", "Cat", "Ben", "Eve", "Ann"]
    assert "Not rated: a car was shared" in text(club.live)


async def test_both_win_nobody_is_rated_and_a_rematch_seats_them_together(club, eve):
    await begin(club, eve)
    await others_resign(club)
    assert "**Ann & Eve**" in text(club.live) and "Not rated: a car was shared" in text(club.live)
    for member in (club.ann, eve):
        standing = await club.bot.store.league.standing(club.guild.id, member.id)
        assert (standing.games, standing.wins, standing.league_games) == (1, 1, 0)
    assert "**Ann & Eve**" in private(await club.slash(eve, "history"))
    await club.press(eve, "Rematch")
    lobby = club.posts[-1]
    for member in club.members[:4]:
        await member.click(lobby, custom_id=f"hotels:{(await club.table()).id}:confirm")
    table = await club.table()
    assert table.game and {person.name for person in table.seat("red").people} == {"Ann", "Eve"}


@pytest.mark.parametrize("when", ["lobby", "game", "over"])
@pytest.mark.parametrize("leaver", [0, -1])
async def test_forgetting_one_leaves_the_car_to_the_other(club, eve, when, leaver):
    table_id, gone, stayer = (await club.table()).id, club.members[leaver], club.members[-1 - leaver]
    await (club.choose(eve, "Share with Ann") if when == "lobby" else begin(club, eve))
    if when != "lobby":
        await club.slash(gone, "pause")
    if when == "over":
        await others_resign(club)
    await club.bot.service.forget(gone.id)
    stored = await club.bot.store.load(table_id)
    kept = str((stored, await club.bot.store.changes(table_id)))
    assert str(gone.id) not in kept and gone.name not in kept
    assert stored.table.colour_of(stayer.id) == "red" and not stored.table.computers


async def test_two_in_one_car_against_computers_climb_no_ladder_and_keep_no_running_score(club, eve):
    for member in club.members[1:4]:
        await club.press(member, "Leave")
        await club.press(club.ann, "Add computer")
    assert [label for label in options(club.live) if label.startswith("Share")] == ["Share with Ann"]
    await club.choose(eve, "Share with Ann")
    table = await club.table()
    assert (rung_of(table), score_of(table)) == (None, ())
