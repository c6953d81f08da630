"""Lays out the font, composing accented letters from base letters and marks."""

import unicodedata

from pixels import Frames, Picture, blank, stamp
from sources import Palette, read_sprites

CELL_WIDTH, CELL_HEIGHT, COLUMNS = 8, 12, 32
CAPITAL_TOP, BELOW_BASELINE = 3, 10
SPACE_WIDTH = 3
CHARACTERS = "".join(map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x180)])) + "–—‘’“”…€←↑→↓•✓★\ufffd"
LOOKALIKES = {"\u00a0": " ", "\u00ad": "-", "Đ": "Ð"}
DOTLESS = {"i": "ı", "j": "ȷ"}
INK: Palette = {"#": (255, 255, 255, 255)}


def font_sheet() -> tuple[Picture, dict[str, object]]:
    drawn = {" ": blank(SPACE_WIDTH, 1)}
    for characters, frames in read_sprites("font", INK).items():
        drawn.update(zip(characters, frames, strict=True))
    marks = read_sprites("marks", INK)
    glyphs = [_glyph(LOOKALIKES.get(character, character), drawn, marks) for character in CHARACTERS]
    sheet = blank(COLUMNS * CELL_WIDTH, -(-len(glyphs) // COLUMNS) * CELL_HEIGHT)
    for index, glyph in enumerate(glyphs):
        stamp(sheet, glyph, index % COLUMNS * CELL_WIDTH, index // COLUMNS * CELL_HEIGHT)
    return sheet, {"cell_width": CELL_WIDTH, "cell_height": CELL_HEIGHT, "columns": COLUMNS, "characters": CHARACTERS,
                   "advances": [glyph.width + 1 for glyph in glyphs]}


def _glyph(character: str, drawn: dict[str, Picture], marks: dict[str, Frames]) -> Picture:
    if character in drawn:
        glyph = blank(drawn[character].width, CELL_HEIGHT)
        stamp(glyph, drawn[character], 0, CAPITAL_TOP)
        return glyph
    letter, combining = list(unicodedata.normalize("NFD", character))
    name = unicodedata.name(combining).removeprefix("COMBINING ").lower().replace(" ", "_")
    if character == "ģ":  # Its descender leaves no room below, so by custom the mark goes above.
        name = "acute_accent"
    is_below = name in ("cedilla", "ogonek")
    base = _glyph(letter if is_below else DOTLESS.get(letter, letter), drawn, marks)
    mark = marks[name][0 if base.width % 2 else -1]
    glyph = blank(max(base.width, mark.width), CELL_HEIGHT)
    stamp(glyph, base, (glyph.width - base.width) // 2, 0)
    spare = glyph.width - mark.width
    top = BELOW_BASELINE if is_below else max(base.getbbox()[1] - 1 - mark.height, 0)
    stamp(glyph, mark, spare if name == "ogonek" else (spare + (name == "acute_accent")) // 2, top)
    return glyph
