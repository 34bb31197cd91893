from tests.club import buttons, private, text
from tests.positions import BLUE, GREEN, RED, position, seat

SALARY = "Claim salary · $2,000"


async def pass_the_bank(club, computers=0):
    """Ann's turn ends by itself on space 11, with her salary open."""
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()), computers)
    await club.press(club.ann, "Roll", 3)


async def space_of(club, colour):
    return (await club.game()).player(colour).space


async def test_a_roll_waits_eight_seconds_and_then_the_lost_claim_is_told(club):
    await pass_the_bank(club)
    assert list(buttons(club.live)) == [SALARY, "Roll"]
    await club.env.advance_time(3)
    await club.press(club.ben, "Roll", 2)
    assert "⏳" in text(club.live)
    await club.env.advance_time(4.9)
    assert await space_of(club, BLUE) == 0
    await club.env.advance_time(0.2)
    assert await space_of(club, BLUE) == 2
    assert "**Ann** missed the $2,000 salary." in text(club.live)


async def test_a_roll_waits_no_longer_than_the_claim_stays_open(club):
    await pass_the_bank(club)
    roll = buttons(club.live)["Roll"]
    await club.press(club.ben, "Roll", 2)
    assert "by itself" in private(await club.late_click(club.ben, roll))
    await club.press(club.ann, SALARY)
    game = await club.game()
    assert (game.cash(RED), game.player(BLUE).space) == (14_000, 2)


async def test_after_the_grace_a_roll_is_made_at_once_and_until_then_the_claim_stands(club):
    await pass_the_bank(club)
    await club.env.advance_time(30)
    old, salary = club.live, buttons(club.live)[SALARY]
    await club.press(club.ben, "Roll", 2)
    assert await space_of(club, BLUE) == 2
    assert "claim is closed" in private(await club.late_click(club.ann, salary, old))


async def test_bringing_the_board_back_does_not_lengthen_the_grace(club):
    await pass_the_bank(club)
    await club.press(club.ben, "Roll", 2)
    await club.env.advance_time(7)
    await club.slash(club.ann, "board")
    await club.env.advance_time(1.1)
    assert await space_of(club, BLUE) == 2


async def test_the_grace_runs_from_when_the_claim_could_be_shown(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()), computers=2)
    club.env.inject_error("POST", "/webhooks/*")
    club.env.inject_error("POST", "/channels/*/messages")
    await club.press(club.ann, "Roll", 3, 2)
    await club.env.advance_time(10 + 59.9)
    assert SALARY in buttons(club.live)
    await club.env.advance_time(0.2)
    assert await space_of(club, BLUE) == 2


async def test_a_computer_gives_the_grace_too(club):
    await pass_the_bank(club, computers=2)
    await club.env.advance_time(7.9)
    await club.press(club.ann, SALARY, 2)
    await club.env.advance_time(2.1)
    assert await space_of(club, BLUE) == 2


async def test_your_own_claim_does_not_hold_up_your_roll(club):
    await club.set_up(position(red=seat(16), blue=seat(waikiki=(1, 17))))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Roll", 2)
    assert "did not claim rent at Waikiki, and lost $200 a night" in text(club.live)


async def test_a_claim_counts_though_another_click_ended_the_turn_first(club):
    await club.set_up(position(red=seat(20), blue=seat(), green=seat(royal=(2, 21))))
    await club.press(club.ann, "Roll", 1)
    old, claim = club.live, buttons(club.live)["Claim rent"]
    await club.press(club.ann, "End turn")
    assert (await club.late_click(club.cat, claim, old)).acknowledged
    await club.press(club.ann, "Roll for nights", 4)
    assert (await club.game()).cash(GREEN) == 13_200


async def test_only_the_owner_can_claim(club):
    await club.set_up(position(red=seat(16), blue=seat(waikiki=(1, 17))))
    await club.press(club.ann, "Roll", 1)
    assert private(await club.press(club.ann, "Claim rent")) == "That claim is 🔵 **Ben**’s."


async def test_a_quick_roll_cannot_beat_a_computer_to_its_rent(club):
    await club.set_up(position(red=seat(16), blue=seat(), green=seat(waikiki=(1, 17))), computers=1)
    await club.press(club.ann, "Roll", 1)
    assert list(buttons(club.live)) == ["Roll for nights"]


async def test_each_town_hall_purchase_gives_time_for_the_next(club):
    await club.set_up(position(red=seat(26, taj=3, boomerang=1, cash=200), green=seat()), computers=1)
    await club.press(club.ann, "Roll", 1)
    for label in ("Taj entrance on 26 · $100", "Boomerang entrance on 3 · $100"):
        await club.env.advance_time(7)
        await club.press(club.ann, label)
    assert (await club.game()).cash(RED) == 0
