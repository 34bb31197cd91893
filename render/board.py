"""One frame: a copy of the scenery, with the position stamped onto it layer by layer."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from io import BytesIO
from typing import Any, Literal

from PIL import Image, ImageDraw

from data.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from engine.actions import BuyEntrance, TakeFreeEntrance
from engine.board import CAR_PARK, Board
from engine.game import Auction, Colour, Game, Hotel
from engine.legal import legal_actions
from render import layout, skyline, sprites
from render.layout import pixels
from render.lettering import drawable, font
from render.palette import INK, MIST, WHITE
from render.scenery import scenery

ImageFormat = Literal["jpeg", "png", "webp"]

# Full colour resolution keeps small coloured lettering sharp.
ENCODING: dict[ImageFormat, dict[str, Any]] = {
    "jpeg": {"quality": 85, "subsampling": "4:4:4"},
    "png": {},
    "webp": {"quality": 90},
}


def draw_board(
    game: Game,
    *,
    names: Mapping[Colour, str] | None = None,
    language: str = DEFAULT_LANGUAGE,
    image_format: ImageFormat = "jpeg",
) -> bytes:
    """The encoded picture. A player with no name, or one that the font cannot draw, goes by colour."""
    say = catalogue(language)
    frame = scenery(game.board, say).copy()
    lot = game.bill.hotel if isinstance(game.bill, Auction) else None
    _hotels(frame, game.board, game.hotels, lot, say)
    _cars(frame, game)
    _squares(frame, game.board, game.hotels)
    _candidates(frame, game)
    _cards(frame, game, names or {}, say)
    return _encode(frame, image_format)


@lru_cache(maxsize=4)
def draw_empty_board(board: Board, language: str = DEFAULT_LANGUAGE) -> bytes:
    say = catalogue(language)
    frame = scenery(board, say).crop((0, 0, pixels(layout.WIDTH), pixels(layout.PANEL_TOP)))
    _hotels(frame, board, [Hotel(deed.key) for deed in board.deeds], None, say)
    _squares(frame, board, ())
    return _encode(frame, "jpeg")


def _hotels(
    frame: Image.Image, board: Board, hotels: Iterable[Hotel], lot: str | None, say: Catalogue
) -> None:
    for hotel in hotels:
        deed, site = board.deed(hotel.key), layout.SITES[hotel.key]
        plots = site.plots[: min(hotel.stage, len(deed.buildings))]
        standing = [(plot, skyline.building(hotel.key, plot == plots[0])) for plot in plots]
        if hotel.stage == len(deed.stages):
            standing.append((site.facilities, skyline.facilities(hotel.key)))
        for place, sprite in sorted(standing, key=lambda piece: piece[0][1]):
            sprite.stamp(frame, place)
        if hotel.key == lot:
            detail = say("board-auction")
        elif hotel.stage:
            detail = say("money", amount=deed.rent(hotel.stage))
        else:
            detail = say("board-for-sale", price=deed.land)
        sign = sprites.sign(
            say.hotel(hotel.key), hotel.owner, detail, deed.stars(hotel.stage), hotel.key == lot
        )
        sign.stamp(frame, site.sign)


def _squares(frame: Image.Image, board: Board, hotels: Iterable[Hotel]) -> None:
    entrances = {space: hotel for hotel in hotels for space in hotel.entrances}
    for space in board.spaces:
        if (hotel := entrances.get(space.number)) and hotel.owner:
            sprites.entrance(hotel.owner).stamp(frame, layout.square(space, hotel.key))
            continue
        for side in space.sides:
            if side.square:
                sprites.open_square(side.square == "star").stamp(frame, layout.square(space, side.hotel))


def _candidates(frame: Image.Image, game: Game) -> None:
    for move in legal_actions(game, game.last_drive.player) if game.last_drive else ():
        if isinstance(move, BuyEntrance | TakeFreeEntrance):
            sprites.candidate(move.space).stamp(
                frame, layout.square(game.board.space(move.space), move.hotel)
            )


def _cars(frame: Image.Image, game: Game) -> None:
    for player in game.players:
        if player.space == CAR_PARK:
            x, y = layout.CAR_PARK_BAYS[game.seats.index(player.colour)]
            sprites.car(player.colour, False).stamp(frame, (x, y + 19))
        else:
            here = layout.on_road(player.space)
            facing_left = layout.on_road(player.space + 0.1)[0] < here[0]
            sprites.car(player.colour, facing_left).stamp(frame, here)


def _cards(frame: Image.Image, game: Game, names: Mapping[Colour, str], say: Catalogue) -> None:
    leader = game.ending.ranking[0] if game.ending else game.turn.player
    pitch = sprites.CARD_WIDTH + 12
    for index, colour in enumerate(game.seats):
        x, y = (layout.WIDTH - pitch * len(game.seats) + 12) / 2 + pitch * index, layout.PANEL_TOP
        playing = game.is_playing(colour)
        badge = say("board-winner" if game.ending else "board-to-play") if colour == leader else ""
        name = drawable(names.get(colour, "")) or say.colour(colour)
        sprites.card(colour, name, badge, playing).stamp(frame, (x, y))
        cash = say("money", amount=game.cash(colour)) if playing else say("board-out")
        ink = INK if badge else WHITE if playing else MIST
        ImageDraw.Draw(frame).text((pixels(x + 16), pixels(y + 84)), cash, ink, font(pixels(42)), "lm")
        if playing and not badge and game.last_drive and game.last_drive.player == colour:
            sprites.die(game.last_drive.roll).stamp(frame, (x + sprites.CARD_WIDTH - 38, y + 82))


def _encode(frame: Image.Image, image_format: ImageFormat) -> bytes:
    encoded = BytesIO()
    frame.save(encoded, image_format, **ENCODING[image_format])
    return encoded.getvalue()
