"""The pictures of world 1: a theme for each level, and one with what they share."""

import math

from PIL import ImageOps

import meadow_furniture as furniture
import meadow_landmarks as landmarks
import meadow_wayside as wayside
from flows import flow_sprites
from landscape import cloud
from meadow_brushes import (BARK, BRASS, PLACES, PLASTER, RED, SHADOW, STONE, STRAW, SUNLIGHT, WOOD, Ramp, arch,
                            beam, boards, bricks, lay, muted, oblong, place_palette, ramp, rgb, rippled, swing,
                            thatch, window)
from meadow_interiors import burrow, village
from meadow_land import land
from pixels import CLEAR, Colour, Dice, Frames, Picture, blank, box, disc, line, mix, outlined, polygon, stamp
from sources import Palette, read_palette, read_sprites

Sprites = dict[str, Frames]
PAINT = ramp(rgb("2f7a5c"))


def pictures() -> dict[str, Sprites]:
    colours = read_palette("meadow")
    shared = read_sprites("meadow_places", colours) | read_sprites("meadow_creatures", colours)
    shared["liquid_rapids"] = [_rapids(step) for step in range(8)]
    # Props are shown at six frames a second, which is too quick for grazing.
    shared["prop_sheep"] = [frame for frame in shared["prop_sheep"] for _ in range(6)]
    folders = {"places/meadows": shared}
    for name in PLACES:
        palette = place_palette(name)
        props = {f"prop_{key}": [muted(frame, palette["haze"], HAZE.get(key, 0.2)) for frame in frames]
                 for key, frames in (_props(name, palette) | _wayside(name, palette)).items()}
        folders[f"places/{name}"] = land(name, palette) | props | _parts(name, palette) | _indoors(name, palette)
    return folders


# How far a prop fades into the air, if not by the usual share.
HAZE = {"henge": 0.58, "wreck": 0.45, "cloud": 0.3, "bell": 0, "cask": 0, "banner": 0, "slit": 0, "weed": 0,
        "house": 0, "mine": 0, "waterfall": 0.1, "aqueduct": 0.55, "abbey": 0.55, "sea_arch": 0.6, "balloon": 0.35,
        "stilt_hut": 0.45, "silo": 0.45, "elm": 0.35, "poplar": 0.32}


def _props(name: str, palette: Palette) -> Sprites:
    leaves = ramp(palette["leaves"])
    if name == "dawn":
        return {"oak": landmarks.oak(leaves), "cottage": landmarks.smoking_cottage()}
    if name == "blossom":
        return {"windmill": landmarks.windmill(), "cherry": landmarks.tree(leaves),
                "cloud": [cloud(110, 5, palette["cloud"], palette["haze"])]}
    if name == "keep":
        return {"turret": landmarks.turret(), "dovecote": landmarks.dovecote(), "maple": landmarks.tree(leaves),
                "cask": [_cask()], "banner": rippled(_banner(), 8, 2.4, 3, 60), "slit": [_slit(palette["sky_middle"])]}
    if name == "river":
        return {"waterfall": landmarks.waterfall(), "willow": landmarks.tree(leaves, weeping=True),
                "cottage": landmarks.smoking_cottage()}
    if name == "chalk":
        return {"lighthouse": landmarks.lighthouse(), "wreck": landmarks.wreck()}
    if name == "pond":
        return {"wheel": landmarks.wheel(), "bell": landmarks.bell(), "weed": [_weed(step) for step in range(6)],
                "house": [muted(landmarks.cottage(), palette["1"], 0.7)], "slit": [_slit(rgb("6fc0b0"))]}
    if name == "harvest":
        return {"barn": landmarks.barn(), "mine": [landmarks.mine_mouth()],
                "wheat": [_wheat(step) for step in range(10)]}
    return {"henge": landmarks.henge()}


def _wayside(name: str, palette: Palette) -> Sprites:
    leaves = ramp(palette["leaves"])
    match name:
        case "dawn":
            return {"birch": wayside.birch(leaves), "reeds": wayside.reeds(), "washing": wayside.washing(),
                    "poplar": wayside.poplar(leaves), "balloon": wayside.balloon(RED)}
        case "blossom":
            return {"hives": [wayside.hives()], "balloon": wayside.balloon(PAINT), "birch": wayside.birch(leaves)}
        case "keep":
            return {"poplar": wayside.poplar(leaves)}
        case "river":
            return {"birch": wayside.birch(leaves), "poplar": wayside.poplar(leaves), "reeds": wayside.reeds(),
                    "stilt_hut": wayside.stilt_hut(), "aqueduct": [wayside.ruin(4, 232, PLASTER, leaves)]}
        case "chalk":
            return {"abbey": [wayside.ruin(2, 184, STONE, leaves)],
                    "sea_arch": [wayside.sea_arch(ramp(palette["soil"]))]}
        case "pond":
            return {"birch": wayside.birch(leaves), "reeds": wayside.reeds()}
        case "harvest":
            return {"poplar": wayside.poplar(leaves), "sunflowers": wayside.sunflowers(), "silo": [wayside.silo()],
                    "elm": landmarks.tree(leaves)}
        case _:
            return {}


