"""The pictures of the third world's places below the peak."""

from PIL import Image

import summit_landmarks as landmarks
import summit_skies as skies
from pixels import Frames, flipped
from props import prop_sprites
from sources import read_palette, read_sprites
from summit_skies import colours
from terrain import terrain_sprites

Sprites = dict[str, Frames]
BLUEBIRD = colours("4a8ce8 3560b5 28448c 1c2c60")
DEEP_ICE = colours("18203c 2f6cc9 3c90e0 5cb8f4")
RED_STEEL = colours("ff6a44 e8453c c42c38 7c1c3c")
WEATHER = {"crystal-path": "glint", "the-flock": "feather", "cable-car": "flake"}


def _backdrop(layers: skies.Layers) -> Sprites:
    return {name: [picture] for name, picture in layers.items()}


def _ground(shades: str) -> Sprites:
    """The mountain's ground in other colours: six of rock and then, if given, four of snow, each from dark to light."""
    return terrain_sprites("summit", read_palette("summit") | dict(zip("0123456789", colours(shades))))


def pictures() -> dict[str, Sprites]:
    palette = read_palette("summit")
    grids = read_sprites("summit_places", palette)
    blue = read_sprites("summit_places", palette | dict(zip("wlmn", BLUEBIRD)))
    ice = read_sprites("looks", palette | dict(zip("Bbic", DEEP_ICE)))
    places: dict[str, Sprites] = {
        "places/mountain": {
            "flyer_goose": grids["flyer_goose"], "prop_cairn": [landmarks.cairn(24)], "prop_tent": landmarks.tent(),
            "wall_draught": landmarks.draught(), "lamp_brazier": landmarks.brazier(),
            "flyer_bluebird": blue["flyer_bluebird"]} | read_sprites("summit_creatures", palette),
        "places/thin-air": _backdrop(skies.morning()) | _ground("18203c 29365a 33446c 465c88 5a74a0 829cc4") | {
            "prop_waterfall": landmarks.waterfall(), "prop_shrine": landmarks.shrine(),
            "wall_ice": landmarks.ice_wall(), "prop_ice_pillar": landmarks.ice_pillar(),
            "plank_icicle": grids["plank_icicle"], "plank_ice": ice["plank_ice"], "block_ice": ice["block_ice"]},
        "places/crystal-path": _ground("080c20 121834 181e40 2c3464 404c88 6c80bc 4c9cc0 84d0e4 c0f0f4 f0ffff") | {
            "lamp_heartstone": landmarks.crystals(150, colours("2c1c60 48308c 6444ac 9470d4")),
            "lamp_amethyst": landmarks.crystals(26, landmarks.AMETHYST),
            "crystal_great": landmarks.great_crystal([palette[key] for key in "Ggxw"], palette["k"]),
            "crystal_spent_great": landmarks.great_crystal_spent(palette["g"]),
            "decor_tall": [landmarks.crystals(20, landmarks.AMETHYST)[0].crop((-1, -23, 31, 25))]},
        "places/the-flock": _backdrop(skies.afternoon())
        | _ground("2c1a24 4a2c34 5a383c 7a4e48 966454 bc8868 b890a0 e4c4b8 fcecd8 ffffff") | {
            "prop_roost": landmarks.roost(), "prop_nest": landmarks.nest(), "prop_snag": landmarks.snag(),
            "key_egg": grids["key_egg"]},
        "places/cable-car": _backdrop(skies.snowfall()) | _ground("1a1e2a 2c3242 363e50 4a5468 606c80 8490a0") | {
            "prop_station": landmarks.station(), "prop_pylon": landmarks.pylon(), "prop_mast": landmarks.mast(),
            "wall_trestle": landmarks.trestle(), "saw": prop_sprites(palette | dict(zip("wlmn", RED_STEEL)))["saw"]},
        "places/false-summit": _backdrop(skies.gale()) | {
            "prop_flagged_cairn": landmarks.flagged_cairn(), "prop_windsock": landmarks.windsock(),
            "prop_windsock_right": flipped(landmarks.windsock(), Image.Transpose.FLIP_LEFT_RIGHT),
            "wall_river": landmarks.river()},
    }
    for place, weather in WEATHER.items():
        places[f"places/{place}"][weather] = grids[weather]
    return places
