"""The next position, while one action is being worked out."""

from msgspec.structs import replace

from engine.dice import Dice
from engine.events import Event, HotelTransferred, Paid, Reason
from engine.game import Colour, Game, Hotel, Step


class Draft:
    def __init__(self, game: Game, dice: Dice) -> None:
        self.game = game
        self.dice = dice
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **fields: object) -> None:
        self.game = replace(self.game, **fields)

    def change_player(self, colour: Colour, **fields: object) -> None:
        players = self.game.players
        self.change(players=tuple(replace(p, **fields) if p.colour == colour else p for p in players))

    def put_hotel(self, hotel: Hotel) -> None:
        self.change(hotels=tuple(hotel if old.key == hotel.key else old for old in self.game.hotels))

    def step_to(self, step: Step) -> None:
        self.change(turn=replace(self.game.turn, step=step))

    def pay(
        self,
        payer: Colour | None,
        payee: Colour | None,
        amount: int,
        reason: Reason,
        hotel: str | None = None,
    ) -> None:
        """The only way that money moves. `None` is the bank."""
        if not amount:
            return
        if payer:
            self.change_player(payer, cash=self.game.cash(payer) - amount)
        if payee:
            self.change_player(payee, cash=self.game.cash(payee) + amount)
        self.tell(Paid(payer, payee, amount, reason, hotel))

    def transfer(self, key: str, buyer: Colour | None) -> None:
        """A player takes the hotel as it stands; the bank clears the site."""
        hotel = self.game.hotel(key)
        self.put_hotel(replace(hotel, owner=buyer) if buyer else Hotel(key))
        self.tell(HotelTransferred(key, hotel.owner, buyer))
