"""The next position, while one action is being worked out."""

from msgspec.structs import replace

from engine.dice import Dice
from engine.events import Event, HotelTransferred, Paid, Reason
from engine.game import Colour, Game, Hotel, Player, Step


class Transition:
    def __init__(self, game: Game, dice: Dice) -> None:
        self.game = game
        self.dice = dice
        self.events: list[Event] = []

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def change(self, **fields: object) -> None:
        self.game = replace(self.game, **fields)

    def put_player(self, player: Player) -> None:
        players = [player if old.colour == player.colour else old for old in self.game.players]
        self.game = replace(self.game, players=tuple(players))

    def put_hotel(self, hotel: Hotel) -> None:
        hotels = list(self.game.hotels)
        hotels[self.game.board.positions[hotel.key]] = hotel
        self.game = replace(self.game, hotels=tuple(hotels))

    def step_to(self, step: Step) -> None:
        self.game = replace(self.game, turn=replace(self.game.turn, step=step))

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
            self._add_cash(payer, -amount)
        if payee:
            self._add_cash(payee, amount)
        self.tell(Paid(payer, payee, amount, reason, hotel))

    def transfer(self, key: str, buyer: Colour | None) -> None:
        """A player takes the hotel as it stands; the bank clears the site."""
        hotel = self.game.hotel(key)
        self.put_hotel(replace(hotel, owner=buyer) if buyer else Hotel(key))
        self.tell(HotelTransferred(key, hotel.owner, buyer))

    def _add_cash(self, colour: Colour, amount: int) -> None:
        player = self.game.player(colour)
        self.put_player(replace(player, cash=player.cash + amount))
