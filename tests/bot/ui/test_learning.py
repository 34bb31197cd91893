from bot.views.pages import guide
from tests.club import alt_text, private, text
from tests.positions import position, seat

PLANNING = "A planning die decides"


async def test_a_thing_is_explained_once_to_each_person_and_never_again(club):
    game = position(red=seat(taj=0), blue=seat(royal=0))
    await club.set_up(game)
    await club.press(club.ann, "Roll", 2)
    await club.slash(club.ann, "board")
    assert PLANNING in text(club.live)
    await club.press(club.ann, "End turn")
    await club.press(club.ben, "Roll", 4)
    assert PLANNING in text(club.live)
    await club.press(club.ben, "End turn")
    await club.press(club.ann, "Roll", 4)
    assert "apply to build" in text(club.live) and PLANNING not in text(club.live)
    await club.restart()
    club.channel = club.guild.create_text_channel("another")
    await club.set_up(game)
    await club.press(club.ann, "Roll", 2)
    assert "💡" not in text(club.live)


async def test_the_star_a_claim_and_an_auction_are_explained_as_they_are_met(club):
    await club.set_up(position(red=seat(6, 0, taj=1), blue=seat(boomerang=(1, 3, 7)), green=seat()))
    for member, label, *dice, lesson in (
        (club.ann, "Roll", 1, "first entrance goes on its ★"),
        (club.ann, "End turn", "only if you claim it"),
        (club.ben, "Claim rent", "how many nights"),
        (club.ann, "Roll for nights", 1, "You sell whole hotels"),
        (club.ann, "Auction Taj · from $1,500", "A pass is final"),
    ):
        await club.press(member, label, *dice)
        assert text(club.live).count(lesson) == 1


async def test_the_table_says_why_something_cannot_be_done(club):
    await club.set_up(position(red=seat(10, 3_000, royal=4), blue=seat()))
    assert "Royal needs an entrance before its facilities." in private(await club.press(club.ann, "More"))
    await club.press(club.ann, "Roll", 2)
    assert "President costs $3,500, more than **Ann** has. **Ann** already owns Royal." in text(club.live)


async def test_the_rules_have_short_pages_and_a_legend(club):
    page = (await club.slash(club.ann, "rules")).response
    seen = set()
    for topic in guide.TOPICS:
        await club.ann.select(page, [f"rules:{topic}"])
        seen.add(text(page))
        if topic == "board":
            assert "The Hotels board" in alt_text(page)
    assert len(seen) == len(guide.TOPICS) and max(map(len, seen)) < 900


async def test_help_lists_every_command(club):
    listed = private(await club.slash(club.ann, "help"))
    [group] = club.bot.tree.get_commands()
    assert all(f"`{command.name}`" in listed for command in group.commands)


async def test_a_person_can_turn_their_pings_off_and_on(club):
    await club.begin("red", "blue")
    await club.slash(club.ben, "pings", setting="off")
    await club.press(club.ann, "Roll", 2)
    assert club.pinged == []
    await club.press(club.ben, "Roll", 4)
    assert club.pinged == [club.ann]
    await club.slash(club.ben, "pings", setting="on")
    await club.press(club.ann, "Roll", 4)
    assert club.pinged == [club.ben]


async def test_a_turn_kept_open_for_an_entrance_asks_for_the_entrance(club):
    await club.set_up(position(red=seat(25, boomerang=1), blue=seat()))
    await club.press(club.ann, "Roll", 2)
    assert "**buy an entrance** before your turn ends" in text(club.live)
    await club.press(club.ann, "Boomerang entrance on 3 · $100")
    assert "**add facilities** before your turn ends" in text(club.live)


async def test_facilities_that_only_the_salary_pays_for_ask_for_the_salary(club):
    await club.set_up(position(red=seat(6, cash=100, boomerang=(1, 3)), blue=seat(20), green=seat(22)))
    await club.press(club.ann, "Roll", 3)
    assert "**Claim your salary** to afford facilities" in text(club.live)
