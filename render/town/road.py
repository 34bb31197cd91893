"""The road, its spaces, the two yellow lines and the car park."""

from engine.board import Board
from render.art.curves import Point, moved
from render.art.palette import ASPHALT, GLASS, GOLD, INK, MIST, PAVING, SHADE, WHITE
from render.art.pen import Pen
from render.town import layout
from render.town.track import HALF_WIDTH, INNER, OUTER, SPACES, on_road, strip

KERB = 6


def paint_road(pen: Pen, board: Board) -> None:
    (x, top), (_, bottom) = layout.CAR_PARK_BAYS[0], layout.CAR_PARK_BAYS[-1]
    pen.polygon(moved(strip(1, SPACES + 1, HALF_WIDTH + KERB), (3, 4)), (*SHADE, 50))
    for colour, margin in ((PAVING, KERB), (ASPHALT, 0)):
        pen.box((x, top - 30 - margin, on_road(1)[0], top + 22 + margin), colour)
        pen.box((x - 42 - margin, top - 30 - margin, x + 42 + margin, bottom + 30 + margin), colour, 12)
        pen.polygon(strip(1, SPACES + 1, HALF_WIDTH + margin), colour)
    for _, y in layout.CAR_PARK_BAYS[1:]:
        pen.stroke([(x - 36, y - 30), (x + 22, y - 30)], PAVING, 2.5)
    pen.box((x - 19, top - 19, x + 19, top + 17), WHITE, 9)
    pen.box((x - 16.5, top - 16.5, x + 16.5, top + 14.5), GLASS, 7)
    for number in range(1, SPACES + 1):
        pen.line([on_road(number + 0.46, 7), on_road(number + 0.54), on_road(number + 0.46, -7)], MIST, 2.5)
    _yellow_line(pen, board.bank_line, OUTER, layout.BANK_SIGN)
    _yellow_line(pen, board.town_hall_line, INNER, layout.TOWN_HALL)


def _yellow_line(pen: Pen, after: int, side: int, door: Point) -> None:
    line = [
        door,
        on_road(after + 0.5, side * (HALF_WIDTH + KERB)),
        on_road(after + 0.5, -side * (HALF_WIDTH + KERB)),
    ]
    pen.line(line, INK, 12)
    pen.line(line, GOLD, 9)
