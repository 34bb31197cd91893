"""The foot of the picture: a card for each player, and the legend or the news of an auction."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

from PIL import Image

from data.catalogue import Catalogue
from engine.board import SpaceKind
from engine.game import Auction, Colour, Debt, Game
from engine.legal import waiting_for
from render.art.palette import GOLD, INK, MARK, MIST, NAVY, ON_PLAYER, PAPER, PLAYERS, SPACES, WHITE, Rgb, lit
from render.art.pen import Pen
from render.art.sprite import Sprite
from render.art.writing import MIDDLE, width_of, write, write_text
from render.board import pieces
from render.board.player_names import PlayerNames
from render.town.layout import CARDS_TOP, HEIGHT, LEGEND_Y, WIDTH

CARD_WIDTH, CARD_HEIGHT, GAP = 268, 88, 9
NAME_SIZE, NAME_LEFT, CASH_SIZE, LEGEND_SIZE = 26, 54, 36, 23


def draw_cards(
    frame: Image.Image, game: Game, names: Mapping[Colour, str], say: Catalogue, has_winner: bool
) -> None:
    acting: Sequence[Colour] = waiting_for(game)
    if game.ending:
        acting = game.ending.ranking[:1] if has_winner else ()
    for colour in game.seats:
        draw_card(frame, game, colour, colour in acting, PlayerNames(names, say))
        if news := _news(game, colour, colour in acting, say):
            _tab(frame, card_box(game, colour)[2] - 12, news, GOLD if game.ending else WHITE)


def card_box(game: Game, colour: Colour) -> tuple[int, int, int, int]:
    pitch = CARD_WIDTH + GAP
    left = (WIDTH - pitch * len(game.seats) + GAP) // 2 + pitch * game.seats.index(colour)
    return left, CARDS_TOP, left + CARD_WIDTH, CARDS_TOP + CARD_HEIGHT


def draw_card(frame: Image.Image, game: Game, colour: Colour, lit_up: bool, names: PlayerNames) -> None:
    (x, y, _, _), playing, say = card_box(game, colour), game.is_playing(colour), names.say
    card(colour, lit_up, playing, say).stamp(frame, (x, y))
    ink = ON_PLAYER[colour] if lit_up else WHITE if playing else MIST
    write(
        frame,
        (x + NAME_LEFT, y + 27),
        names.line(colour, NAME_SIZE, CARD_WIDTH - NAME_LEFT - 12),
        NAME_SIZE,
        ink,
    )
    cash = say("money", amount=game.cash(colour)) if playing else say("board-out")
    write_text(frame, (x + 14, y + 63), cash, CASH_SIZE, ink)


def _news(game: Game, colour: Colour, acting: bool, say: Catalogue) -> str:
    match game.bill:
        case _ if game.ending:
            return say("board-winner") if acting else ""
        case Auction(debt=debt) | (Debt() as debt) if debt.debtor == colour:
            return say("board-owes", amount=debt.amount)
        case Auction(highest=highest) if highest and highest.player == colour:
            return say("board-leads", amount=highest.amount)
        case Auction(passed=passed):
            return say("board-to-bid") if acting else say("board-passed") if colour in passed else ""
        case _:
            return say("board-to-play") if acting else ""


def _tab(frame: Image.Image, right: int, text: str, colour: Rgb) -> None:
    width = round(width_of(text, 21) / 8) * 8 + 22
    _tab_shape(width, colour).stamp(frame, (right, CARDS_TOP - 4))
    write_text(frame, (right - width / 2, CARDS_TOP - 4), text, 21, INK, MIDDLE)


@lru_cache(maxsize=64)
def _tab_shape(width: int, colour: Rgb) -> Sprite:
    pen = Pen((-width - 2, -16, 2, 16))
    pen.box((-width - 1.5, -14.5, 1.5, 14.5), INK, 14)
    pen.box((-width, -13, 0, 13), colour, 12.5)
    return pen.sprite()


@cache
def card(colour: Colour, lit_up: bool, playing: bool, say: Catalogue) -> Sprite:
    """Less its words, with its top left corner at the origin."""
    pen, paint = Pen((0, 0, CARD_WIDTH, CARD_HEIGHT)), PLAYERS[colour]
    pen.box(
        (0, 0, CARD_WIDTH - 0.4, CARD_HEIGHT - 0.4),
        WHITE if lit_up else paint if playing else lit(NAVY, 0.2),
        16,
    )
    rim = 4 if lit_up else 3
    pen.box((rim, rim, CARD_WIDTH - rim, CARD_HEIGHT - rim), paint if lit_up else INK, 16 - rim)
    pen.disc((30, 26), 16, ON_PLAYER[colour] if lit_up else paint)
    pieces.initial(pen, colour, say, (30, 26), 24, paint if lit_up else None)
    return pen.sprite()


def draw_title(frame: Image.Image, say: Catalogue) -> None:
    """It takes the cards' place until there are players."""
    middle = CARDS_TOP + CARD_HEIGHT / 2
    write_text(frame, (WIDTH / 2, middle), say("board-title"), 76, PAPER, MIDDLE)
    for side in (-1, 1):
        for step in range(3):
            x = WIDTH / 2 + side * (width_of(say("board-title"), 76) / 2 + 50 + 48 * step)
            pieces.open_square(star=True).stamp(frame, (x, middle))


def draw_legend(frame: Image.Image, say: Catalogue) -> None:
    names = [*(say(f"space-{kind}") for kind in SpaceKind), say("board-first-entrance")]
    widths = [46 + width_of(name, LEGEND_SIZE) for name in names]
    gap = (WIDTH - sum(widths)) / (len(names) + 1)
    x = gap
    for kind, name, width in zip([*SpaceKind, None], names, widths, strict=True):
        (_key(kind) if kind else pieces.open_square(star=True)).stamp(frame, (x + 19, LEGEND_Y))
        write_text(frame, (x + 46, LEGEND_Y), name, LEGEND_SIZE, PAPER)
        x += width + gap


def _key(kind: SpaceKind) -> Sprite:
    pen = Pen.around_origin(21)
    pen.disc((0, 0), 19.5, SPACES[kind])
    pieces.symbol(pen, kind, (0, 0))
    return pen.sprite()


def draw_auction(frame: Image.Image, game: Game, auction: Auction, say: Catalogue) -> None:
    """It takes the legend's place: nobody drives during an auction."""
    frame.paste(MARK, (0, LEGEND_Y - 20, WIDTH, HEIGHT))
    hotel, highest = say.hotel(auction.hotel), auction.highest
    if highest:
        text = say("board-auction-led", hotel=hotel, amount=highest.amount)
    else:
        text = say("board-auction-open", hotel=hotel, amount=game.board.deed(auction.hotel).land)
    write_text(frame, (WIDTH / 2, LEGEND_Y), text, 30, WHITE, MIDDLE)
