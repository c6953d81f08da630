"""Builds machines and masonry out of outlined parts, each lit from the top left."""

import math
from collections.abc import Sequence

from PIL import Image, ImageChops, ImageDraw

from pixels import SIDES, Colour, Picture, blank, box, disc, mix
from sources import Palette

Spot = tuple[float, float]
# A material: its outline, shade, face and highlight.
Ramp = tuple[Colour, Colour, Colour, Colour]


def ramp(palette: Palette, key: str, strength: float = 0.6) -> Ramp:
    """A colour as it looks behind the play, sunk in the dark of the place."""
    dark, colour = palette["sky_top"], mix(palette[key], palette["sky_bottom"], 0.25)
    return (mix(dark, palette["0"], 0.5), mix(dark, colour, strength * 0.55), mix(dark, colour, strength * 0.85),
            mix(dark, mix(colour, palette["w"], 0.15), min(1, strength * 1.2)))


def faint(palette: Palette, strength: float) -> Ramp:
    """A thing so far back that it has the colour of the air and no outline, so that nobody fears to touch it."""
    face = mix(palette["sky_middle"], palette["sky_bottom"], strength)
    shade = mix(face, palette["sky_top"], 0.25)
    return (shade, shade, face, mix(face, palette["glow"], 0.06))


def pulse(step: int, steps: int) -> float:
    """Swells from 0 to 1 and back in so many steps."""
    return (1 - math.cos(step / steps * math.tau)) / 2


def polar(x: float, y: float, radius: float, turns: float) -> Spot:
    """Clockwise from the top."""
    return x + radius * math.sin(turns * math.tau), y - radius * math.cos(turns * math.tau)


class Easel:
    def __init__(self, width: int, height: int) -> None:
        self.picture: Picture = blank(width, height)

    def shape(self, corners: Sequence[Spot], tones: Ramp, shade: int = 2) -> None:
        mask = Image.new("L", self.picture.size)
        ImageDraw.Draw(mask).polygon([(round(x), round(y)) for x, y in corners], fill=255)
        self.lay(mask, tones, shade)

    def slab(self, x: int, y: int, width: int, height: int, tones: Ramp, shade: int = 1) -> None:
        right, bottom = x + width - 1, y + height - 1
        self.shape([(x, y), (right, y), (right, bottom), (x, bottom)], tones, shade)

    def beam(self, start: Spot, end: Spot, width: float, tones: Ramp) -> None:
        scale = (width - 1) / 2 / math.dist(start, end)
        x, y = (end[1] - start[1]) * scale, (start[0] - end[0]) * scale
        self.shape([(start[0] + x, start[1] + y), (end[0] + x, end[1] + y), (end[0] - x, end[1] - y),
                    (start[0] - x, start[1] - y)], tones, 1 + int(width) // 7)

    def ring(self, x: float, y: float, radius: float, tones: Ramp, hole: float = 0, shade: int = 2) -> None:
        area = blank(*self.picture.size)
        disc(area, x, y, radius, tones[0])
        disc(area, x, y, hole, (0, 0, 0, 0))
        self.lay(area.getchannel("A"), tones, shade)

    def arch(self, x: int, top: int, radius: int, bottom: int, colour: Colour) -> None:
        disc(self.picture, x, top + radius, radius, colour)
        box(self.picture, x - radius, top + radius, radius * 2, bottom - top - radius, colour)

    def wheel(self, x: float, y: float, radius: float, spokes: int, turns: float, tones: Ramp) -> None:
        for spoke in range(spokes):
            self.beam((x, y), polar(x, y, radius - 2, turns + spoke / spokes), 2 + radius // 14, tones)
        self.ring(x, y, radius, tones, radius * 0.86 - 1)
        self.ring(x, y, 2 + radius / 7, tones)

    def cog(self, x: float, y: float, radius: float, teeth: int, turns: float, tones: Ramp) -> None:
        """Its teeth are square, so that it is not taken for a saw."""
        depth = 2 + radius / 9
        profile = ((0, depth), (0.1, 0), (0.42, 0), (0.52, depth))
        self.shape([polar(x, y, radius - inset, turns + (tooth + along) / teeth)
                    for tooth in range(teeth) for along, inset in profile], tones)
        disc(self.picture, x + 0.5, y + 0.5, radius * 0.66, tones[3])
        disc(self.picture, x - 0.5, y - 0.5, radius * 0.66, tones[1])
        for hole in range(teeth // 2):
            disc(self.picture, *polar(x, y, radius * 0.46, turns + hole * 2 / teeth), radius * 1.3 / teeth, tones[0])
        self.ring(x, y, radius / 4.5, tones, radius / 14)

    def rivets(self, spots: Sequence[Spot], tones: Ramp) -> None:
        for x, y in spots:
            box(self.picture, round(x), round(y), 2, 2, tones[0])
            box(self.picture, round(x) - 1, round(y) - 1, 2, 2, tones[3])

    def glint(self, x: int, y: int, age: int, colour: Colour) -> None:
        """A star that grows and fades in its first three frames."""
        if age < 3:
            reach = (1, 3, 2)[age]
            box(self.picture, x - reach, y, reach * 2 + 1, 1, colour)
            box(self.picture, x, y - reach, 1, reach * 2 + 1, colour)

    def smoke(self, foot: Spot, height: int, share: float, colour: Colour) -> None:
        """Puffs that rise, swell and thin out. They loop as `share` goes from 0 to 1."""
        cloud = blank(*self.picture.size)
        for puff in (2, 1, 0):
            age = (puff + share) / 3
            disc(cloud, foot[0] + 3 * age * math.sin(age * 7), foot[1] - age * height, 1.5 + age * height / 7,
                 (*colour[:3], round(130 * (1 - age))))
        self.picture.alpha_composite(cloud)

    def crystal(self, foot: Spot, length: float, turns: float, tones: Ramp) -> None:
        half = 2 + length / 8
        neck, tip = polar(*foot, length - half * 1.3, turns), polar(*foot, length, turns)

        def side(reach: float) -> list[Spot]:
            return [polar(*foot, reach, turns + 0.25), polar(*neck, reach, turns + 0.25)]

        self.shape(side(-half) + [tip] + side(half)[::-1], tones, 0)
        draw = ImageDraw.Draw(self.picture)
        for inner, outer, tone in ((-half * 0.45, 1 - half, tones[3]), (half * 0.35, half - 1, tones[1])):
            draw.polygon([(round(x), round(y)) for x, y in side(inner) + [tip] + side(outer)[::-1]], fill=tone)

    def lay(self, mask: Picture, tones: Ramp, shade: int) -> None:
        bounds = mask.getbbox()
        if bounds is None:
            return
        margin = shade + 1
        left, top = bounds[0] - margin, bounds[1] - margin
        mask = mask.crop((left, top, bounds[2] + margin, bounds[3] + margin))
        for x, y in SIDES:
            self.picture.paste(tones[0], (left + x, top + y), mask)
        face = ImageChops.darker(mask, ImageChops.offset(mask, -shade, -shade))
        rim = ImageChops.subtract(face, ImageChops.offset(mask, 1, 1))
        for tone, area in zip(tones[1:], (mask, face, rim)):
            self.picture.paste(tone, (left, top), area)
