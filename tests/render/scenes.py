"""Positions to look at. `python -m tests.render.scenes` draws the golden pictures and the docs' anew."""

from functools import partial
from io import BytesIO
from pathlib import Path

from msgspec.structs import replace
from PIL import Image

from engine.actions import Bid, ClaimRent, Pass, RollNights, Sell
from engine.dice import Face, ScriptedDice
from engine.events import Built, NightsRolled, Paid, PlanningRolled
from engine.game import Turn
from engine.house_rules import QUICK
from engine.rules.opening import new_game
from render import draw_board
from render.cards.deed import draw_deed
from tests.positions import BLUE, GREEN, RED, YELLOW, play, position, roll, seat
from tests.render import moment_scenes

GOLDEN = Path(__file__).parent / "golden"
NAMES = {RED: "Marguerite", YELLOW: "陳小明", BLUE: "Дмитрий 🎲", GREEN: "Bartholomew the Magnificent"}


def opening():
    return position(red=seat(), yellow=seat(), blue=seat(), green=seat())


def middle(red_cash=4_150):
    return position(
        red=seat(24, red_cash, taj=(2, 26), president=(2, 14, 12), grand=0),
        yellow=seat(12, 3_600, royal=(3, 21, 16)),
        blue=seat(5, 5_050, fujiyama=(4, 8, 7, 2), safari=(3, 27, 29)),
        green=seat(17, 6_350, boomerang=(1, 3, 4), waikiki=(3, 17, 20)),
    )


def choice():
    """Red has passed the Town Hall and stopped on a Build space."""
    return roll(middle(), 4)


def auction():
    game = play(roll(middle(red_cash=300), 5), ClaimRent(BLUE, 1))
    game = play(play(game, RollNights(RED), 6), Sell(RED, "taj"))
    return play(play(game, Bid(GREEN, 2_500)), Pass(YELLOW))


def full():
    game = position(
        red=seat(9, 2_050, taj=(4, 26, 24, 22), president=(5, 14, 12, 13, 10)),
        yellow=seat(15, 13_600, grand=(6, 9, 11, 23, 28)),
        blue=seat(1, 4_800, fujiyama=(4, 8, 7, 31), royal=(5, 21, 16), safari=(4, 27, 29)),
        green=seat(17, 6_350, boomerang=(2, 3, 5), waikiki=(6, 17, 18)),
    )
    return roll(replace(game, turn=Turn(88, GREEN)), 4)


def newly_built():
    """Green has just been let off paying for one building, and has paid for an entrance."""
    news = [
        Paid(GREEN, None, 200, "entrance", "waikiki"),
        PlanningRolled(GREEN, "waikiki", 1, Face.FREE, 0),
        Built(GREEN, "waikiki", 3),
    ]
    return draw_board(middle(), names=NAMES, image_format="png", news=news)


def draft():
    return new_game([RED, YELLOW, BLUE], ScriptedDice([6, 1, 1]), rules=QUICK)[0]


def last_round():
    return replace(choice(), rules=QUICK, round=QUICK.round_limit)


def deed():
    return draw_deed(opening().board.deed("waikiki"), 3, GREEN)


PICTURES = {
    scene.__name__: lambda scene=scene: draw_board(scene(), names=NAMES, image_format="png")
    for scene in (opening, choice, auction, full, draft, last_round)
} | {"deed": deed, "newly_built": newly_built}
PICTURES |= {name: partial(moment_scenes.draw, name) for name in moment_scenes.MOMENTS}


def halved(name):
    return Image.open(BytesIO(PICTURES[name]())).reduce(2)


if __name__ == "__main__":
    GOLDEN.mkdir(exist_ok=True)
    for name in PICTURES:
        halved(name).save(GOLDEN / f"{name}.jpg", quality=92, subsampling="4:4:4")
    docs = Path(__file__).parents[2] / "docs"
    stay = [NightsRolled(GREEN, "royal", 5, 600), Paid(GREEN, BLUE, 3_000, "rent", "royal")]
    (docs / "board.jpg").write_bytes(draw_board(full(), news=stay))
    moment_scenes.one_of_each_kind().save(docs / "moments.jpg", quality=88)
    (docs / "deed.jpg").write_bytes(deed())
