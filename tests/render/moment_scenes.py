"""One moment of each kind and size, to look at."""

from io import BytesIO

from PIL import Image

from engine.board import standard_board
from engine.events import DebtOpened
from render.cards.moments import draw_moment
from render.cards.moments.backdrop import HEIGHT, WIDTH
from render.subjects.moments import Bankruptcy, HotelBill, Opening, Pain, Sale
from tests.positions import BLUE, GREEN, RED, YELLOW

NAMES = {RED: "Marguerite", YELLOW: "陳小明", BLUE: "Dmitri", GREEN: "Amara"}
deed = standard_board().deed
MOMENTS = {
    "grand_opening": Opening(0, 0, BLUE, deed("taj"), 3),
    "ruinous_bill": HotelBill(0, 0, YELLOW, RED, deed("president"), 6, 1_100, Pain.RUINOUS),
    "sale": Sale(0, 0, YELLOW, GREEN, deed("royal"), 4_350),
    "bankruptcy": Bankruptcy(0, 0, YELLOW, DebtOpened(YELLOW, RED, 6_600)),
    "steep_bill": HotelBill(0, 0, RED, GREEN, deed("boomerang"), 6, 600, Pain.STEEP),
    "heavy_bill": HotelBill(0, 0, GREEN, BLUE, deed("grand"), 6, 750, Pain.HEAVY),
}


def draw(name):
    return draw_moment(MOMENTS[name], names=NAMES)


def one_of_each_kind(gap=12):
    sheet = Image.new("RGB", (2 * WIDTH + gap, 2 * HEIGHT + gap), "white")
    for number, name in enumerate(list(MOMENTS)[:4]):
        sheet.paste(
            Image.open(BytesIO(draw(name))), (number % 2 * (WIDTH + gap), number // 2 * (HEIGHT + gap))
        )
    return sheet
