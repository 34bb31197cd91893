"""What a player is told when they are next asked to play."""

from engine.dice import Face
from tests.club import text
from tests.positions import position, seat

DAY = 24 * 60 * 60


def story(club):
    return text(club.live).partition("<@")[0].splitlines()[:-1]


async def by_post(club, *dice, **seats):
    await club.set_up(position(**seats), choices=["By post"])
    club.dice.next.extend(dice)
    await club.env.advance_time(2)


async def test_a_prompt_by_post_says_how_far_a_rent_rose(club):
    await by_post(club, 1, red=seat(1, president=(2, 13)), blue=seat())
    await club.press(club.ann, "Build 2 at President · $4,000", Face.APPROVED, 3)
    await club.press(club.ann, "President facilities · $5,000")
    await club.env.advance_time(4)
    assert club.pinged == [club.ben]
    assert story(club)[0] == "🔴 **Ann** raised President from $400 to $1,100 a night."


async def test_a_building_that_was_taken_for_you_is_told(club):
    await by_post(club, 3, 2, 3, 1, red=seat(8, taj=0), blue=seat(president=(1, 11)))
    await club.press(club.ben, "End turn")
    await club.env.advance_time(4)
    assert club.pinged == [club.ann]
    assert story(club) == [
        "🔴 **Ann** paid **Ben** $400 at President and got a free building at Taj (now $100 a night)."
    ]


async def test_the_next_player_is_told_the_move_that_stood_and_not_the_undo(club):
    await by_post(club, 3, red=seat(), blue=seat())
    await club.press(club.ann, "Buy Boomerang · $500")
    await club.press(club.ann, "Undo")
    assert story(club) == ["🔴 **Ann** took back “Buy Boomerang · $500”."]
    await club.press(club.ann, "Buy Fujiyama · $1,000", 5)
    assert "took back" not in text(club.live)
    await club.env.advance_time(4)
    assert (club.pinged, story(club)[0]) == ([club.ben], "🔴 **Ann** bought Fujiyama.")
    assert "took back" not in text(club.live)


async def test_history_leaves_out_an_undo_of_a_move_that_it_never_told(club):
    await club.set_up(position(red=seat(boomerang=(1, 3)), blue=seat()))
    for label in ("Boomerang facilities · $250", "Undo"):
        await club.press(club.ann, label)
    await club.press(club.ann, "Roll", 4)
    await club.press(club.ann, "End turn")
    assert text(club.posts[-2]) == "-# 🔴 **Ann** drove to space 4."


async def test_coming_back_brings_a_few_lines_that_are_still_true(club):
    await club.begin("red", "blue", "green", choices=["By post"])
    turns_away = 0
    while turns_away < 4:
        table = await club.table()
        people = {table.colour_of(member.id): member for member in (club.ben, club.cat)}
        if mover := next(filter(None, map(people.get, table.awaited)), None):
            await club.press(mover, "End turn")
            turns_away += bool(table.away)
        else:
            await club.env.advance_time(DAY if table.awaited else 4)
    await club.press(club.ann, "Take my seat back")
    while club.pinged != [club.ann]:
        if club.pinged:
            await club.press(club.pinged[0], "End turn")
        await club.env.advance_time(4)
    assert 1 <= len(story(club)) <= 5
    assert [line for line in story(club) if "⏰" in line] == []
