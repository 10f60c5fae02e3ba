"""The colours that an xlsx workbook's styles fill cells with."""

import colorsys
import re
from xml.etree.ElementTree import Element

# The order in which styles count a theme's colours. The theme itself lists them in another.
THEME_COLOURS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{n}" for n in range(1, 7)))
WHITE = "#ffffff"


def read_fills(styles: Element, theme: Element | None) -> dict[str, str]:
    """`#rrggbb` by the number of each style that has a fill other than white."""
    palettes = {"theme": theme_colours(theme), "indexed": indexed_colours(styles)}
    fills = {
        str(number): colour_of(fill, palettes)
        for number, fill in enumerate(styles.iterfind("{*}fills/{*}fill"))
    }
    return {
        str(number): colour
        for number, style in enumerate(styles.iterfind("{*}cellXfs/{*}xf"))
        if (colour := fills.get(style.get("fillId", "0"), WHITE)) != WHITE
    }


def colour_of(fill: Element, palettes: dict[str, dict[str, str]]) -> str:
    colour = fill.find("{*}patternFill[@patternType]/{*}fgColor")
    if colour is None or fill.find("{*}patternFill[@patternType='none']") is not None:
        return WHITE
    looked_up = (palette.get(colour.get(kind, ""), "") for kind, palette in palettes.items())
    digits = colour.get("rgb", "".join(looked_up))[-6:]
    if not re.fullmatch(r"[0-9A-Fa-f]{6}", digits):
        return WHITE
    return tinted(bytes.fromhex(digits), float(colour.get("tint", 0)))


def tinted(rgb: bytes, tint: float) -> str:
    """A tint from -1 to 1 moves the colour towards black or white."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*(part / 255 for part in rgb))
    tint = max(-1.0, min(1.0, tint))
    lightness += tint * (lightness if tint < 0 else 1 - lightness)
    parts = colorsys.hls_to_rgb(hue, lightness, saturation)
    return f"#{bytes(round(part * 255) for part in parts).hex()}"


def theme_colours(theme: Element | None) -> dict[str, str]:
    if theme is None:
        return {}
    found = (theme.find(f".//{{*}}clrScheme/{{*}}{name}/*") for name in THEME_COLOURS)
    return {
        str(number): colour.get("lastClr", colour.get("val", ""))
        for number, colour in enumerate(found)
        if colour is not None
    }


def indexed_colours(styles: Element) -> dict[str, str]:
    """The palette of old workbooks: the file's own, or else the standard one."""
    own = [each.get("rgb", "") for each in styles.iterfind("{*}colors/{*}indexedColors/*")]
    if not own and styles.find("{*}fills//{*}fgColor[@indexed]") is not None:
        from openpyxl.styles.colors import COLOR_INDEX  # late, as it takes 20 MB

        own = list(COLOR_INDEX)
    return {str(number): rgb for number, rgb in enumerate(own)}
