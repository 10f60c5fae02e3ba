"""The GM's picture of the world, made fit to lie under a map on a phone."""

import struct
from contextlib import suppress
from io import BytesIO
from typing import NamedTuple

from django.utils.translation import gettext as _
from PIL import ExifTags, Image, ImageCms, ImageOps, UnidentifiedImageError

from battles.errors import Unreadable
from battles.formats.files import MEGABYTE

FORMATS = "PNG", "JPEG", "WEBP"
MAX_MEGABYTES = 20
MAX_MEGAPIXELS = 50

MEDIA_TYPE = "image/webp"
MOST_BYTES_SENT = 300_000
LONGEST_SIDE = 2048
QUALITIES = 80, 55  # tried in turn, before the picture is made smaller

# Pillow's readers raise any of these on a broken file.
BROKEN = OSError, ValueError, SyntaxError, EOFError, struct.error


class SmallPicture(NamedTuple):
    """Upright and opaque, with no metadata."""

    webp: bytes
    width: int
    height: int


def read_picture(data: bytes) -> SmallPicture:
    """From an upload. Of an animation, the first frame is taken."""
    if len(data) > MAX_MEGABYTES * MEGABYTE:
        message = _("The picture is larger than %(most)s MB. Save a smaller copy, and choose that.")
        raise Unreadable(message % {"most": MAX_MEGABYTES})
    try:
        with _opened(data) as original:
            original.draft(None, _fitted(original.size))  # a JPEG then decodes at a smaller size
            picture = _in_8_bits(original)
            picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            return _compressed(_upright(_opaque_srgb(picture), original))
    except BROKEN as error:
        raise _damaged() from error


def check_small_picture(data: bytes) -> SmallPicture:
    """From an export. One that `read_picture` could have made is kept byte for byte."""
    with suppress(*BROKEN), _opened(data) as picture:
        is_bare = data[12:16] == b"VP8 "  # any metadata or animation needs another header
        if is_bare and len(data) <= MOST_BYTES_SENT and max(picture.size) <= LONGEST_SIDE:
            picture.load()
            return SmallPicture(data, *picture.size)
    return read_picture(data)


def _opened(data: bytes) -> Image.Image:
    """Only the header is read, so a huge picture is refused at once."""
    too_many = Unreadable(
        _("The picture has more than %(most)s megapixels. Save a smaller copy, and choose that.")
        % {"most": MAX_MEGAPIXELS}
    )
    try:
        picture = Image.open(BytesIO(data), formats=FORMATS)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_many from error
    except UnidentifiedImageError as error:
        raise _not_a_picture(data) from error
    if picture.width * picture.height > MAX_MEGAPIXELS * 10**6:
        raise too_many
    return picture


def _not_a_picture(data: bytes) -> Unreadable:
    if not data:
        return Unreadable(_("The file is empty. Choose a PNG, JPEG or WebP picture."))
    if data.startswith((b"\x89PNG", b"\xff\xd8")) or data[8:12] == b"WEBP":
        return _damaged()
    signs = {"HEIC": b"ftyphei", "AVIF": b"ftypavif", "PDF": b"%PDF", "GIF": b"GIF8"}
    signs |= {"SVG": b"<svg"}
    if kind := next((kind for kind, sign in signs.items() if sign in data[:1000]), None):
        message = _(
            "This file is in the %(kind)s format. Save it as PNG or JPEG, or take a screenshot "
            "of it, and choose that."
        )
        return Unreadable(message % {"kind": kind})
    return Unreadable(
        _("This is not a PNG, JPEG or WebP picture. Save it as one of those, and choose that.")
    )


def _damaged() -> Unreadable:
    return Unreadable(
        _("The picture is damaged or cut short. Save or download it again, and choose that copy.")
    )


def _fitted(size: tuple[int, int]) -> tuple[int, int]:
    width, height = (max(side * LONGEST_SIDE // max(size), 1) for side in size)
    return width, height


def _in_8_bits(picture: Image.Image) -> Image.Image:
    """In a mode that can be scaled smoothly."""
    picture.load()
    if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would turn white
        deep = picture.convert("I")
        greys = [level >> 8 for level in range(2**16)]
        if (clear := deep.info.pop("transparency", None)) is not None:
            greys[clear] = 255
        return deep.point(greys, "L")
    if picture.has_transparency_data:
        return picture if picture.mode == "RGBA" else picture.convert("RGBA")
    return picture if picture.mode in {"L", "RGB", "CMYK"} else picture.convert("RGB")


def _opaque_srgb(picture: Image.Image) -> Image.Image:
    """On white paper. It is a new image, so it has none of the original's metadata."""
    opacity = picture.getchannel("A") if picture.mode == "RGBA" else None
    if profile := picture.info.get("icc_profile"):
        with suppress(ImageCms.PyCMSError):  # a viewer, too, passes over a profile that is broken
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, outputMode="RGB")
            picture = converted or picture
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture.convert("RGB"), mask=opacity)
    return paper


def _upright(picture: Image.Image, original: Image.Image) -> Image.Image:
    """Only the one tag is carried over, as Pillow fails on some that cameras write."""
    orientation = ExifTags.Base.Orientation
    picture.getexif()[orientation] = original.getexif().get(orientation, 1)
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def _compressed(picture: Image.Image) -> SmallPicture:
    while True:
        for quality in QUALITIES:
            file = BytesIO()
            picture.save(file, "WEBP", quality=quality)
            if file.tell() <= MOST_BYTES_SENT:
                return SmallPicture(file.getvalue(), *picture.size)
        # A file's size goes roughly with the picture's area.
        side = int(max(picture.size) * 0.95 * (MOST_BYTES_SENT / file.tell()) ** 0.5)
        picture.thumbnail((side, side))
