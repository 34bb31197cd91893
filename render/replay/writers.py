"""Animated GIF and WebP files, written a frame at a time."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import GifImagePlugin, Image, ImageSequence

AnimationFormat = Literal["gif", "webp"]

# The one index that the palette leaves free. It lets the frame before show through.
UNCHANGED = 255
LEAVE_IN_PLACE, END_OF_GIF = 1, b";"


class Frame(NamedTuple):
    """What changes, as indices into the palette."""

    indices: Image.Image
    corner: tuple[int, int]
    milliseconds: int


Size = tuple[int, int]


def write_animation(
    frames: Iterable[Frame], size: Size, palette: bytes, image_format: AnimationFormat, size_limit: int
) -> bytes | None:
    """The looping file, or None if it passes the limit. The first frame must cover the picture."""
    gif = BytesIO()
    for part in _gif_parts(frames, size, palette):
        gif.write(part)
        if image_format == "gif" and gif.tell() > size_limit:
            return None
    content = gif.getvalue() if image_format == "gif" else _as_webp(gif)
    return content if len(content) <= size_limit else None


def _gif_parts(frames: Iterable[Frame], size: Size, palette: bytes) -> Iterator[bytes]:
    """`Image.save` would hold every frame whole, which is 500 MB for a minute."""
    screen = Image.new("P", size)
    screen.putpalette(palette.ljust(3 * 256, b"\0"))
    yield from GifImagePlugin.getheader(screen, info={"loop": 0})[0]
    for indices, corner, milliseconds in frames:
        yield from GifImagePlugin.getdata(
            indices, corner, duration=milliseconds, transparency=UNCHANGED, disposal=LEAVE_IN_PLACE
        )
    yield END_OF_GIF


def _as_webp(gif: BytesIO) -> bytes:
    """Pillow reads a GIF one frame at a time."""
    animation, webp = Image.open(gif), BytesIO()
    durations = [frame.info["duration"] for frame in ImageSequence.Iterator(animation)]
    # Lossy patches would leave a trail of seams behind each car, and key frames would multiply the size.
    animation.save(
        webp, "webp", save_all=True, duration=durations, lossless=True, quality=0, method=1, kmax=0
    )
    return webp.getvalue()
