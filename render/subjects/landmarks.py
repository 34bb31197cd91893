"""What a board can point at."""

from msgspec import Struct


class Space(Struct, frozen=True, tag="space"):
    number: int


class Sign(Struct, frozen=True, tag="sign"):
    hotel: str


class Plot(Struct, frozen=True, tag="plot"):
    """Where the hotel's main building stands."""

    hotel: str


class CarPark(Struct, frozen=True, tag="car_park"):
    pass


class Bank(Struct, frozen=True, tag="bank"):
    pass


class Cards(Struct, frozen=True, tag="cards"):
    """The players' cards."""


Landmark = Space | Sign | Plot | CarPark | Bank | Cards
