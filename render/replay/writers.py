"""Animated GIF and WebP files, written a frame at a time. Pillow's own writers hold every frame in memory."""

import struct
from collections.abc import Callable, Iterable, Iterator, Mapping
from io import BytesIO
from typing import Literal, NamedTuple

from PIL import Image

AnimationFormat = Literal["gif", "webp"]

# The one index that the palette leaves free. It lets the frame before show through.
UNCHANGED = 255
WEBP_HEADER = len(b"RIFF....WEBP")


class Frame(NamedTuple):
    """What changes, as indices into the palette. WebP needs the corner to be even."""

    indices: Image.Image
    corner: tuple[int, int]
    milliseconds: int


Size = tuple[int, int]


def write_animation(
    frames: Iterable[Frame], size: Size, palette: bytes, image_format: AnimationFormat, size_limit: int
) -> bytes | None:
    """The looping file, or None as soon as it passes the limit. The first frame must cover the picture."""
    file = BytesIO()
    for part in WRITERS[image_format](frames, size, palette.ljust(3 * 256, b"\0")):
        file.write(part)
        if file.tell() > size_limit:
            return None
    if image_format == "webp":
        length = file.tell() - 8
        file.seek(4)
        file.write(struct.pack("<I", length))
    return file.getvalue()


def _gif(frames: Iterable[Frame], size: Size, palette: bytes) -> Iterator[bytes]:
    global_palette_of_256, kept_with_transparency, bits_a_pixel = 0xF7, 0x05, 8
    yield b"GIF89a" + struct.pack("<HHBBB", *size, global_palette_of_256, 0, 0) + palette
    yield b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
    for indices, corner, milliseconds in frames:
        yield b"!\xf9\x04" + struct.pack("<BHBB", kept_with_transparency, milliseconds // 10, UNCHANGED, 0)
        yield b"," + struct.pack("<HHHHBB", *corner, *indices.size, 0, bits_a_pixel)
        yield indices.tobytes("gif", indices.mode) + b"\0"
    yield b";"


def _webp(frames: Iterable[Frame], size: Size, palette: bytes) -> Iterator[bytes]:
    animated_with_alpha, white, for_ever, blended_and_kept = b"\x12\0\0\0", b"\xff" * 4, b"\0\0", b"\0"
    yield b"RIFF\0\0\0\0WEBP"
    yield _chunk(b"VP8X", animated_with_alpha + _triples(size[0] - 1, size[1] - 1))
    yield _chunk(b"ANIM", white + for_ever)
    for indices, (left, top), milliseconds in frames:
        picture, still = indices.copy(), BytesIO()
        picture.putpalette(palette)
        picture.info["transparency"] = UNCHANGED
        # Lossy patches would leave a trail of seams behind each car.
        picture.convert("RGBA").save(still, "webp", lossless=True, method=1, quality=0)
        place = _triples(left // 2, top // 2, picture.width - 1, picture.height - 1, milliseconds)
        yield _chunk(b"ANMF", place + blended_and_kept + still.getvalue()[WEBP_HEADER:])


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + struct.pack("<I", len(body)) + body + b"\0" * (len(body) % 2)


def _triples(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)


WRITERS: Mapping[AnimationFormat, Callable[[Iterable[Frame], Size, bytes], Iterator[bytes]]] = {
    "gif": _gif,
    "webp": _webp,
}
