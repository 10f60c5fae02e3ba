import random
import struct
import zlib
from io import BytesIO

import pytest
from PIL import ExifTags, Image, ImageCms

from battles.errors import Unreadable
from battles.formats.underlay import check_small_picture, read_picture
from tests.pictures import BLUE, RED, WHITE, halves, saved

GREY = (128, 128, 128)


def opened(small):
    picture = Image.open(BytesIO(small.webp))
    assert picture.size == (small.width, small.height)
    return picture


def assert_corners(small, top_left, bottom_right):
    picture = opened(small)
    assert picture.getpixel((2, 2)) == pytest.approx(top_left, abs=12)
    assert picture.getpixel((-3, -3)) == pytest.approx(bottom_right, abs=12)


def clear_on_the_left():
    picture = halves().convert("RGBA")
    picture.paste((0, 0, 0, 0), (0, 0, 30, 40))
    return picture


def deep_grey():
    picture = Image.new("I;16", (60, 40))
    picture.putdata([0 if at % 60 < 30 else 2**15 for at in range(60 * 40)])
    return picture


def animated(kind):
    return saved(halves(), kind, save_all=True, append_images=[Image.new("RGB", (60, 40))])


def claiming(width, height):
    """A PNG with no pixels in it, so any try at decoding it would fail as damage."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    checked = header + struct.pack(">I", zlib.crc32(header))
    return b"\x89PNG\r\n\x1a\n\0\0\0\x0d" + checked + b"\0\0\0\0IDAT"


PALETTE = halves().quantize(2)
SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
READABLE = {
    "PNG": (saved(halves()), RED, BLUE),
    "progressive JPEG": (saved(halves(), "JPEG", progressive=True), RED, BLUE),
    "WebP": (saved(halves(), "WEBP"), RED, BLUE),
    "CMYK": (saved(halves().convert("CMYK"), "JPEG"), RED, BLUE),
    "palette": (saved(PALETTE), RED, BLUE),
    "clear palette": (saved(PALETTE, transparency=PALETTE.getpixel((0, 0))), WHITE, BLUE),
    "clear PNG": (saved(clear_on_the_left()), WHITE, BLUE),
    "clear, with a profile": (saved(clear_on_the_left(), icc_profile=SRGB), WHITE, BLUE),
    "clear WebP": (saved(clear_on_the_left(), "WEBP"), WHITE, BLUE),
    "clear grey": (saved(Image.new("LA", (9, 9), (0, 127))), GREY, GREY),
    "16-bit": (saved(deep_grey()), (0, 0, 0), GREY),
    "clear 16-bit": (saved(deep_grey(), transparency=0), WHITE, GREY),
    "1-bit": (saved(Image.new("1", (9, 9), 1)), WHITE, WHITE),
    "broken profile": (saved(halves(), "JPEG", icc_profile=b"nonsense"), RED, BLUE),
    "animated PNG": (animated("PNG"), RED, BLUE),
    "animated WebP": (animated("WEBP"), RED, BLUE),
    "a phone's two pictures in one JPEG": (animated("MPO"), RED, BLUE),
}


@pytest.mark.parametrize("name", READABLE)
def test_each_kind_of_picture_keeps_its_colours(name):
    data, *corners = READABLE[name]
    assert_corners(read_picture(data), *corners)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = 8, "Telltale"
    small = read_picture(saved(halves(), kind, exif=exif, icc_profile=SRGB, xmp=b"Telltale"))
    assert (small.width, small.height) == (40, 60)
    assert_corners(small, BLUE, RED)
    assert b"Telltale" not in small.webp
    assert not opened(small).info.keys() & {"exif", "xmp", "icc_profile"}


def test_noise_is_sent_in_300_kb_too():
    noise = Image.frombytes("RGB", (1000, 800), random.Random(1).randbytes(1000 * 800 * 3))
    small = read_picture(saved(noise, "JPEG", quality=95))
    assert 150_000 < len(small.webp) <= 300_000
    assert small.width / small.height == pytest.approx(1.25, abs=0.01)


def test_a_long_strip_is_made_short_enough():
    assert read_picture(saved(halves(30_000, 2), "JPEG"))[1:] == (2048, 1)


REFUSED = {
    "empty": (b"", "is empty"),
    "HEIC": (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC format. Save it as PNG or JPEG"),
    "PDF": (b"%PDF-1.7\n", "PDF format"),
    "SVG": (b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>', "SVG format"),
    "GIF": (saved(halves(), "GIF"), "GIF format"),
    "TIFF": (saved(halves(), "TIFF"), "not a PNG, JPEG or WebP"),
    "too heavy": (saved(halves()).ljust(20 * 2**20 + 1, b"\0"), "larger than 20 MB"),
    **{f"{side} square": (claiming(side, side), "50 megapixels") for side in (7072, 12_000, 10**5)},
    **{
        f"{kind} cut at {end}": (saved(halves(600, 400), kind)[:end], "damaged or cut short")
        for kind in ("PNG", "JPEG", "WEBP")
        for end in (20, -100)
    },
}


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("name", REFUSED)
def test_any_other_file_is_refused_with_its_cause(name):
    data, cause = REFUSED[name]
    with pytest.raises(Unreadable, match=cause):
        read_picture(data)


def test_an_exported_picture_is_kept_only_if_it_is_bare():
    small = read_picture(saved(halves()))
    assert check_small_picture(small.webp) == small
    assert b"Telltale" not in check_small_picture(saved(halves(), "WEBP", xmp=b"Telltale")).webp
    with pytest.raises(Unreadable):
        check_small_picture(small.webp[:-20])
