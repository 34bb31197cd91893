"""Clicks that overlap."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from msgspec.structs import replace

from bot.table.seats import Person
from bot.table.timers import GRACE, Pace, Timer
from engine.game import Colour, SalaryClaim, Step
from engine.legal import waiting_for
from tests.faults.cases import shared
from tests.faults.scenes import before_a_roll, stored_table_where, with_phase, with_seconds_left
from tests.rig.ledger import Outcome, outcome
from tests.rig.party import settled
from tests.rig.positions import find_position, only_a_roll, two_can_bid
from tests.rig.waiting import until
from tests.rig.world import User, snowflake

MADE, REFUSED = Outcome.MADE, Outcome.REFUSED


async def outcomes_of(*clicks):
    await settled(*clicks)
    await until(lambda: all(click.private or click.changed_channel for click in clicks), "every answer")
    return [outcome(click) for click in clicks]


def a_rival_has_a_salary_open(game):
    match game.claims:
        case [SalaryClaim(player=claimant)]:
            return claimant != game.turn.player and game.turn.step is Step.ROLL and not game.bill
    return False


@shared
async def test_a_double_click_makes_one_move(rig):
    party, player, roll = await before_a_roll(rig)
    told = await outcomes_of(*(party.press(player, roll) for _ in range(3)))
    assert (told.count(MADE), told.count(REFUSED)) == (1, 2)
    await rig.verify(party)


@pytest.mark.parametrize("move", ["roll", "bid"])
@shared
async def test_two_people_of_one_car_click_at_once(rig, move):
    position = find_position(only_a_roll if move == "roll" else two_can_bid, f"shared {move}")
    colour, partner = waiting_for(position.game)[0], User(snowflake(), "Partner")

    def sharing(table):
        seats = (
            replace(seat, partner=Person(partner.id, partner.name)) if seat.colour == colour else seat
            for seat in table.seats
        )
        return replace(table, seats=tuple(seats))

    party = await rig.shown(await rig.seat(position, adjust=sharing))
    party.partners[colour] = partner
    # Their bids differ, so neither is a repeat of the other.
    mine, theirs = party.offered(move)[0], party.offered(move)[-1]
    told = await outcomes_of(party.press(party.people[colour], mine), party.press(partner, theirs))
    assert (told.count(MADE), told.count(REFUSED)) == (1, 1)
    await rig.verify(party)


@pytest.mark.parametrize("second_bid", ["the same", "higher"])
@shared
async def test_two_bids_at_once(rig, second_bid):
    party = await rig.game(find_position(two_can_bid, "bids"))
    first, second = waiting_for((await rig.table(party)).game)
    lowest, *_, highest = party.offered("bid")
    other = highest if second_bid == "higher" else lowest
    told = await outcomes_of(
        party.press(party.people[first], lowest), party.press(party.people[second], other)
    )
    assert told[1] is MADE if second_bid == "higher" else set(told) == {MADE, REFUSED}
    await rig.verify(party)


@pytest.mark.parametrize("order", ["claim first", "roll first", "roll first, in the grace"])
@shared
async def test_a_claim_against_a_roll(rig, order):
    def with_a_grace_that_no_machine_outlasts(table):
        ends = datetime.now(UTC) + timedelta(minutes=5)
        return with_phase(table, grace=Timer(GRACE, ends))

    position = find_position(a_rival_has_a_salary_open, "claim")
    adjust = with_a_grace_that_no_machine_outlasts if "grace" in order else lambda table: table
    party = await rig.shown(await rig.seat(position, adjust=adjust))
    claim = party.people[position.game.claims[0].player], party.offered("claim_salary")[0]
    roll = party.people[position.game.turn.player], party.offered("roll")[0]
    presses = (claim, roll) if order == "claim first" else (roll, claim)
    told = dict(zip(presses, await outcomes_of(*(party.press(*press) for press in presses)), strict=True))
    # Outside the grace either may win, and the audit checks that the claimant was told the truth.
    assert told[roll] is MADE
    assert told[claim] is MADE or "grace" not in order
    await rig.verify(party)


@shared
async def test_two_people_take_the_last_seat(rig):
    party = rig.gather(list(Colour))
    await settled(party.command("start"))
    await party.play(3)
    [seat] = party.offered("join")
    last, rival = party.people[Colour(seat.words[1])], User(snowflake(), "Eve")
    told = await outcomes_of(party.press(last, seat), party.press(rival, seat))
    assert set(told) == {MADE, REFUSED}
    party.people[Colour(seat.words[1])] = last if told[0] is MADE else rival
    table, _ = await rig.store.in_channel(party.channel.id)
    assert {person.id for person in table.people.values()} == {user.id for user in party.people.values()}
    await rig.verify(party)


@shared
async def test_two_starts_at_once_open_one_lobby(rig):
    party = rig.gather([Colour.RED, Colour.BLUE])
    starts = [party.command("start", user) for user in party.people.values()]
    await until(lambda: any("already has a game" in "".join(start.private) for start in starts), "a refusal")
    await rig.verify(party)


@pytest.mark.parametrize("early_by", [0.3, 0.01, 0, -0.01, -0.3])
@shared
async def test_a_click_as_its_deadline_fires(rig, early_by):
    position = find_position(only_a_roll, "deadline")
    party = await rig.seat(position, pace=Pace.LIVE, adjust=lambda table: with_seconds_left(table, 3))
    party.command("board")
    [roll] = await until(lambda: party.offered("roll"), "the roll")
    table = await stored_table_where(
        rig, party, lambda stored: stored.home.is_current, "the countdown to start"
    )
    colour = position.game.turn.player
    if table.game == position.game:
        await asyncio.sleep((table.phase.countdown.ends - datetime.now(UTC)).total_seconds() - early_by)
    click = party.press(party.people[colour], roll)
    [told] = await outcomes_of(click)
    await rig.audit(party)
    # The roll was theirs or the clock's, and they were told which.
    assert (await rig.table(party)).phase.attendance_of(colour).timeouts == (0 if told is MADE else 1)
    await rig.verify(party)
