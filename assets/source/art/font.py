"""Lays out the font, composing accented letters from base letters and marks."""

import unicodedata

from pixels import Frames, Picture, blank, stamp
from sources import Palette, read_sprites

CELL_WIDTH, CELL_HEIGHT, COLUMNS = 8, 12, 32
CAPITAL_TOP, BELOW_BASELINE = 3, 10
SPACE_WIDTH = 3
LATIN = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)]))
GREEK = "".join(chr(code) for code in [0x37E, *range(0x386, 0x3CF)] if unicodedata.name(chr(code), ""))
CYRILLIC = "".join(map(chr, range(0x400, 0x460))) + "Ґґ"
CHARACTERS = LATIN + "–—‘’“”„…€№←↑→↓•✓★\ufffd" + GREEK + CYRILLIC
LOOKALIKES = {
    "\u00a0": " ", "\u00ad": "-", "Đ": "Ð", "\u037e": ";", "\u0387": "·",
    **dict(zip("АВЕЅІЈКМНОРСТХаеѕіјкорсухћ", "ABESIJKMHOPCTXaesijĸopcyxħ", strict=True)),  # Cyrillic
    **dict(zip("ΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧκμνο", "ABГEZHIKMNOПPTYФXĸµvo", strict=True)),  # Greek
}
DOTLESS = {"i": "ı", "j": "ȷ"}
INK: Palette = {"#": (255, 255, 255, 255)}


def font_sheet() -> tuple[Picture, dict[str, object]]:
    drawn = {" ": blank(SPACE_WIDTH, 1)}
    for characters, frames in read_sprites("font", INK).items():
        drawn.update(zip(characters, frames, strict=True))
    marks = read_sprites("marks", INK)
    glyphs = [_glyph(character, drawn, marks) for character in CHARACTERS]
    sheet = blank(COLUMNS * CELL_WIDTH, -(-len(glyphs) // COLUMNS) * CELL_HEIGHT)
    for index, glyph in enumerate(glyphs):
        stamp(sheet, glyph, index % COLUMNS * CELL_WIDTH, index // COLUMNS * CELL_HEIGHT)
    return sheet, {"cell_width": CELL_WIDTH, "cell_height": CELL_HEIGHT, "columns": COLUMNS, "characters": CHARACTERS,
                   "advances": [glyph.width + 1 for glyph in glyphs]}


def _glyph(character: str, drawn: dict[str, Picture], marks: dict[str, Frames]) -> Picture:
    character = LOOKALIKES.get(character, character)
    if character in drawn:
        glyph = blank(drawn[character].width, CELL_HEIGHT)
        stamp(glyph, drawn[character], 0, CAPITAL_TOP)
        return glyph
    # One mark at a time, as ΐ has two.
    letter, combining = (chr(int(code, 16)) for code in unicodedata.decomposition(character).split())
    letter = LOOKALIKES.get(letter, letter)
    name = unicodedata.name(combining).removeprefix("COMBINING ").lower().replace(" ", "_")
    if character == "ģ":  # Its descender leaves no room below, so by custom the mark goes above.
        name = "acute_accent"
    if character in GREEK and name == "acute_accent" and character.isupper():
        return _after_tonos(_glyph(letter, drawn, marks), marks["tonos"][0])
    if character in CYRILLIC and name == "breve":
        name = "cyrillic_breve"
    is_below = name in ("cedilla", "ogonek")
    base = _glyph(letter if is_below else DOTLESS.get(letter, letter), drawn, marks)
    mark = marks[name][0 if base.width % 2 else -1]
    glyph = blank(max(base.width, mark.width), CELL_HEIGHT)
    stamp(glyph, base, (glyph.width - base.width) // 2, 0)
    spare = glyph.width - mark.width
    top = BELOW_BASELINE if is_below else max(base.getbbox()[1] - 1 - mark.height, 0)
    stamp(glyph, mark, spare if name == "ogonek" else (spare + (name == "acute_accent")) // 2, top)
    return glyph


def _after_tonos(capital: Picture, tonos: Picture) -> Picture:
    glyph = blank(tonos.width + capital.width, CELL_HEIGHT)
    stamp(glyph, tonos, 0, CAPITAL_TOP - 1)
    stamp(glyph, capital, tonos.width, 0)
    return glyph
