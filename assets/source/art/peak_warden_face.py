"""The Warden itself: a body that stays, and a face for each phase of the fight."""

from dataclasses import dataclass

from peak_warden_fight import worn_crown
from pixels import Frames, Picture, blank, box, disc, line, mix, polygon
from relief import path
from summit_landmarks import BRASS, CLOTH, EMBER, IDOL, Material, ball, carve, facet, slab
from summit_skies import Outline, colours

# The picture of a face reaches from the top of the arena down to the lap.
SIZE = (224, 224)
MIDDLE = 112
FRAMES = 6
INK = IDOL[0]
BODY = colours("101a26 20323e 2c464e 466464")
TARNISH = colours("241c24 4c3c30 6c5434 8c7448")
HOAR = colours("27384c 7488a4 a0b4c8 ccdce4")
SKIN = colours("101a26 2e4852 446668 6c9088")
CRACKS = ("-20,43 -16,52 -22,58 -14,66 -16,72", "60,104 50,108 52,116 42,120", "-64,106 -54,110 -50,104 -42,110",
          "34,43 38,50 30,56 34,62", "-38,152 -34,144 -40,138", "4,43 2,54 8,60 4,70", "44,148 38,142 42,136")


@dataclass(frozen=True)
class Mood:
    """The outlines are those of the right side, measured from the middle of the face."""

    skin: Material
    brow: str
    eye: str
    light: Material
    cracks: int
    # How far the head has sunk, and how far the moustache is lifted, in each frame.
    nod: tuple[int, ...]
    bristle: tuple[int, ...]


def _flushed(share: float) -> Material:
    return [mix(cold, hot, share) for cold, hot in zip(SKIN, colours("140814 2c1424 48202c 78383c"))]


STERN = Mood(SKIN, "8,70 56,66 62,76 52,74 8,80", "14,82 48,80 44,93 18,93", colours("2c4c6c 58a8c8 a0e4f0 f0ffff"),
             0, (0, 0, 0, 1, 1, 1), (0, 0, 0, 0, 0, 0))
ANGRY = Mood(_flushed(0.3), "6,76 54,58 64,64 52,68 7,86", "13,87 49,73 46,93 18,95", EMBER,
             3, (0, 0, 1, 0, 0, 1), (3, 4, 3, 3, 4, 3))
FURIOUS = Mood(_flushed(0.85), "4,80 46,50 64,48 54,62 6,91", "12,91 51,66 52,88 42,97 18,98",
               colours("4c0c1c a01c28 d83030 ff9070"), len(CRACKS), (0, 2, 0, 1, 0, 2), (9, 12, 9, 11, 9, 12))
ASLEEP = Mood(SKIN, "12,68 34,66 56,78 50,82 32,74 12,75", "", EMBER, 3, (4, 3, 2, 2, 3, 4), (-3, -1, 2, 2, -1, -3))


def _side(outline: str, side: int = 1) -> Outline:
    return [(MIDDLE + x if side > 0 else MIDDLE - 1 - x, y) for x, y in path(outline)]


def _whole(outline: str) -> Outline:
    return _side(outline) + _side(outline, -1)[::-1]


def body() -> Frames:
    picture = blank(*SIZE)
    facet(picture, _whole("30,140 70,150 92,166 82,200 88,223"), BODY, 6)
    for side in (-1, 1):
        for plate in ("72,186 106,192 104,206 76,200", "68,174 108,178 108,194 70,188",
                      "62,164 100,164 109,181 64,176"):
            facet(picture, _side(plate, side), BODY, 3)
        facet(picture, _side("24,160 58,156 62,182 28,190", side), BODY, 3)
        facet(picture, _side("28,204 78,204 80,216 28,216", side), TARNISH)
        for x, y in _side("36,210 48,210 60,210 72,210 80,184 92,185 102,187", side):
            ball(picture, x, y, 1.6, TARNISH)
    for y, radius in ((174, 17), (220, 24)):
        ball(picture, MIDDLE, y, radius, TARNISH)
        disc(picture, MIDDLE, y, radius - 4, INK)
    return [picture]


def _skull(mood: Mood) -> Picture:
    picture = blank(*SIZE)
    for side in (-1, 1):
        facet(picture, _side("60,74 74,68 79,78 76,106 62,112", side), mood.skin, 3)
        line(picture, _side("69,80 73,78 72,98", side), INK, 2)
        x, y = _side("72,116", side)[0]
        ball(picture, x, y, 6, TARNISH)
        disc(picture, x, y, 2.5, INK)
    facet(picture, _whole("48,43 61,54 66,100 62,128 46,150 20,157"), mood.skin, 6)
    for y, reach in ((52, 34), (58, 24)):
        line(picture, _whole(f"{reach},{y}"), mood.skin[1])
        line(picture, _whole(f"{reach},{y + 1}"), mood.skin[3])
    for side in (-1, 1):
        facet(picture, _side("24,102 58,96 56,114 38,114", side), [mood.skin[1], *mood.skin[1:]], 3)
    for crack in CRACKS[:mood.cracks]:
        line(picture, _side(crack), INK, 3 if mood.eye else 1)
        if mood.eye:
            line(picture, _side(crack), EMBER[1])
    return picture


