import pytest

import engine
from tests.club import all_buttons, buttons, options, private, text
from tests.positions import BLUE, RED, position, seat


@pytest.mark.parametrize(
    ("red", "roll", "label"),
    [
        (seat(10), 2, "Buy Royal · $2,500"),
        (seat(10), 2, "End turn"),
        (seat(6), 6, "Buy Royal · $2,500"),
        (seat(6, taj=1), 1, "Free Taj entrance on 26"),
        (seat(24, boomerang=(1, 3)), 3, "Boomerang facilities · $250"),
        (seat(25, boomerang=1), 2, "Boomerang entrance on 3 · $100"),
    ],
)
async def test_undo_brings_back_the_game_and_the_clock_and_says_what_it_took_back(club, red, roll, label):
    await club.set_up(position(red=red, blue=seat()))
    await club.press(club.ann, "Roll", roll)
    before, record = await club.table(), await club.record()
    await club.env.advance_time(3)
    await club.press(club.ann, label)
    await club.restart()
    await club.press(club.ann, "Undo")
    after = await club.table()
    assert (after.game, after.phase.countdown, await club.record()) == (
        before.game,
        before.phase.countdown,
        record,
    )
    assert f"**Ann** took back “{label}”" in text(club.live)
    assert label in buttons(club.live) | options(club.live)
    assert "Undo" not in all_buttons(club.live)


async def test_the_record_holds_only_what_stood(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "Buy Boomerang · $500")
    await club.press(club.ann, "Undo")
    await club.press(club.ann, "Buy Fujiyama · $1,000")
    record = await club.record()
    assert list(engine.replay(record))[-1] == await club.game()
    assert "boomerang" not in "".join(record[1:])


async def test_only_the_mover_can_undo_and_only_until_someone_else_acts(club):
    await club.begin("red", "blue")
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "Buy Boomerang · $500")
    undo = all_buttons(club.live)["Undo"]
    assert "Only 🔴 **Ann**" in private(await club.press(club.ben, "Undo"))
    await club.press(club.ben, "Roll", 5)
    assert "too late" in private(await club.late_click(club.ann, undo))
    await club.press(club.ben, "Buy Fujiyama · $1,000")
    assert "too late" in private(await club.late_click(club.ben, undo))
    assert [hotel.owner for hotel in (await club.game()).hotels[:2]] == [RED, BLUE]


async def test_what_rolled_a_die_and_bids_cannot_be_undone(club):
    await club.set_up(position(red=seat(1, 1_800, boomerang=0), blue=seat(), green=seat()))
    for member, label, *dice in (
        (club.ann, "Roll", 1),
        (club.ann, "Build 1 at Boomerang · $1,800", engine.dice.Face.DOUBLE),
        (club.ann, "Auction Boomerang · from $500"),
        (club.ben, "Bid $500"),
    ):
        await club.press(member, label, *dice)
        assert "Undo" not in all_buttons(club.live)


async def test_a_computer_leaves_longer_for_an_undo(club):
    await club.begin("red", computers=1)
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ann, "End turn")
    await club.env.advance_time(3.9)
    await club.press(club.ann, "Undo")
    await club.env.advance_time(10)
    assert (await club.game()).turn.player == RED


async def test_nothing_can_be_undone_while_the_next_roll_is_held(club):
    await club.set_up(position(red=seat(25, boomerang=1, taj=3, cash=200), blue=seat()))
    await club.press(club.ann, "Roll", 2)
    await club.press(club.ben, "Roll", 2)
    await club.press(club.ann, "Boomerang entrance on 3 · $100")
    assert "Undo" not in all_buttons(club.live)
    await club.env.advance_time(60)
    assert (await club.game()).player(BLUE).space == 2


async def test_facilities_can_be_bought_again_after_an_undo(club):
    await club.set_up(position(red=seat(boomerang=(1, 3)), blue=seat()))
    for label in ("Boomerang facilities · $250", "Undo", "Boomerang facilities · $250"):
        await club.press(club.ann, label)
    await club.press(club.ann, "Roll", 2)
    assert ((await club.game()).cash(RED), club.pinged) == (11_750, [club.ben])


async def test_a_held_roll_is_its_players_and_ends_the_chance_to_undo(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat(), yellow=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ann, "End turn")
    undo = all_buttons(club.live)["Undo"]
    await club.press(club.ben, "Roll")
    assert "too late" in private(await club.late_click(club.ann, undo))
    await club.leave(club.ben)
    await club.env.advance_time(30)
    assert ((await club.game()).turns_played, club.pinged) == (1, [club.cat])


async def test_a_held_roll_is_not_made_for_the_friend_who_takes_the_seat(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()))
    await club.offer_seat(club.ben, club.dev)
    await club.press(club.ann, "Roll", 3)
    await club.press(club.ben, "Roll")
    await club.press(club.dev, "Take the seat")
    await club.env.advance_time(30)
    assert ((await club.game()).turns_played, "Roll" in buttons(club.live)) == (1, True)
