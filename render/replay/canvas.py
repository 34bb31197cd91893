"""The replay's picture at full size. Each moment redraws only what differs, and says where."""

import math
from collections.abc import Iterator

from PIL import ImageChops

from engine.game import Colour, Game
from render.art.palette import GOLD, INK, NAVY, PAPER
from render.art.sprite import Region, Sprite
from render.art.writing import RIGHT, write
from render.board import footer, pieces
from render.board.frame import compose, draw_town
from render.board.player_names import PlayerNames
from render.board.stamps import faces_left, standing_place
from render.board.static_layers import static_layers
from render.replay.timeline import Moment
from render.subjects.contents import Card
from render.text.words import Words, fit
from render.town.layout import HEIGHT, LEGEND_Y, WIDTH

WHOLE = (0, 0, WIDTH, HEIGHT)
PROGRESS = (0, LEGEND_Y - 22, WIDTH, HEIGHT)
CAPTION_SIZE, MARGIN = 30, 14


class Canvas:
    """A building rises over `pace` frames, and figures stand for as long, so that they can be read."""

    def __init__(self, opening: Game, turns: int, names: PlayerNames, pace: int) -> None:
        self._turns, self._names, self._pace = turns, names, pace
        self._scenery = static_layers(opening.board).scenery.whole()
        self._hotels = opening.hotels
        self._town = draw_town(opening.board, opening.hotels, names.say)
        # Everything but the cars.
        self.backdrop = self._town.copy()
        self._rising: list[Region] = []
        self._cars: dict[Colour, Sprite] = {}
        self._cash: dict[Colour, int | None] = {}
        self._frames = 0
        self.picture = self._town.copy()

    def show(self, moment: Moment) -> list[Region]:
        changed = [*self._raise_buildings(moment.game)]
        if self._frames % self._pace == 0:
            changed += self._write_figures(moment.game, moment.turn)
        self._frames += 1
        return self._redraw([*changed, *self._move_cars(moment)])

    def finish(self, game: Game, has_winner: bool) -> list[Region]:
        """The last position, as the table saw it."""
        self.backdrop, self._cars = compose(game, self._names.given, self._names.say, has_winner), {}
        self._progress(self._turns)
        return self._redraw([WHOLE])

    def _redraw(self, regions: list[Region]) -> list[Region]:
        for region in regions:
            part = self.backdrop.crop(region)
            for car in self._cars.values():
                car.stamp(part, (-region[0], -region[1]))
            self.picture.paste(part, region)
        return regions

    def _raise_buildings(self, game: Game) -> Iterator[Region]:
        """What is new is uncovered from the ground up."""
        if not self._rising and game.hotels != self._hotels:
            before, self._hotels = self._town, game.hotels
            self._town = draw_town(game.board, game.hotels, self._names.say, game.rules)
            if difference := ImageChops.difference(before, self._town).getbbox():
                left, top, right, bottom = difference
                storey = math.ceil((bottom - top) / self._pace)
                self._rising = [(left, y, right, min(bottom, y + storey)) for y in range(top, bottom, storey)]
        if self._rising:
            region = self._rising.pop()
            self.backdrop.paste(self._town.crop(region), region)
            yield region

    def _move_cars(self, moment: Moment) -> list[Region]:
        game, before = moment.game, self._cars
        self._cars = {}
        for colour in (player.colour for player in game.players):
            driven = moment.driven[colour]
            car = pieces.car(colour, faces_left(driven), False, self._names.say)
            self._cars[colour] = car.at(standing_place(game.seats.index(colour), driven))
        return [
            car.box
            for cars, others in ((before, self._cars), (self._cars, before))
            for colour, car in cars.items()
            if car != others.get(colour)
        ]

    def _write_figures(self, game: Game, turn: int) -> Iterator[Region]:
        yield self._progress(turn)
        for colour in game.seats:
            cash = game.cash(colour) if game.is_playing(colour) else None
            if colour not in self._cash or self._cash[colour] != cash:
                self._cash[colour] = cash
                yield self._card(game, Card(colour, cash))

    def _card(self, game: Game, card: Card) -> Region:
        """Never lit for the player's turn: at several turns a second, that would flash."""
        box = footer.card_box(game.seats.index(card.colour), len(game.seats))
        self.backdrop.paste(self._scenery.crop(box), box)
        footer.draw_card(self.backdrop, box[:2], card, self._names)
        return box

    def _progress(self, turn: int) -> Region:
        """It takes the legend's place."""
        caption, longest = self._caption(turn), self._caption(self._turns)
        length = round(WIDTH - 4 * MARGIN - longest.width)
        self.backdrop.paste(NAVY, PROGRESS)
        for paint, filled in ((INK, length), (GOLD, length * turn // max(1, self._turns))):
            self.backdrop.paste(paint, (MARGIN, LEGEND_Y - 7, MARGIN + filled, LEGEND_Y + 7))
        write(self.backdrop, (WIDTH - MARGIN, LEGEND_Y - 1), caption, PAPER, RIGHT)
        return PROGRESS

    def _caption(self, turn: int) -> Words:
        say = self._names.say
        text = say("finale-replay-turn", turn=turn, turns=self._turns) if turn else say("finale-start")
        return fit(text, CAPTION_SIZE, WIDTH / 2, say)
