"""Scales pictures down to what a printer can show. Pillow is imported only for one that is too large."""

from __future__ import annotations

import re
import struct
from importlib.util import find_spec
from io import BytesIO
from typing import TYPE_CHECKING
from zlib import crc32

if TYPE_CHECKING:
    from PIL.Image import Image

DOTS_PER_INCH = 300
# Under this many bytes, a picture costs less to keep than to scale.
_LIGHT = 40_000
_QUALITY = 88
_PNG_HEADER = 33  # bytes: the signature and the IHDR chunk
_ORIENTATION = 0x0112  # the EXIF tag; from 5 up, the camera was held on its side
_JPEG_MARKER = re.compile(rb"\xff(?P<code>[\xc0-\xcf\xda-\xfe])(?P<length>..)", re.DOTALL)
_JPEG_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}


def raster_format(content: bytes) -> str | None:
    return "png" if content.startswith(b"\x89PNG") else "jpg" if content.startswith(b"\xff\xd8") else None


def pixel_size(content: bytes) -> tuple[int, int]:
    """Of a PNG or JPEG, from its header alone."""
    if raster_format(content) == "png":
        return int.from_bytes(content[16:20]), int.from_bytes(content[20:24])
    # Each segment before the frame's header is stepped over, since one may hold a thumbnail with a header of its own.
    place = 0
    while marker := _JPEG_MARKER.search(content, place):
        if marker["code"][0] in _JPEG_FRAMES:
            height, width = struct.unpack(">xHH", content[marker.end() : marker.end() + 5].ljust(5, b"\0"))
            return width, height
        place = marker.start("length") + int.from_bytes(marker["length"])
    return 0, 0


def within(content: bytes, most_pixels: int) -> bytes:
    """The whole picture, in its own format. Raises OSError if it is damaged."""
    if not (kind := raster_format(content)):
        return content
    width, height = pixel_size(content)
    if width * height <= most_pixels or not _can_scale():
        return content
    share = (most_pixels / (width * height)) ** 0.5
    image, is_sideways = _opened(content, share)
    size = (height, width) if is_sideways else (width, height)
    return _saved(_resized(image, size[0] * share, size[1] * share), kind)


def for_box(content: bytes, width: float, height: float, *, is_cropped: bool, dpi: float = DOTS_PER_INCH) -> bytes:
    """No more of it, and no finer, than a box of these millimetres shows. Raises OSError if it is damaged."""
    if not (kind := raster_format(content)):
        return content
    across, down = width / 25.4 * dpi, height / 25.4 * dpi
    stored = pixel_size(content)
    is_small = stored[0] * stored[1] <= 2 * across * down
    if (is_small and len(content) <= max(_LIGHT, across * down / 4)) or not _can_scale():
        return content
    image, _ = _opened(content, max(across, down) / max(1, min(stored)))
    share = (max if is_cropped else min)(across / image.width, down / image.height)
    shown = min(image.width, across / share), min(image.height, down / share)
    left, top = (image.width - shown[0]) / 2, (image.height - shown[1]) / 2
    is_drawing = kind == "png" and image.getcolors(256) is not None
    image = image.crop((round(left), round(top), round(left + shown[0]) or 1, round(top + shown[1]) or 1))
    if share < 1:
        image = _resized(image, shown[0] * share, shown[1] * share)
    # JPEG would blur flat colours, and cannot be seen through.
    return _saved(image, "png" if is_drawing or image.mode == "RGBA" else "jpg")


def with_resolution(png: bytes) -> bytes:
    """Says in the file how many dots it has to an inch, so that it opens at its true size."""
    dots = round(DOTS_PER_INCH / 0.0254)
    chunk = b"pHYs" + struct.pack(">IIB", dots, dots, 1)
    return (
        png[:_PNG_HEADER]
        + struct.pack(">I", len(chunk) - 4)
        + chunk
        + struct.pack(">I", crc32(chunk))
        + png[_PNG_HEADER:]
    )


def _can_scale() -> bool:
    """A browser has no Pillow, and keeps its pictures whole."""
    return find_spec("PIL") is not None


def _opened(content: bytes, share: float) -> tuple[Image, bool]:
    """The right way up, and whether that swapped its sides. A JPEG is decoded at not much over `share` of its size."""
    from PIL import ImageOps, JpegImagePlugin, PngImagePlugin

    # Not `Image.open`, whose own limit on pixels is below what a phone takes. The album has checked ours.
    reader = PngImagePlugin.PngImageFile if raster_format(content) == "png" else JpegImagePlugin.JpegImageFile
    try:
        stored = reader(BytesIO(content))
        stored.draft(None, (max(1, round(stored.width * share)), max(1, round(stored.height * share))))
        is_sideways = stored.getexif().get(_ORIENTATION) in (5, 6, 7, 8)
        image = ImageOps.exif_transpose(stored)
    except (SyntaxError, ValueError) as failure:
        raise OSError from failure
    if image.mode not in ("RGB", "RGBA", "P"):  # Its colour profile is for the channels that it is about to lose.
        image.info.pop("icc_profile", None)
    if image.mode.startswith("I"):  # Sixteen bits of grey would be cut off at white.
        image = image.point(lambda level: level / 256)
    if image.has_transparency_data and (clear := image.convert("RGBA")).getchannel("A").getextrema() != (255, 255):
        return clear, is_sideways
    return image.convert("RGB"), is_sideways


def _resized(image: Image, width: float, height: float) -> Image:
    from PIL.Image import Resampling

    return image.resize((max(1, round(width)), max(1, round(height))), Resampling.LANCZOS, reducing_gap=2)


def _saved(image: Image, kind: str) -> bytes:
    image.save(
        file := BytesIO(),
        {"jpg": "JPEG", "png": "PNG"}[kind],
        quality=_QUALITY,
        icc_profile=image.info.get("icc_profile"),
    )
    return file.getvalue()
