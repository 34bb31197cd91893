"""Planning permission, free buildings and facilities."""

from msgspec.structs import replace

from engine.actions import Build, BuyFacilities, TakeFreeBuilding
from engine.dice import Face
from engine.events import Built, PlanningRolled
from engine.game import Colour, Debt, Game, Hotel
from engine.rules import debts
from engine.rules.transition import Transition

PRICE_MULTIPLE = {Face.DENIED: 0, Face.APPROVED: 1, Face.DOUBLE: 2, Face.FREE: 0}


def buildings_left(game: Game, hotel: Hotel) -> int:
    return max(0, game.board.building_counts[hotel.key] - hotel.stage)


def lacks_only_facilities(game: Game, hotel: Hotel) -> bool:
    return hotel.stage == game.board.building_counts[hotel.key]


def applications(game: Game, player: Colour) -> list[Build]:
    return [
        Build(player, hotel.key, count)
        for hotel in game.hotels
        if hotel.owner == player
        for count in range(1, buildings_left(game, hotel) + 1)
    ]


def free_buildings(game: Game, player: Colour) -> list[TakeFreeBuilding]:
    return [TakeFreeBuilding(player, h.key) for h in game.hotels_of(player) if buildings_left(game, h)]


def facilities(game: Game, player: Colour) -> list[BuyFacilities]:
    return [
        BuyFacilities(player, hotel.key)
        for hotel in game.hotels
        if hotel.entrances and hotel.owner == player and lacks_only_facilities(game, hotel)
    ]


def cost_on(face: Face, price: int) -> int:
    return price * PRICE_MULTIPLE[face]


def permits(face: Face) -> bool:
    return face is not Face.DENIED


def apply_for_permission(transition: Transition, move: Build, price: int) -> None:
    face = transition.dice.roll_planning()
    cost = cost_on(face, price)
    transition.tell(PlanningRolled(move.player, move.hotel, move.buildings, face, cost))
    if permits(face):
        debts.charge(transition, Debt(move.player, None, cost, "building", move.hotel))
        raise_stages(transition, move.player, move.hotel, move.buildings)


def add_facilities(transition: Transition, move: BuyFacilities, price: int) -> None:
    transition.pay(move.player, None, price, "facilities", move.hotel)
    raise_stages(transition, move.player, move.hotel, 1)


def raise_stages(transition: Transition, player: Colour, key: str, count: int) -> None:
    hotel = transition.game.hotel(key)
    transition.put_hotel(replace(hotel, stage=hotel.stage + count))
    transition.tell(Built(player, key, hotel.stage + count))
