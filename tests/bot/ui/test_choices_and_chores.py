"""Time for choices, and none for chores."""

import pytest

from bot.table.timers import Pace
from engine.game import Offer
from tests.bot.ui.steps import DAY, MINUTE, behind_more
from tests.club import buttons, options, private, text
from tests.positions import BLUE, GREEN, RED, position, seat


@pytest.fixture
async def town_hall(club):
    """Ann has passed the Town Hall and her turn is over. Ben has pressed Roll."""
    await club.set_up(position(red=seat(26, taj=3, boomerang=1, cash=200), blue=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Roll", 2)
    return club


async def test_a_claim_that_needs_a_choice_holds_the_roll_for_a_whole_decision(town_hall):
    club = town_hall
    await club.env.advance_time(59)
    await club.restart(down_for=600)
    assert (await club.game()).player(BLUE).space == 0
    await club.env.advance_time(8)
    assert (await club.game()).player(BLUE).space == 2


async def test_or_until_its_holder_declines(town_hall):
    club = town_hall
    assert "not waiting for a claim of yours" in private(await club.press(club.ben, "Skip claim"))
    await club.press(club.ann, "Skip claim")
    assert (await club.game()).player(BLUE).space == 2


async def test_the_rollers_own_time_starts_when_the_claim_is_decided(club):
    await club.set_up(position(red=seat(26, taj=3, cash=100), blue=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.env.advance_time(MINUTE + 59)
    assert (await club.game()).turns_played == 1
    await club.env.advance_time(1)
    assert "**Ben** ran out of time" in text(club.live)


async def test_with_one_person_at_the_table_computers_wait_a_whole_decision_for_any_claim(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()), computers=2)
    await club.press(club.ann, "Roll", 3)
    await club.env.advance_time(59)
    await club.press(club.ann, "Claim salary · $2,000")
    assert (await club.game()).cash(RED) == 14_000


@pytest.mark.parametrize(
    ("choices", "is_automatic"),
    [
        (["Relaxed"], True),
        (["Relaxed", "Quick"], True),
        (["Relaxed", "Claim them yourself"], False),
        (["Classic", "Relaxed"], False),
        (["Relaxed", "Sharp eyes"], False),
        (["Relaxed", "Live"], False),
    ],
)
async def test_relaxed_claims_automatically_unless_the_lobby_says_otherwise(club, choices, is_automatic):
    await club.begin("red", "blue", choices=choices)
    assert (await club.game()).rules.automatic_claims == is_automatic


async def test_a_person_can_have_their_dice_rolled_and_a_sole_gift_taken(club):
    await club.set_up(position(red=seat(6, taj=1), blue=seat()))
    club.dice.next.append(1)
    await behind_more(club, club.ann, "Roll my dice for me")
    assert (await club.game()).player(RED).space == 7
    await club.env.advance_time(2)
    assert ((await club.game()).hotel("taj").entrances, club.pinged) == ((26,), [club.ben])
    await behind_more(club, club.ann, "Let me roll my dice")
    await club.press(club.ben, "Roll", 2)
    await club.env.advance_time(30)
    assert (await club.game()).turns_played == 2


async def test_by_post_a_ping_means_a_choice_and_comes_with_what_happened(club):
    await club.begin("red", "blue", "green", choices=["By post"])
    club.dice.next.extend([2, 4, 3])
    await club.env.advance_time(2)
    assert club.pinged == [club.cat]
    # A newcomer's lesson leaves a phone no room for drives that came to nothing.
    assert text(club.live).startswith("🟢 **Cat** drove to space 3.\n🟢 <@")
    assert "Buy Boomerang · $500" in buttons(club.live)


async def test_dice_are_not_rolled_for_ever_for_people_with_no_choices(club):
    await club.set_up(position(red=seat(cash=0), blue=seat(cash=0)), choices=["By post"])
    await club.env.advance_time(MINUTE)
    assert ((await club.game()).turns_played, "Roll" in buttons(club.live)) == (40, True)


async def test_by_post_a_missed_turn_costs_one_wait_and_counts_once(club):
    await club.begin("red", "blue", choices=["By post"])
    for member in (club.ann, club.ben):
        await behind_more(club, member, "Let me roll my dice")
    # A six and a three: two turns, each with a choice.
    club.dice.next.extend([6, 3])
    await club.env.advance_time(DAY + 10)
    table = await club.table()
    assert (table.game.turns_played, table.awaited, table.away) == (2, [BLUE], [])
    await club.press(club.ben, "Roll", 2)
    await club.env.advance_time(MINUTE)
    assert (await club.table()).awaited == [RED]


async def test_people_agree_to_finish_by_post_and_claims_are_then_made_for_them(club):
    await club.set_up(position(red=seat(8), blue=seat(), green=seat()))
    await behind_more(club, club.ann, "By post")
    assert club.pinged == [club.ben, club.cat]
    await club.press(club.ben, "Keep this pace")
    assert "**Ben** wants to keep the pace" in text(club.live)
    await behind_more(club, club.ann, "By post")
    await club.press(club.ben, "Change the pace")
    assert "not playing" in private(await club.press(club.dev, "Change the pace"))
    await club.press(club.cat, "Change the pace", 1)
    await club.env.advance_time(DAY - 1)
    table = await club.table()
    assert (table.options.pace, table.game.cash(RED), table.away) == (Pace.POST, 14_000, [])


@pytest.fixture
async def auction(club):
    await club.set_up(position(red=seat(16, cash=0, taj=(2, 26)), blue=seat(waikiki=(6, 17)), green=seat()))
    await club.press(club.ann, "Roll", 1)
    await club.press(club.ben, "Claim rent")
    await club.press(club.ann, "Roll for nights", 1)
    await club.press(club.ann, "Auction Taj · from $1,500")
    return club


async def bid_up_to(club, member, amount):
    return await member.submit_modal(await club.press(member, "Bid up to…"), {"amount": amount})


async def test_a_maximum_bids_in_the_smallest_steps_and_is_shown_to_nobody(auction):
    club = auction
    assert "up to $4,350" in private(await bid_up_to(club, club.ben, "4,350"))
    await club.env.advance_time(2)
    await club.press(club.cat, "Bid $2,000")
    await club.restart()
    await club.env.advance_time(2)
    assert (await club.game()).bill.highest == Offer(BLUE, 2_050)
    public = [text(club.live), private(await club.slash(club.cat, "status")), *await club.record()]
    assert "4350" not in "".join(public).replace(",", "")
    await bid_up_to(club, club.cat, "9000")
    await club.env.advance_time(2)
    game = await club.game()
    assert (game.hotel("taj").owner, game.cash(GREEN)) == (GREEN, 12_000 - 4_400)


@pytest.mark.parametrize(
    ("typed", "answer"), [("1000", "lowest bid is now $1,500"), ("99000", "you have $12,000")]
)
async def test_a_maximum_that_could_not_be_bid_is_explained(auction, typed, answer):
    assert answer in private(await bid_up_to(auction, auction.ben, typed))


async def test_an_auction_names_its_seller(auction):
    assert "🔨 🔴 **Ann** sells **Taj**" in text(auction.live)


async def test_choices_say_what_tells_them_apart(club):
    await club.set_up(position(red=seat(6, royal=(1, 21)), blue=seat(10)))
    await club.press(club.ann, "Roll", 1)
    assert options(club.live)["Free Royal entrance on 13"] == "$150 a night · shuts out President"
    await club.press(club.ann, "End turn")
    await club.press(club.ben, "Roll", 2)
    assert "Top rent a night: President $1,100" in text(club.live)
