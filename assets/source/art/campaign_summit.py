"""The pictures of the third world's places below the peak."""

import summit_landmarks as landmarks
import summit_skies as skies
from pixels import Frames
from sources import read_palette, read_sprites
from summit_skies import colours
from terrain import terrain_sprites

Sprites = dict[str, Frames]
BLUEBIRD = colours("4a8ce8 3560b5 28448c 1c2c60")
WEATHER = {"crystal-path": "glint", "the-flock": "feather", "cable-car": "flake"}


def _backdrop(layers: skies.Layers) -> Sprites:
    return {name: [picture] for name, picture in layers.items()}


def _ground(shades: str) -> Sprites:
    """The mountain's ground in other colours: six of rock and then, if given, four of snow, each from dark to light."""
    return terrain_sprites("summit", read_palette("summit") | dict(zip("0123456789", colours(shades))))


def pictures() -> dict[str, Sprites]:
    grids = read_sprites("summit_places", read_palette("summit"))
    blue = read_sprites("summit_places", read_palette("summit") | dict(zip("wlmn", BLUEBIRD)))
    places: dict[str, Sprites] = {
        "places/mountain": {
            "flyer_goose": grids["flyer_goose"], "prop_cairn": [landmarks.cairn(24)], "prop_tent": landmarks.tent(),
            "wall_draught": landmarks.draught(), "lamp_brazier": landmarks.brazier(),
            "flyer_bluebird": blue["flyer_goose"]},
        "places/thin-air": _backdrop(skies.morning()) | _ground("18203c 29365a 33446c 465c88 5a74a0 829cc4") | {
            "prop_waterfall": landmarks.waterfall(), "prop_shrine": landmarks.shrine(),
            "wall_ice": landmarks.ice_wall(), "prop_ice_pillar": landmarks.ice_pillar()},
        "places/crystal-path": _backdrop(skies.geode())
        | _ground("081828 123048 183c58 245878 30749a 5cacc8 4c9cc0 84d0e4 c0f0f4 f0ffff") | {
            "lamp_heartstone": landmarks.crystals(150, colours("2c1c60 48308c 6444ac 9470d4")),
            "lamp_amethyst": landmarks.crystals(26, landmarks.AMETHYST),
            "decor_tall": [landmarks.crystals(20, landmarks.AMETHYST)[0].crop((-1, -23, 31, 25))]},
        "places/the-flock": _backdrop(skies.afternoon())
        | _ground("2c1a24 4a2c34 5a383c 7a4e48 966454 bc8868 b890a0 e4c4b8 fcecd8 ffffff") | {
            "prop_roost": landmarks.roost(), "prop_nest": landmarks.nest()},
        "places/cable-car": _backdrop(skies.snowfall()) | _ground("1a1e2a 2c3242 363e50 4a5468 606c80 8490a0") | {
            "prop_station": landmarks.station(), "prop_pylon": landmarks.pylon()},
        "places/false-summit": _backdrop(skies.gale()) | {
            "prop_flagged_cairn": landmarks.flagged_cairn(), "prop_windsock": landmarks.windsock()},
    }
    for place, weather in WEATHER.items():
        places[f"places/{place}"][weather] = grids[weather]
    return places
