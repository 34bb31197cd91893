"""One frame: the scenery, with the position stamped onto it and the players' cards at its foot."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from PIL import Image

from data.catalogue import DEFAULT_LANGUAGE, Catalogue, catalogue
from engine.board import Board
from engine.events import Event
from engine.game import Colour, Game, Hotel
from engine.house_rules import CLASSIC, HouseRules
from render.art.tiles import Stamp, stamped
from render.board import footer
from render.board.player_names import PlayerNames
from render.board.stamps import piece_stamps, town_stamps
from render.board.static_layers import StaticLayers, static_layers
from render.encoding import ImageFormat, encode
from render.subjects.contents import Contents, contents_of, land_of


def draw_board(
    game: Game,
    *,
    names: Mapping[Colour, str] | None = None,
    language: str = DEFAULT_LANGUAGE,
    image_format: ImageFormat = "jpeg",
    has_winner: bool = True,
    news: Sequence[Event] = (),
) -> bytes:
    """The encoded picture. A player with no name, or one that the fonts cannot draw, goes by colour.

    Without `has_winner`, a game that has ended marks nobody as its winner. `news` are the events that led
    here: the picture shows their last die, what they built, and what each player gained or lost by them.
    """
    say = catalogue(language)
    if image_format != "jpeg":
        return encode(compose(game, names or {}, say, has_winner, news), image_format)
    layers, contents = static_layers(game.board), contents_of(game, news, say, has_winner)
    return layers.jpeg.encode(_stamps(game.board, contents, layers, PlayerNames(names or {}, say)), language)


def compose(
    game: Game,
    names: Mapping[Colour, str],
    say: Catalogue,
    has_winner: bool = True,
    news: Sequence[Event] = (),
) -> Image.Image:
    layers, contents = static_layers(game.board), contents_of(game, news, say, has_winner)
    return stamped(layers.scenery, _stamps(game.board, contents, layers, PlayerNames(names, say)))


@lru_cache(maxsize=16)
def draw_empty_board(board: Board, language: str = DEFAULT_LANGUAGE) -> bytes:
    return encode(compose_empty(board, catalogue(language)), "jpeg")


def compose_empty(board: Board, say: Catalogue) -> Image.Image:
    frame = draw_town(board, tuple(Hotel(deed.key) for deed in board.deeds), say)
    footer.draw_title(frame, say)
    footer.legend(say).stamp(frame)
    return frame


def draw_town(
    board: Board, hotels: Sequence[Hotel], say: Catalogue, rules: HouseRules = CLASSIC
) -> Image.Image:
    """The board with its hotels and entrances, but no cars or cards."""
    layers, lands = static_layers(board), [land_of(board, hotel, rules) for hotel in hotels]
    return stamped(layers.scenery, town_stamps(board, lands, layers, say))


def _stamps(board: Board, contents: Contents, layers: StaticLayers, names: PlayerNames) -> list[Stamp]:
    return [
        *town_stamps(board, contents.lands, layers, names.say),
        *piece_stamps(board, contents, names.say),
        *footer.stamps(contents, names),
    ]
