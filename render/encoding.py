"""Turning a finished picture into a file's bytes."""

from io import BytesIO
from typing import Any, Literal

from PIL import Image

ImageFormat = Literal["jpeg", "png", "webp"]

# JPEG's standard tables suit photographs. Lettering needs its fine detail, so these coarsen more evenly.
BRIGHTNESS_STEPS = [round(9 + 2.5 * (across + down)) for down in range(8) for across in range(8)]
COLOUR_STEPS = [9 + 3 * (across + down) for down in range(8) for across in range(8)]

# With the colour at half resolution, a JPEG is encoded in squares of this many pixels.
JPEG_BLOCK = 16

OPTIONS: dict[ImageFormat, dict[str, Any]] = {
    "jpeg": {"qtables": [BRIGHTNESS_STEPS, COLOUR_STEPS], "subsampling": "4:2:0"},
    "png": {},
    "webp": {"quality": 90},
}


def encode(picture: Image.Image, image_format: ImageFormat) -> bytes:
    return _saved(picture, image_format, OPTIONS[image_format])


def jpeg_in_runs(picture: Image.Image, run_width: int) -> bytes:
    """With a restart marker after each run of blocks that is this many pixels wide."""
    return _saved(picture, "jpeg", OPTIONS["jpeg"] | {"restart_marker_blocks": run_width // JPEG_BLOCK})


def jpeg_within(picture: Image.Image, most_bytes: int) -> bytes:
    """Coarser than usual only if it has to be."""
    for coarseness in (1, 1.2, 1.5, 2, 4):
        tables = [[round(step * coarseness) for step in steps] for steps in (BRIGHTNESS_STEPS, COLOUR_STEPS)]
        content = _saved(picture, "jpeg", OPTIONS["jpeg"] | {"qtables": tables, "optimize": True})
        if len(content) <= most_bytes:
            return content
    raise ValueError(f"the picture does not fit in {most_bytes} bytes")


def _saved(picture: Image.Image, image_format: ImageFormat, options: dict[str, Any]) -> bytes:
    encoded = BytesIO()
    picture.save(encoded, image_format, **options)
    return encoded.getvalue()