def _add_eyes(picture: Picture, mood: Mood, frame: int) -> None:
    for side in (-1, 1):
        if mood.eye:
            socket = _side(mood.eye, side)
            line(picture, [*socket, socket[0]], INK, 5)
            facet(picture, socket, mood.light, 2 + frame % 3 // 2)
            x, y = _side("30,88", side)[0]
            disc(picture, x, y, 2.5 if mood is FURIOUS else 4, INK)
            box(picture, x - 2, y - 2, 1, 1, mood.light[3])
        else:
            line(picture, _side("15,87 22,93 38,93 46,87", side), INK, 3)
            disc(picture, *_side("45,105", side)[0], 9, mix(mood.skin[2], CLOTH[3], 0.45), 0.55)
        facet(picture, _side(mood.brow, side), HOAR, 3)


def _add_mouth(picture: Picture, mood: Mood, frame: int) -> None:
    if mood is STERN:
        line(picture, _side("-25,143 -19,136 -9,134 8,134 18,136 24,143"), INK, 3)
    elif mood is ANGRY:
        polygon(picture, _whole("26,126 34,146"), INK)
        for x in range(MIDDLE - 27, MIDDLE + 27, 9):
            for y in (129, 137):
                slab(picture, x, y, 8, 7, HOAR)
    elif mood is FURIOUS:
        polygon(picture, _whole("30,118 38,142 28,153"), INK)
        for colour, radius in zip(EMBER, (28, 18, 9)):
            disc(picture, MIDDLE, 138, radius + frame % 2 * 2, colour, 0.42)
        for x in range(MIDDLE - 25, MIDDLE + 30, 10):
            facet(picture, [(x - 4, 121), (x + 3, 121), (x, 131)], HOAR, 1)
            facet(picture, [(x - 4, 151), (x + 3, 151), (x, 144)], HOAR, 1)
    else:
        disc(picture, MIDDLE, 137, 9 - mood.nod[frame], INK)


def _add_moustache(picture: Picture, mood: Mood, frame: int) -> None:
    lift = mood.bristle[frame]
    for side in (-1, 1):
        half = f"1,113 22,112 44,{121 - lift} 64,{140 - lift * 2} 40,{134 - lift} 20,{127 - lift // 2} 1,124"
        facet(picture, _side(half, side), HOAR, 3)
        line(picture, _side(f"10,118 24,119 44,{128 - lift}", side), HOAR[1])
    facet(picture, _whole("5,80 8,98 16,106 15,113 6,116"), mood.skin, 3)
    for x, y in _side("9,112") + _side("9,112", -1):
        disc(picture, x, y, 3, INK, 0.6)


def _add_steam(picture: Picture, frame: int, size: float) -> None:
    for side in (-1, 1):
        for puff in range(3):
            age = (puff + frame % 3 / 3) / 3
            disc(picture, MIDDLE + side * (82 + age * 18), 80 - age * age * 44, (3 + age * 6) * size,
                 (*HOAR[3][:3], round(190 - age * 150)))


def _add_nightcap(picture: Picture) -> None:
    cap = blank(*SIZE)
    polygon(cap, _side("-56,50 -38,22 -4,10 36,12 70,32 88,70 80,72 58,46 56,50"), INK)
    carve(picture, cap, colours("1c1c40 384c94 5070c0 84a4e4"), 5)
    for x, y in _side("-30,32 -8,20 6,36 30,24 46,38 70,46"):
        line(picture, [(x - 2, y), (x + 2, y)], BRASS[3])
        line(picture, [(x, y - 2), (x, y + 2)], BRASS[3])
    facet(picture, _whole("30,43 58,46 62,57 30,54"), HOAR, 3)
    ball(picture, MIDDLE + 85, 75, 8, HOAR)


def _add_snores(picture: Picture, frame: int) -> None:
    for letter in range(3):
        age = (letter + frame / FRAMES) / 3
        x, y, side = round(30 - age * 24), round(120 - age * 84), round(5 + age * 10)
        for colour, width in ((INK, 4), (HOAR[3], 2)):
            line(picture, [(x, y), (x + side, y), (x, y + side), (x + side, y + side)], colour, width)


def _add_heart_hatch(picture: Picture, frame: int) -> None:
    beats = frame % 3 == 0
    ball(picture, MIDDLE, 174, 12, BODY)
    for side in (-1, 1):
        disc(picture, MIDDLE + side * 3.5, 172, 4, EMBER[beats])
    polygon(picture, _whole("6,174 0,181"), EMBER[beats])


def _add_shutter(picture: Picture) -> None:
    """It hides the heart, which would draw the eye from the padlocks and hide the hero on the shelf."""
    ball(picture, MIDDLE, 174, 12, BODY)
    for y in (168, 174, 180):
        line(picture, _whole(f"10,{y}"), INK)


def face(mood: Mood) -> Frames:
    frames, skull = [], _skull(mood)
    for frame in range(FRAMES):
        picture, head = blank(*SIZE), skull.copy()
        _add_eyes(head, mood, frame)
        _add_mouth(head, mood, frame)
        _add_moustache(head, mood, frame)
        if mood is ASLEEP:
            _add_nightcap(head)
            _add_snores(picture, frame)
        if mood is STERN:
            _add_heart_hatch(picture, frame)
        if mood is ANGRY:
            _add_shutter(picture)
        if mood in (STERN, ANGRY):
            head.alpha_composite(worn_crown(), (MIDDLE - 32, 0))
        if mood in (ANGRY, FURIOUS):
            _add_steam(picture, frame, 1.2 if mood is FURIOUS else 0.7)
        picture.alpha_composite(head, (0, mood.nod[frame]))
        frames.append(picture)
    return frames
