"""Who must act and what is open, in words."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice

from bot.display.model import Lesson
from bot.table.facts import Change
from bot.table.grace import announced_claims
from bot.table.model import Playing, Table
from bot.table.timers import ABANDONED, GRACE
from bot.views.message import timestamp
from bot.views.names import Names
from bot.views.table.goal import goal_line
from data.catalogue import Catalogue
from engine import obstacles
from engine.actions import BuyLand
from engine.events import Moved, NothingOffered
from engine.game import Auction, Debt, EntrancesClaim, Game, RentClaim, SalaryClaim, Stay, Step
from engine.goal import rounds_left
from engine.legal import waiting_for
from engine.rules import building, claims, turns
from engine.rules.auction import lowest_bid
from engine.rules.prices import affordable

MOST_REASONS = 2


def what_is_open(
    table: Table,
    play: Playing,
    now: datetime,
    names: Names,
    say: Catalogue,
    lessons: Sequence[Lesson] = (),
    is_brief: bool = False,
) -> Iterator[str]:
    """If brief, the mover's own claims are left to their buttons."""
    game = play.game
    is_last_round = rounds_left(game) == 1
    # A turn's first screen has room to spare.
    is_called = is_last_round and game.turn.step is Step.ROLL and not (game.bill or is_brief)
    if not game.turns_played and not game.out:
        yield goal_line(table, game.rules, say)
    elif is_called:
        yield say("last-round-call")
    yield _prompt(table, play, now, names, say)
    if small_print := " ".join(_about_the_space(table, game, names, say)):
        yield f"-# {small_print}"
    yield from _open_claims(table, play, names, say, is_brief)
    for topic in dict.fromkeys(lesson.topic for lesson in lessons):
        # That lesson comes only when a rent is due.
        if topic != "rent" or not game.rules.sharp_eyes:
            yield say("lesson", text=say(f"lesson-{topic}"))
    footer = []
    if (timer := play.clock) and timer.ends and timer.left < ABANDONED:
        footer.append(say("countdown", when=timestamp(timer.ends)))
        if timer.wait and timer.wait.why == "night" and timer.wait.until > now:
            footer.append(say("clock-waits-for-morning", when=timestamp(timer.wait.until, "t")))
    if is_last_round and not is_called:
        footer.append(say("last-round"))
    elif limit := game.rules.round_limit:
        footer.append(say("round", round=game.round, limit=limit))
    if footer:
        yield f"-# {' · '.join(footer)}"


def why_nothing_came(
    table: Table, game: Game, changes: Sequence[Change], names: Names, say: Catalogue
) -> Iterator[str]:
    """Why a person's drive gave them nothing. It is read from the position, so only straight afterwards."""
    drive = game.last_drive
    # A bill comes first, and the space after it.
    if not drive or drive.player not in table.present or game.bill:
        return
    found: list[obstacles.Obstacle] = []
    for fact in changes[-1].facts if changes else ():
        match fact:
            case Moved(player, to=space) if (player, space) == (drive.player, drive.end):
                found += obstacles.at_lines(game)
            case NothingOffered(player, space) if (player, space) == (drive.player, drive.end):
                found += obstacles.on_space(game, player)
    # Someone else may be pinged below it, so it says whom it is about.
    if told := " ".join(reasons(found, names.without_colour(table.seat(drive.player).who), say)):
        yield f"-# {told}"


def reasons(found: Iterable[obstacles.Obstacle], player: str, say: Catalogue) -> Iterator[str]:
    chief = list(islice(found, MOST_REASONS))
    built = [say.hotel(hotel) for why, hotel, _ in chief if hotel and why == "land-built"]
    if len(built) > 1:
        yield say("why-lands-built", hotels=say.listing(built))
        return
    for why, hotel, price in chief:
        yield say(f"why-{why}", player=player, hotel=say.hotel(hotel) if hotel else "", price=price)


def _about_the_space(table: Table, game: Game, names: Names, say: Catalogue) -> Iterator[str]:
    """What tells the lands on offer apart, since a button has no second line."""
    player = game.turn.player
    if game.is_drafting and not any(hotel.owner for hotel in game.hotels):
        yield say("pick-order")
    if player not in table.awaited or game.bill or game.turn.step is not Step.OFFER:
        return
    if deeds := [
        game.board.deed(m.hotel) for m in turns.space_offers(game, player) if isinstance(m, BuyLand)
    ]:
        tops = [
            say("top-rent", hotel=names.hotel(deed.key), rate=deed.rent(len(deed.stages))) for deed in deeds
        ]
        yield say("top-rents", lands=say("list-comma").join(tops))


