"""Everything that can be done. Tags and fields are stored in records and posted in buttons: keep them."""

from msgspec import Struct

from engine.game import Colour


class PlayerAction(Struct, frozen=True):
    player: Colour


class Pick(PlayerAction, frozen=True, tag="pick"):
    """Buys a built hotel before the first roll, under the house rule `draft`."""

    hotel: str


class Roll(PlayerAction, frozen=True, tag="roll"):
    pass


class EndTurn(PlayerAction, frozen=True, tag="end_turn"):
    """Declines whatever is still on offer."""


class BuyLand(PlayerAction, frozen=True, tag="buy_land"):
    hotel: str


class Build(PlayerAction, frozen=True, tag="build"):
    hotel: str
    buildings: int


class TakeFreeBuilding(PlayerAction, frozen=True, tag="free_building"):
    hotel: str


class TakeFreeEntrance(PlayerAction, frozen=True, tag="free_entrance"):
    hotel: str
    space: int


class BuyFacilities(PlayerAction, frozen=True, tag="buy_facilities"):
    hotel: str


class ClaimAction(PlayerAction, frozen=True):
    """`turn` is the turn that opened the claim."""

    turn: int


class ClaimSalary(ClaimAction, frozen=True, tag="claim_salary"):
    pass


class ClaimRent(ClaimAction, frozen=True, tag="claim_rent"):
    pass


class BuyEntrance(ClaimAction, frozen=True, tag="buy_entrance"):
    hotel: str
    space: int


class RollNights(PlayerAction, frozen=True, tag="roll_nights"):
    pass


class Sell(PlayerAction, frozen=True, tag="sell"):
    hotel: str


class Bid(PlayerAction, frozen=True, tag="bid"):
    amount: int


class Pass(PlayerAction, frozen=True, tag="pass"):
    pass


class Resign(PlayerAction, frozen=True, tag="resign"):
    pass


class Stop(Struct, frozen=True, tag="stop"):
    """Ends the game early. It is no player's move: the table decides who may ask for it."""


Move = (
    Pick
    | Roll
    | EndTurn
    | BuyLand
    | Build
    | TakeFreeBuilding
    | TakeFreeEntrance
    | BuyFacilities
    | ClaimSalary
    | ClaimRent
    | BuyEntrance
    | RollNights
    | Sell
    | Bid
    | Pass
    | Resign
)
Action = Move | Stop