def _indoors(name: str, palette: Palette) -> Sprites:
    """What the haze does not reach: furniture, fossils and lights."""
    def dimmed(**props: Picture) -> Sprites:
        return {f"prop_{key}": [muted(picture, SHADOW, 0.25)] for key, picture in props.items()}

    match name:
        case "dawn":
            return {"lamp_stove": furniture.stove()} | dimmed(
                dresser=furniture.dresser(), armchair=furniture.armchair(), portrait=furniture.portrait())
        case "blossom":
            return dimmed(carrots=furniture.carrots())
        case "keep":
            soil = ramp(palette["soil"])
            return dimmed(banquet=furniture.banquet(), arms=furniture.arms(), bottles=furniture.bottle_rack()) | {
                "lamp_chandelier": furniture.chandelier(),
                "wall_vaulting": [furniture.vaulting([mix(soil[0], tone, 0.2) for tone in soil])]}
        case "river":
            return {"lamp_rainbow": [wayside.rainbow()]}
        case "chalk":
            bone = ramp(mix(palette["soil"], palette["2"], 0.4))
            return {"prop_sea_dragon": [furniture.sea_dragon(bone)], "prop_ammonite": [furniture.ammonite(bone)],
                    "lamp_contraband": furniture.contraband()}
        case "night":
            wasps = {pose: [outlined(frame, palette["sun"]) for frame in frames]
                     for pose, frames in read_sprites("meadow_creatures", palette).items() if "wasp" in pose}
            return wasps | {"lamp_lantern_tree": wayside.lantern_tree(ramp(palette["grass"]), palette["haze"]),
                            "lamp_moth_light": wayside.moth_light(), "lamp_moonflowers": wayside.moonflowers()}
        case _:
            return {}


