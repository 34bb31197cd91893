"""Pictures for the application's own emojis. They read at 22 pixels, on a dark theme or a light one."""

from PIL import Image

from data.catalogue import catalogue, languages
from engine.board import standard_board
from engine.dice import PIPS, Face
from engine.game import Colour
from render.art.palette import BLOSSOM, INK, PINE, WATER
from render.art.pen import Pen
from render.art.sprite import Sprite, stack
from render.board import dice, pieces
from render.encoding import encode
from render.subjects.cars import car_emoji
from render.town.buildings import building

SIZE = 128
TILES = {
    "boomerang": (40, 120, 190),
    "fujiyama": BLOSSOM,
    "grand": (176, 150, 236),
    "president": (255, 176, 96),
    "royal": PINE,
    "waikiki": WATER,
    "taj": (150, 60, 140),
    "safari": (250, 214, 96),
}


def draw_emojis() -> dict[str, bytes]:
    """Square PNGs, by the emoji's name."""
    sprites = {f"die_{pips}": dice.driving_die(pips, SIZE) for pips in PIPS}
    sprites |= {
        f"planning_{face}": dice.planning_die(face, SIZE, dice.free_sum(catalogue())) for face in Face
    }
    cars = {car_emoji(colour, say): (colour, say) for say in map(catalogue, languages()) for colour in Colour}
    sprites |= {name: pieces.car(colour, False, False, say, 3) for name, (colour, say) in cars.items()}
    sprites |= {f"hotel_{deed.key}": _hotel(deed.key) for deed in standard_board().deeds}
    return {name: encode(_squared(sprite), "png") for name, sprite in sprites.items()}


def _hotel(key: str) -> Sprite:
    """The top of the main building fills a tile of its own colour, since a whole tower would be a sliver."""
    width, height = building(key, 0).body.image.size
    large = building(key, 0, min(2 * SIZE * 0.92 / width, 2 * SIZE * 1.5 / height)).body
    body = stack([large.silhouette(INK, 1, blur=2.4, spread=8), large]).image
    pen = Pen((0, 0, 2 * SIZE, 2 * SIZE))
    pen.box((0, 0, 2 * SIZE, 2 * SIZE), TILES[key], 56)
    tile = pen.image()
    shape = tile.getchannel("A")
    tile.paste(body, (SIZE - body.width // 2, max(4, SIZE - body.height // 2)), body)
    tile.putalpha(shape)
    return Sprite(tile, 0, 0)


def _squared(sprite: Sprite) -> Image.Image:
    """A long shape is stretched a little, since every pixel counts at the size of a letter."""
    width, height = sprite.image.size
    longest = max(width, height)
    size = [min(SIZE, round(1.25 * SIZE * side / longest)) for side in (width, height)]
    square = Image.new("RGBA", (SIZE, SIZE))
    fitted = sprite.image.resize((size[0], size[1]), Image.Resampling.LANCZOS)
    square.paste(fitted, ((SIZE - size[0]) // 2, (SIZE - size[1]) // 2))
    return square
