"""Who must act and what is open, in words."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from itertools import islice

import discord

from bot.store.delivery import Lesson
from bot.table.facts import Change
from bot.table.model import Playing, Table
from bot.table.timers import GRACE
from bot.ui.views.names import Names
from data.catalogue import Catalogue
from engine import obstacles
from engine.events import Moved, NothingOffered
from engine.game import Auction, Debt, EntrancesClaim, Game, RentClaim, SalaryClaim, Stay, Step
from engine.legal import waiting_for
from engine.rules import building, claims, turns
from engine.rules.auction import lowest_bid
from engine.rules.prices import affordable

MOST_REASONS = 2


def what_is_open(
    table: Table, play: Playing, now: datetime, names: Names, say: Catalogue, lessons: Sequence[Lesson] = ()
) -> Iterator[str]:
    game = play.game
    yield _prompt(table, play, now, names, say)
    if why := _reasons(_obstacles(table, game), say):
        yield why
    yield from _open_claims(table, game, names, say)
    for topic in dict.fromkeys(lesson.topic for lesson in lessons):
        yield say("lesson", text=say(f"lesson-{topic}"))
    footer = []
    if play.countdown and play.countdown.ends:
        footer.append(say("countdown", when=discord.utils.format_dt(play.countdown.ends, "R")))
    if limit := game.rules.round_limit:
        footer.append(say("round", round=min(game.round, limit), limit=limit))
    if footer:
        yield f"-# {' · '.join(footer)}"


def why_nothing_came(table: Table, game: Game, changes: Sequence[Change], say: Catalogue) -> Iterator[str]:
    """Why a person's drive gave them nothing. It is read from the position, so only straight afterwards."""
    drive = game.last_drive
    if not drive or drive.player not in table.present:
        return
    for fact in changes[-1].facts if changes else ():
        match fact:
            case Moved(player, to=space) if (player, space) == (drive.player, drive.end):
                yield _reasons(obstacles.at_lines(game), say)
            case NothingOffered(player, space) if (player, space) == (drive.player, drive.end):
                yield _reasons(obstacles.on_space(game, player), say)


def _reasons(found: Iterable[obstacles.Obstacle], say: Catalogue) -> str:
    told = [
        say(f"why-{why}", hotel=say.hotel(hotel) if hotel else "", price=price)
        for why, hotel, price in islice(found, MOST_REASONS)
    ]
    return f"-# {' '.join(told)}" if told else ""


def _obstacles(table: Table, game: Game) -> Iterator[obstacles.Obstacle]:
    player = game.turn.player
    if player in table.present and not game.bill:
        if game.turn.step is Step.OFFER:
            yield from obstacles.on_space(game, player)
        yield from obstacles.to_facilities(game, player)


def _prompt(table: Table, play: Playing, now: datetime, names: Names, say: Catalogue) -> str:
    game = play.game
    who = names.mentions(waiting_for(game))
    match game.bill:
        case Stay(claim):
            key = "ask-nights" if claim.guest in table.present else "computer-nights"
            return names.phrase(key, who=who, other=claim.player, hotel=claim.hotel, rate=claim.rate)
        case Debt() as debt:
            short = debt.amount - game.cash(debt.debtor)
            creditor = names(debt.creditor) if debt.creditor else say("the-bank")
            key = "ask-sell" if game.hotels_of(debt.debtor) else "ask-salary-for-debt"
            key = key if debt.debtor in table.present else "computer-sell"
            return say(key, who=who, creditor=creditor, amount=debt.amount, short=short)
        case Auction() as auction:
            return _auction(game, auction, who, names, say)
        case _:
            return _turn(table, play, now, who, say)


def _open_claims(table: Table, game: Game, names: Names, say: Catalogue) -> Iterator[str]:
    usable = [claim for claim in claims.usable_claims(game) if claim.player in table.present]
    for claim in usable:
        match claim:
            case SalaryClaim():
                yield names.phrase("open-salary", player=claim.player, amount=claim.amount)
            case EntrancesClaim():
                yield names.phrase("open-entrances", player=claim.player)
            case RentClaim(player=owner, guest=guest):
                yield names.phrase("open-rent", player=owner, other=guest, hotel=claim.hotel, rate=claim.rate)


def _turn(table: Table, play: Playing, now: datetime, who: str, say: Catalogue) -> str:
    game, player = play.game, play.game.turn.player
    if play.grace and (play.held_roll or player not in table.present):
        ends = play.grace.ends or now + GRACE
        return say("roll-waits", who=who, when=discord.utils.format_dt(ends, "R"))
    if player not in table.present:
        return say("computer-turn", who=who)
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
    return say("ask-entrances" if is_for_entrances else "ask-facilities", who=who, cash=cash)


def _auction(game: Game, auction: Auction, who: str, names: Names, say: Catalogue) -> str:
    hotel = game.hotel(auction.hotel)
    lot = names.phrase(
        "auction-lot",
        hotel=hotel.key,
        rate=game.rate(hotel),
        entrances=len(hotel.entrances),
        worth=game.worth(hotel),
    )
    if highest := auction.highest:
        standing = names.phrase("auction-highest", player=highest.player, amount=highest.amount)
    else:
        standing = say("auction-no-bid", amount=lowest_bid(game, auction))
    return "\n".join((lot, standing, say("ask-bid", who=who)))