def _parts(name: str, palette: Palette) -> Sprites:
    """Back walls, and the looks of what is played on."""
    soil = ramp(palette["soil"])
    # A back wall is darker and flatter than any ground.
    dim = [mix(mix(soil[0], soil[1], 0.4 if name == "chalk" else 0), tone, 0.16) for tone in soil]
    parts = {"wall_stone": [bricks(64, 64, dim)]} if name in ("blossom", "keep", "pond") else {}
    if name not in ("keep", "pond"):
        parts["wall_earth"] = [_earth(dim)]
    if name == "dawn":
        parts |= {"plank": [_bough(palette)], "plank_hatch": [_timbers(8)],
                  "prop_pointer_right": [_pointer()], "prop_pointer_left": [ImageOps.mirror(_pointer())]}
    elif name == "blossom":
        parts["spring_great"] = read_sprites("props", palette | {"z": RED[5], "y": RED[4], "Y": RED[3]})["spring"]
        # A spring's dark outline is lost against a darker wall than this.
        parts["wall_earth"] = [_earth([mix(tone, palette["haze"], 0.17) for tone in dim])]
        parts |= burrow(palette)
    elif name == "keep":
        parts["wall_arcade"] = [_arcade([mix(tone, palette["haze"], 0.55) for tone in soil])]
    elif name == "river":
        parts |= {"block_jetty": [_timbers(24)], "plank_jetty": [_timbers(8)],
                  "wall_stilts": [_stilts(palette["haze"])],
                  "wall_pier": [bricks(32, 16, [mix(tone, SHADOW, 0.3) for tone in STONE])],
                  "block_bridge": [blank(16, 16)], "emblem_bridge": [landmarks.bridge()],
                  "block_bow": [blank(16, 16)], "emblem_bow": [_bow(step) for step in range(4)],
                  "plank_punt": [_hull()], "hanger_punt": [_rail()]}
    elif name == "pond":
        water = flow_sprites(palette | {"water": rgb("1482a8"), "water_light": rgb("7fdcd0")})["liquid_water"]
        for frame in water:
            frame.putalpha(frame.getchannel("A").point(lambda alpha: alpha if alpha > 200 else alpha // 2))
        # Water is not drawn over a block, so the mill's foot is tinted here.
        mill = landmarks.mill()
        mill.paste(muted(mill.crop((0, 194, *mill.size)), rgb("1c5a78"), 0.32), (0, 194))
        parts |= {"liquid_water": water, "block_mill": [blank(16, 16)], "emblem_mill": [mill],
                  "block_gate": [_gate()],
                  "wall_footing": [bricks(32, 16, [mix(tone, SHADOW, 0.5) for tone in STONE])],
                  "wall_pier": [bricks(32, 16, [mix(tone, palette["haze"], 0.6) for tone in soil])]} | village()
    elif name == "harvest":
        harvester = landmarks.harvester()
        parts |= {"thorns_harvester": harvester, "thorns_oncomer": [ImageOps.mirror(frame) for frame in harvester],
                  "block_hay": [_bale()], "block_gate": [_gate()], "wall_stilts": [_stilts(palette["haze"])],
                  "block_absent": [blank(*read_sprites("blocks", palette)["block_absent"][0].size)]}
    return parts


def _rapids(step: int) -> Picture:
    """White water that breaks on sharp rocks, so that it looks as deadly as spikes."""
    foam, pale, deep = rgb("ffffff"), rgb("bfe6ee"), rgb("3f7fa0")
    frame = blank(32, 24)
    for x in range(32):
        phase = (x / 16 - step / 4) * math.tau
        for top, colour in ((1.5 + 1.5 * math.sin(phase), foam), (8 + 2 * math.sin(phase + 2), pale),
                            (13 + 2 * math.sin(phase / 2), mix(pale, deep, 0.55)), (19 + 2 * math.sin(phase), deep)):
            box(frame, x, round(top), 1, 24, colour)
    rocks = blank(32, 24)
    for x, top in ((8, 1), (23, 3)):
        polygon(rocks, [(x, top), (x + 5, 13), (x - 4, 13)], STONE[1])
        polygon(rocks, [(x, top), (x, 13), (x - 4, 13)], STONE[3])
    stamp(frame, outlined(rocks, SHADOW), 0, 0)
    for x in range(0, 36, 4):
        disc(frame, x, 14 + math.sin((x / 16 + step / 4) * math.tau), 2.6, foam if x % 8 else pale)
    return frame


def _earth(tones: Ramp) -> Picture:
    picture, dice = blank(64, 64, tones[2]), Dice(9)
    for _ in range(34):
        x, y, radius = dice.roll(0, 63), dice.roll(0, 63), dice.between(2, 7)
        for across, down in ((across, down) for across in (-64, 0, 64) for down in (-64, 0, 64)):
            disc(picture, x + across, y + down + 1, radius, tones[1], 0.6)
            disc(picture, x + across, y + down, radius, tones[3], 0.6)
    return picture


def _arcade(tones: Ramp) -> Picture:
    picture = bricks(80, 240, tones)
    arch(picture, 9, 33, 62, 207, tones[1])
    arch(picture, 10, 34, 60, 206, tones[4])
    opening = blank(80, 240)
    arch(opening, 14, 38, 52, 202, SHADOW)
    picture.paste(CLEAR, mask=opening)
    return picture


def _bough(palette: Palette) -> Picture:
    picture = blank(24, 8)
    box(picture, 1, 1, 22, 6, BARK[2])
    box(picture, 1, 1, 22, 4, BARK[4])
    for x in range(1, 23):
        box(picture, x, 1, 1, 2 + (x % 8 in (2, 3, 6)), palette["8"])
    box(picture, 2, 1, 20, 1, palette["9"])
    for x, y in ((5, 4), (13, 5)):
        box(picture, x, y, 5, 1, BARK[1])
    return outlined(picture, SHADOW)


def _pointer() -> Picture:
    """A fingerpost that points up and to the right."""
    picture, arrow = blank(24, 24), blank(24, 24)
    beam(picture, 8, 12, 2, 12)
    line(arrow, [(5, 15), (15, 5)], SUNLIGHT, 4)
    polygon(arrow, [(9, 1), (19, 1), (19, 11)], SUNLIGHT)
    stamp(picture, outlined(arrow, WOOD[0]), 0, 0)
    return picture


def _timbers(height: int) -> Picture:
    picture = blank(24, height)
    stamp(picture, boards(24, height, WOOD), 0, 0)
    for y in {1, height - 4}:
        beam(picture, 1, y, 22, 3, WOOD[:2] + WOOD[3:] + WOOD[5:])
    for x in (0, 23):
        box(picture, x, 0, 1, height, WOOD[0])
    return picture


def _bow(step: int) -> Picture:
    """It is centred on a block of 12 by 12, at the front of a raft."""
    picture = blank(40, 64)
    beam(picture, 20, 3, 1, 24)
    flag = blank(40, 64)
    for x in range(16):
        box(flag, 18 - x, 4 + x // 5 + swing(step, 4, x / 9, x / 3), 1, 7 - x // 3, STRAW[4 if x % 8 < 4 else 3])
    stamp(picture, outlined(flag, STRAW[0]), 0, 0)
    lay(picture, bricks(40, 64, WOOD, 4, 40), [(15, 27), (28, 27), (28, 32), (25, 40), (21, 44), (15, 44)], WOOD[0])
    beam(picture, 15, 27, 14, 3, RED)
    return picture


def _hull() -> Picture:
    picture = blank(24, 18)
    lay(picture, bricks(24, 18, BARK, 4, 16), [(1, 1), (22, 1), (22, 10), (20, 16), (3, 16), (1, 10)], SHADOW)
    beam(picture, 1, 1, 22, 4, PAINT)
    box(picture, 1, 1, 22, 1, SUNLIGHT)
    return picture


def _rail() -> Picture:
    """It stands on a raft 112 px long, whose hull is under water. It is low and painted, so that jetties stand out."""
    picture, flag = blank(116, 36), blank(116, 36)
    polygon(flag, [(56, 4), (40, 8), (56, 13)], STRAW[4])
    stamp(picture, outlined(flag, STRAW[0]), 0, 0)
    beam(picture, 57, 1, 2, 30)
    for x in range(3, 112, 12):
        beam(picture, x, 25, 2, 8, PLASTER)
    beam(picture, 3, 24, 110, 2, PLASTER)
    beam(picture, 3, 31, 110, 5, PAINT)
    return picture


def _stilts(haze: Colour) -> Picture:
    picture = blank(16, 16)
    beam(picture, 6, -2, 4, 20, BARK)
    return muted(picture, haze, 0.25)


def _bale() -> Picture:
    picture = blank(24, 24)
    lay(picture, thatch(24, 24, STRAW), oblong(1, 1, 22, 22), SHADOW)
    box(picture, 1, 1, 22, 2, STRAW[5])
    box(picture, 1, 21, 22, 2, STRAW[1])
    box(picture, 9, 1, 1, 22, RED[2])
    return picture


def _gate() -> Picture:
    picture = blank(16, 24)
    stamp(picture, boards(16, 24, WOOD, 5), 0, 0)
    beam(picture, 1, 10, 14, 3, STONE)
    for x, y, width, height in ((0, 0, 16, 1), (0, 0, 1, 24), (15, 0, 1, 24), (0, 23, 16, 1)):
        box(picture, x, y, width, height, SHADOW)
    return picture


def _cask() -> Picture:
    picture = blank(40, 40)
    beam(picture, 6, 34, 28, 6, BARK)
    for radius, colour in ((18, WOOD[0]), (17, STONE[1]), (15, WOOD[1]), (13, WOOD[2])):
        disc(picture, 20, 19, radius, colour)
    for x in (12, 17, 22, 27):
        box(picture, x, 9, 1, 20, WOOD[1])
    beam(picture, 19, 22, 3, 5, BRASS)
    return muted(picture, SHADOW, 0.25)


def _banner() -> Picture:
    picture = blank(24, 48)
    lay(picture, blank(24, 48, RED[2]), [(4, 3), (19, 3), (19, 44), (12, 36), (4, 44)], RED[0], True)
    beam(picture, 1, 1, 22, 2, BARK)
    polygon(picture, [(12, 12), (16, 19), (12, 26), (8, 19)], BRASS[2])
    return picture


def _slit(light: Colour) -> Picture:
    picture = blank(24, 40)
    window(picture, 6, 4, 13, 30, light, [mix(tone, SHADOW, 0.4) for tone in STONE])
    return picture


def _weed(step: int) -> Picture:
    picture, tones = blank(32, 56), ramp(rgb("4f9e5c"))
    for x, height in ((9, 36), (16, 52), (23, 28)):
        stem = [(x + round(2.5 * math.sin(up / 7 + x - step * math.tau / 6) * min(1, up / 14)), 55 - up)
                for up in range(0, height, 2)]
        line(picture, stem, tones[2], 3)
        line(picture, [(across - 1, down) for across, down in stem], tones[4])
    return picture


def _wheat(step: int) -> Picture:
    picture, dice = blank(128, 28), Dice(7)
    for x in range(2, 126, 2):
        top = dice.roll(1, 9) + max(0, abs(x - 64) - 50)
        lean = swing(step, 10, 2, x / 14)
        line(picture, [(x + lean, top), (x + lean, top + 5), (x, 22), (x, 28)], STRAW[2])
        box(picture, x + lean - 1, top, 2, 6, STRAW[dice.roll(2, 4)])
    return picture
