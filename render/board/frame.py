"""One frame: a copy of the scenery, with the position stamped onto it layer by layer."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from PIL import Image

from data.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from engine.actions import BuyEntrance, Move, TakeFreeEntrance
from engine.board import CAR_PARK, Board
from engine.game import Auction, Colour, Game, Hotel
from engine.house_rules import CLASSIC, HouseRules
from engine.legal import legal_actions, waiting_for
from engine.rules.prices import land_price
from render.art.curves import Point, between
from render.art.sprite import Sprite
from render.board import footer, pieces, signs
from render.board.static_layers import static_layers
from render.encoding import ImageFormat, encode
from render.town import layout
from render.town.track import on_road, square


def draw_board(
    game: Game,
    *,
    names: Mapping[Colour, str] | None = None,
    language: str = DEFAULT_LANGUAGE,
    image_format: ImageFormat = "jpeg",
    has_winner: bool = True,
) -> bytes:
    """The encoded picture. A player with no name, or one that the fonts cannot draw, goes by colour.

    Without `has_winner`, a game that has ended marks nobody as its winner.
    """
    return encode(compose(game, names or {}, catalogue(language), has_winner), image_format)


def compose(game: Game, names: Mapping[Colour, str], say: Catalogue, has_winner: bool = True) -> Image.Image:
    auction = game.bill if isinstance(game.bill, Auction) else None
    choices = [] if auction else _choices(game)
    frame = draw_town(
        game.board, game.hotels, {auction.hotel} if auction else _hotels_in(choices), say, game.rules
    )
    _last_move(frame, game)
    _cars(frame, game, say)
    for move in choices:
        if isinstance(move, BuyEntrance | TakeFreeEntrance):
            pieces.candidate(move.space).stamp(frame, square(game.board.space(move.space), move.hotel))
    footer.draw_cards(frame, game, names, say, has_winner)
    if auction:
        footer.draw_auction(frame, game, auction, say)
    return frame


@lru_cache(maxsize=4)
def draw_empty_board(board: Board, language: str = DEFAULT_LANGUAGE) -> bytes:
    say = catalogue(language)
    frame = draw_town(board, tuple(Hotel(deed.key) for deed in board.deeds), set(), say)
    footer.draw_title(frame, say)
    return encode(frame, "jpeg")


def _choices(game: Game) -> list[Move]:
    """What the player to act may do, and the last driver, whose Town Hall claim can outlast their turn."""
    driver = [game.last_drive.player] if game.last_drive else []
    return [move for colour in {*waiting_for(game), *driver} for move in legal_actions(game, colour)]


def _hotels_in(choices: Iterable[Move]) -> set[str]:
    return {move.hotel for move in choices if hasattr(move, "hotel") and not hasattr(move, "space")}


def draw_town(
    board: Board, hotels: tuple[Hotel, ...], marked: set[str], say: Catalogue, rules: HouseRules = CLASSIC
) -> Image.Image:
    """The board with its hotels and entrances, but no cars or cards."""
    layers = static_layers(board, say)
    frame = layers.scenery.copy()
    for hotel in hotels:
        layers.hotel_lands[hotel.key][hotel.stage].stamp(frame)
    for hotel in hotels:
        place = layout.SITES[hotel.key].sign
        if hotel.key in marked:
            signs.spotlight().stamp(frame, place)
        deed = board.deed(hotel.key)
        price = deed.rent(hotel.stage) or land_price(deed, hotel, rules)
        signs.sign(deed, hotel.owner, hotel.stage, price, say).stamp(frame, place)
    entrances = {space: hotel for hotel in hotels for space in hotel.entrances}
    for space in board.spaces:
        if (taken := entrances.get(space.number)) and taken.owner:
            pieces.entrance(space, taken.key, taken.owner, say).stamp(frame)
        else:
            for mark in layers.open_squares[space.number]:
                mark.stamp(frame)
    return frame


def _last_move(frame: Image.Image, game: Game) -> None:
    """The die lies where the car set out, and arrows lead from it to the car."""
    drive = game.last_drive
    if not drive or game.ending or not game.is_playing(drive.player):
        return
    space = drive.start or 1
    while space != drive.end:
        pieces.arrow(space).stamp(frame)
        space = game.board.after(space)
    _put(frame, game, drive.player, drive.start, pieces.die(drive.player, drive.roll))


def _cars(frame: Image.Image, game: Game, say: Catalogue) -> None:
    for player in game.players:
        to_play = player.colour == game.turn.player and not game.ending
        car = pieces.car(player.colour, faces_left(player.space), to_play, say)
        _put(frame, game, player.colour, player.space, car)


def faces_left(space: float) -> bool:
    return space >= 1 and on_road(space + 0.1)[0] < on_road(space)[0]


def standing_place(seat: int, space: float) -> Point:
    """Where a piece stands: on a space, between two, or on its way out of the car park."""
    x, y = on_road(max(1, space))
    return between(layout.CAR_PARK_BAYS[seat], (x, y - 4), min(1, space))


def _put(frame: Image.Image, game: Game, colour: Colour, space: int, piece: Sprite) -> None:
    piece.stamp(frame, standing_place(game.seats.index(colour), space))
    if space != CAR_PARK:
        pieces.number_plate(game.board.space(space).kind, space).stamp(frame, on_road(space))
