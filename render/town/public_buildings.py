"""The Bank and the Town Hall."""

from render.art.curves import rectangle
from render.art.model import Model, Piece, Wall
from render.art.palette import BRICK, CORAL, GLASS, GOLD, INK, PAPER, SLATE, STONE, WHITE, lit
from render.art.pen import Pen
from render.art.sprite import stack


def bank() -> Piece:
    def colonnade(wall: Wall) -> None:
        for left, right, _, _ in wall.bays(13, 1, (0.5, 1)):
            wall.patch(left, right, 0, 0.88, SLATE)

    model = Model(14)
    for step in range(3):
        model.block(rectangle(96 - step * 6, 66 - step * 7), step * 3, step * 3 + 3, STONE)
    model.block(rectangle(78, 44), 9, 44, WHITE, colonnade)
    model.block(rectangle(84, 50), 44, 49, STONE)
    model.gable((0, 0), (88, 52), 49, 72, PAPER, lit(SLATE, 0.2))
    coin = Pen.around_origin(16)
    coin.disc((0, 0), 13, lit(GOLD, -0.35))
    coin.disc((0, 0), 11.5, GOLD)
    coin.symbol((0, 0), "$", 18, INK)
    piece = model.piece()
    return piece._replace(body=stack([piece.body, coin.sprite().at((-6, -46))]))


def town_hall() -> Piece:
    def windows(wall: Wall) -> None:
        for bay in wall.bays(14, 2, (0.46, 0.62)):
            wall.arch(*bay, GLASS)

    def clock_tower(wall: Wall) -> None:
        wall.arch(0.2, 0.8, 0.68, 0.94, WHITE)
        wall.patch(0.46, 0.54, 0.78, 0.9, INK)
        wall.patch(0.46, 0.7, 0.78, 0.805, INK)
        if wall.is_front:
            wall.arch(0.25, 0.75, 0, 0.3, SLATE)
            wall.arch(0.36, 0.64, 0.4, 0.58, GLASS)

    model = Model(14)
    model.block(rectangle(86, 32), 0, 30, STONE, windows)
    model.hipped_roof((0, 0), (92, 38), 30, 45, CORAL)
    model.block(rectangle(24, 18, (0, 18)), 0, 66, BRICK, clock_tower)
    model.hipped_roof((0, 18), (30, 24), 66, 86, SLATE)
    model.flag((0, 18, 85), 12, GOLD)
    return model.piece()
