"""Brushes for land and cloud seen from afar: ragged and rounded shapes, crags and banks of cloud."""

import math
from itertools import pairwise

from PIL import ImageChops

from pixels import Colour, Dice, Picture, blank, disc, mix, polygon, stamp

Point = tuple[int, int]
Path = list[Point]
Size = tuple[int, int]


def path(text: str) -> Path:
    """From "x,y x,y ...", which keeps a long outline readable."""
    return [(int(x), int(y)) for x, y in (pair.split(",") for pair in text.split())]


def ragged(corners: Path, dice: Dice, step: int = 6, stray: int = 1) -> Path:
    result = []
    for (x, y), (to_x, to_y) in pairwise(corners):
        result.append((x, y))
        count = int(math.hypot(to_x - x, to_y - y) / step)
        result += [(x + (to_x - x) * at // count + dice.roll(-stray, stray),
                    y + (to_y - y) * at // count + dice.roll(-stray, stray)) for at in range(1, count)]
    return result + corners[-1:]


def rounded(corners: Path) -> Path:
    """Cuts every corner three times over, and keeps both ends."""
    curve = [complex(*corner) for corner in corners]
    for _ in range(3):
        curve = [curve[0], *(a + (b - a) * share for a, b in pairwise(curve) for share in (0.25, 0.75)), curve[-1]]
    return [(round(point.real), round(point.imag)) for point in curve]


def shape(size: Size, corners: Path, colour: Colour = (0, 0, 0, 255)) -> Picture:
    picture = blank(*size)
    polygon(picture, corners, colour)
    return picture


def within(picture: Picture, area: Picture) -> Picture:
    result = blank(*picture.size)
    result.paste(picture, mask=area)
    return result


def rim(target: Picture, area: Picture, x: int, y: int, colour: Colour) -> None:
    """Paints what `area` would uncover by moving: its top edge, if it moves down."""
    moved = blank(*area.size)
    stamp(moved, area, x, y)
    target.paste(colour, mask=ImageChops.subtract(area.getchannel("A"), moved.getchannel("A")))


def crag(size: Size, edges: tuple[Path, Path, Path], snow_line: int, rock: list[Colour], snow: list[Colour]) -> Picture:
    """`edges` run down from the top: the left, the spine and the right. Each ramp has four shades, from dark."""
    dice = Dice(sum(edges[0][0]))
    left, spine, right = (ragged(edge, dice) for edge in edges)
    whole = shape(size, left[::-1] + right)
    lit = within(shape(size, left[::-1] + spine), whole)
    (top_x, top_y), bottom = spine[0], spine[-1][1]

    def gully(x: int, y: int, lean: int, length: int) -> Path:
        return ragged([(x, y), (x + lean * length * 2 // 3, y + length), (x + lean * length // 6, y + length * 2 // 3),
                       (x, y)], dice, 5)

    def gullies(lean: int, edge: Path, count: int, longest: int) -> list[Path]:
        starts = [(edge[dice.roll(1, len(edge) - 1)], dice.between(0, 1)) for _ in range(count)]
        return [gully(round(x + (top_x - x) * inward), y, lean, dice.roll(longest // 3, longest))
                for (x, y), inward in starts]

    count = (bottom - top_y) * (right[-1][0] - left[-1][0]) // 900 + 3
    faces = [(whole, 0, 1, gullies(1, right, count, 22), gullies(1, right, count // 2, 9)),
             (lit, 3, 2, gullies(-1, left, count, 24), gullies(-1, left, count // 2, 9))]
    drifts = [(x, snow_line + dice.roll(1, 9) * (1 if x % 10 else -1)) for x in range(0, size[0] + 5, 5)]
    cap = shape(size, [(0, 0), *drifts, (size[0], 0)])
    picture = blank(*size)
    for ramp, area in ((rock, whole), (snow, within(cap, whole))):
        for face, plain, streak, streaks, outcrops in faces:
            paint = blank(size[0], size[1], ramp[plain])
            for corners in streaks:
                polygon(paint, corners, ramp[streak])
            for corners in outcrops:
                polygon(paint, corners, rock[1 + plain // 3])
            stamp(picture, within(within(paint, face), area), 0, 0)
    return picture


def billows(size: Size, puffs: list[tuple[float, float, float]], ramp: list[Colour], squash: float = 0.62) -> Picture:
    """One cloud from many puffs, each an x, a y and a radius. `ramp` has three shades, from dark."""
    picture = blank(*size)
    for x, y, radius in sorted(puffs, key=lambda puff: puff[1]):
        disc(picture, x, y, radius, ramp[0], squash)
        disc(picture, x - radius * 0.06, y - radius * squash * 0.2, radius * 0.92, ramp[1], squash * 0.88)
        disc(picture, x - radius * 0.16, y - radius * squash * 0.42, radius * 0.7, ramp[2], squash * 0.82)
    return picture


def hazed(ramp: list[Colour], haze: Colour, share: float) -> list[Colour]:
    return [mix(colour, haze, share) for colour in ramp]


def stand(target: Picture, picture: Picture, x: int, y: int) -> None:
    stamp(target, picture, x - picture.width // 2, y - picture.height)