def _prompt(table: Table, play: Playing, now: datetime, names: Names, say: Catalogue) -> str:
    game = play.game
    awaited = table.awaited
    who = say.listing([names.mention(c) if c in awaited else names(c) for c in waiting_for(game)])
    if game.is_drafting:
        [picker] = waiting_for(game)
        return say("ask-pick" if picker in awaited else "computer-pick", who=who, cash=game.cash(picker))
    match game.bill:
        case Stay(claim):
            key = "ask-nights" if claim.guest in awaited else "computer-nights"
            return names.phrase(key, who=who, other=claim.player, hotel=claim.hotel, rate=claim.rate)
        case Debt() as debt:
            short = debt.amount - game.cash(debt.debtor)
            creditor = names(debt.creditor) if debt.creditor else ""
            key = "ask-sell" if game.hotels_of(debt.debtor) else "ask-salary-for-debt"
            key = key if debt.debtor in awaited else "computer-sell"
            return say(
                key, who=who, creditor=creditor, bank=int(not creditor), amount=debt.amount, short=short
            )
        case Auction() as auction:
            ask = say("ask-bid" if awaited else "computer-bid", who=who)
            return "\n".join((*auction_lines(game, auction, names, say), ask))
        case _:
            return _turn(table, play, now, who, say)


def _open_claims(table: Table, play: Playing, names: Names, say: Catalogue, is_brief: bool) -> Iterator[str]:
    for claim in announced_claims(table, play):
        is_the_movers = claim.player == play.game.turn.player and table.awaited == [claim.player]
        if is_brief and is_the_movers and not isinstance(claim, RentClaim):
            continue
        player = names.mention(claim.player) if claim.player in play.deciding else names(claim.player)
        match claim:
            case SalaryClaim():
                yield say("open-salary", player=player, amount=claim.amount)
            case EntrancesClaim():
                yield say("open-entrances", player=player)
            case RentClaim(guest=guest, rate=rate):
                yield say(
                    "open-rent", player=player, other=names(guest), hotel=say.hotel(claim.hotel), rate=rate
                )


def _turn(table: Table, play: Playing, now: datetime, who: str, say: Catalogue) -> str:
    game, player = play.game, play.game.turn.player
    if play.grace and player not in table.awaited:
        if play.deciding:
            return say("roll-waits-for-a-choice", who=who)
        ends = play.grace.ends or now + GRACE
        return say("roll-waits", who=who, when=timestamp(ends))
    if player not in table.awaited:
        is_rolled_for = player in table.present and game.turn.step is Step.ROLL
        return say("rolled-for" if is_rolled_for else "computer-turn", who=who)
    if game.turn.step is Step.ROLL:
        return say("ask-roll-again" if turns.earned_another_turn(game) else "ask-roll", who=who)
    offers = turns.space_offers(game, player) if game.turn.step is Step.OFFER else []
    cash = game.cash(player)
    if affordable(game, offers, cash):
        return say(f"ask-{game.board.space(game.player(player).space).kind}", who=who, cash=cash)
    if affordable(game, offers, cash + claims.unclaimed_salary(game, player)):
        return say("ask-salary-first", who=who, cash=cash)
    # The turn also stays open for the Town Hall: for an answer, or for the entrance that facilities need.
    is_for_entrances = claims.awaits_answer(game) or not building.facilities(game, player)
    if is_for_entrances:
        return say("ask-entrances", who=who, cash=cash)
    has_the_cash = affordable(game, building.facilities(game, player), cash)
    return say("ask-facilities" if has_the_cash else "ask-salary-for-facilities", who=who, cash=cash)


def auction_lines(game: Game, auction: Auction, names: Names, say: Catalogue) -> tuple[str, str]:
    hotel = game.hotel(auction.hotel)
    lot = say(
        "auction-lot",
        player=names(auction.debtor),
        hotel=say.hotel(hotel.key),
        rate=game.rate(hotel),
        entrances=len(hotel.entrances),
        worth=game.worth(hotel),
    )
    if highest := auction.highest:
        standing = names.phrase("auction-highest", player=highest.player, amount=highest.amount)
    else:
        standing = say("auction-no-bid", amount=lowest_bid(game, auction))
    return lot, standing
