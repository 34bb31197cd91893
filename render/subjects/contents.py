"""All that a frame shows and nothing else, so that equal contents mean equal pictures."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from data.catalogue import Catalogue
from engine.actions import BuyEntrance, Move, TakeFreeEntrance
from engine.board import Board
from engine.events import Event
from engine.game import Auction, Colour, Debt, Game, Hotel
from engine.goal import is_won_on_worth, place_of, rounds_left
from engine.house_rules import HouseRules
from engine.legal import legal_actions, waiting_for
from engine.rules import drafting
from engine.rules.auction import floor_price
from engine.rules.prices import land_price
from render.subjects.news import NumberThrow, Throw, cash_changes, last_throw, stages_before


class Land(NamedTuple):
    """`price` is a night's, or the bare land's. The last `new_stages` have just been built."""

    hotel: str
    owner: Colour | None
    stage: int
    price: int
    entrances: tuple[int, ...]
    is_marked: bool = False
    new_stages: int = 0


class Car(NamedTuple):
    colour: Colour
    seat: int
    space: int
    to_play: bool


class Score(NamedTuple):
    place: int
    worth: int


class Card(NamedTuple):
    """A player who is out has no `cash`. There is a `score` only where net worth decides."""

    colour: Colour
    cash: int | None
    lit_up: bool = False
    tab: str = ""
    change: int = 0
    has_won: bool = False
    score: Score | None = None


class Contents(NamedTuple):
    lands: list[Land]
    # The spaces that the last drive left.
    trail: list[int]
    cars: list[Car]
    candidates: list[tuple[int, str]]
    throw: Throw | None
    cards: list[Card]
    banner: str
    rounds_left: int | None


def contents_of(game: Game, news: Sequence[Event], say: Catalogue, has_winner: bool) -> Contents:
    auction = game.bill if isinstance(game.bill, Auction) else None
    choices = [] if auction else _choices(game)
    marked, before = {auction.hotel} if auction else _hotels_in(choices), stages_before(news)
    lands = []
    for hotel in game.hotels:
        new_stages = max(0, hotel.stage - before.get(hotel.key, hotel.stage))
        # A hotel on offer in the draft is shown as it would be handed over.
        shown = drafting.lot(game, hotel.key) if game.is_drafting and hotel.key in marked else hotel
        lands.append(land_of(game.board, shown, game.rules, hotel.key in marked, new_stages))
    cars = [
        Car(p.colour, game.seats.index(p.colour), p.space, p.colour == game.turn.player and not game.ending)
        for p in game.players
    ]
    squares = {
        (move.space, move.hotel) for move in choices if isinstance(move, BuyEntrance | TakeFreeEntrance)
    }
    cards = _cards(game, news, say, has_winner)
    return Contents(
        lands,
        _trail(game),
        cars,
        sorted(squares),
        _throw(game, news),
        cards,
        _banner(game, say),
        rounds_left(game),
    )


def land_of(
    board: Board, hotel: Hotel, rules: HouseRules, is_marked: bool = False, new_stages: int = 0
) -> Land:
    deed = board.deed(hotel.key)
    price = deed.rent(hotel.stage) or land_price(deed, hotel, rules)
    entrances = tuple(sorted(hotel.entrances)) if hotel.owner else ()
    return Land(hotel.key, hotel.owner, hotel.stage, price, entrances, is_marked, new_stages)


def _choices(game: Game) -> list[Move]:
    """What the player to act may do, and the last driver, whose Town Hall claim can outlast their turn."""
    driver = [game.last_drive.player] if game.last_drive else []
    return [move for colour in {*waiting_for(game), *driver} for move in legal_actions(game, colour)]


def _hotels_in(choices: Iterable[Move]) -> set[str]:
    return {move.hotel for move in choices if hasattr(move, "hotel") and not hasattr(move, "space")}


def _trail(game: Game) -> list[int]:
    drive = game.last_drive
    if not drive or game.ending or not game.is_playing(drive.player):
        return []
    road = game.board.roads[drive.start or 1]
    return list(road[: road.index(drive.end)])


def _throw(game: Game, news: Sequence[Event]) -> Throw | None:
    if game.ending:
        return None
    if throw := last_throw(news):
        return throw
    drive = game.last_drive
    return NumberThrow(drive.player, "drive", drive.roll) if drive and game.is_playing(drive.player) else None


def _cards(game: Game, news: Sequence[Event], say: Catalogue, has_winner: bool) -> list[Card]:
    winners = game.ending.ranking[:1] if game.ending and has_winner else ()
    acting, changes, cards = winners or waiting_for(game), cash_changes(news), []
    has_scores = is_won_on_worth(game.rules, len(game.seats))
    for colour in game.seats:
        tab = _tab(game, colour, colour in acting, say)
        if game.is_playing(colour):
            score = Score(place_of(game, colour), game.net_worth(colour)) if has_scores else None
            cards.append(
                Card(
                    colour,
                    game.cash(colour),
                    colour in acting,
                    tab,
                    changes[colour],
                    colour in winners,
                    score,
                )
            )
        else:
            cards.append(Card(colour, None, tab=tab))
    return cards


def _tab(game: Game, colour: Colour, acting: bool, say: Catalogue) -> str:
    match game.bill:
        case _ if game.ending:
            return say("board-winner") if acting else ""
        case Auction(debt=debt) | (Debt() as debt) if debt.debtor == colour:
            return say("board-owes", amount=debt.amount)
        case Auction(highest=highest) if highest and highest.player == colour:
            return say("board-leads", amount=highest.amount)
        case Auction(passed=passed):
            return say("board-to-bid") if acting else say("board-passed") if colour in passed else ""
        case _:
            return say("board-to-pick" if game.is_drafting else "board-to-play") if acting else ""


def _banner(game: Game, say: Catalogue) -> str:
    if not isinstance(auction := game.bill, Auction):
        return say("board-draft") if game.is_drafting else ""
    hotel = say.hotel(auction.hotel)
    if auction.highest:
        return say("board-auction-led", hotel=hotel, amount=auction.highest.amount)
    return say("board-auction-open", hotel=hotel, amount=floor_price(game, auction.hotel))
