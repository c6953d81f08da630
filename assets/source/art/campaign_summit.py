"""The pictures of the third world's places."""

import summit_landmarks as landmarks
import summit_skies as skies
from landscape import cloud
from pixels import Frames, blank
from sources import read_palette, read_sprites
from summit_skies import colours
from terrain import terrain_sprites

Sprites = dict[str, Frames]
BLUEBIRD = colours("4a8ce8 3560b5 28448c 1c2c60")
WEATHER = {"crystal-path": "glint", "the-flock": "feather", "cable-car": "flake", "the-warden": "spark"}


def _backdrop(layers: skies.Layers) -> Sprites:
    return {name: [picture] for name, picture in layers.items()}


def _ground(shades: str) -> Sprites:
    """The mountain's ground in other colours: six of rock and then, if given, four of snow, each from dark to light."""
    return terrain_sprites("summit", read_palette("summit") | dict(zip("0123456789", colours(shades))))


def pictures() -> dict[str, Sprites]:
    grids = read_sprites("summit_places", read_palette("summit"))
    blue = read_sprites("summit_places", read_palette("summit") | dict(zip("wlmn", BLUEBIRD)))
    light, shade = colours("fff0e4 ecc0c8")
    left_face, right_face = landmarks.warden_face()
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
        "places/the-warden": _backdrop(skies.moonlight()) | _ground("0e1820 1c2e36 243a42 3c5a62 4c7070 78a094") | {
            "block_left_face": [left_face], "block_right_face": [right_face], "block_fist": landmarks.fist(),
            "wall_chain": landmarks.chain(), "prop_gears": landmarks.gears(), "lamp_heart": landmarks.heart(),
            "wall_throat": [blank(8, 8, landmarks.WORKS[2])]},
        "places/above-the-clouds": _backdrop(skies.sunrise())
        | _ground("281834 432a50 52345c 724a70 946080 c88c94 b890c0 f0c4cc fff0e0 ffffff") | {
            "prop_bell_gate": landmarks.bell_gate(), "prop_horn": landmarks.horn(),
            "prop_cloud": [cloud(190, 4, light, shade, 0.5)]},
        "places/northern-lights": _backdrop(skies.aurora())
        | _ground("060c1c 141e3a 1a2848 2a3e64 38567c 5c8ca4 4c94a4 84d4c0 ccf8e0 f4fff8") | {
            "prop_observatory": landmarks.observatory(), "saw_star": landmarks.star()},
    }
    for place, weather in WEATHER.items():
        places[f"places/{place}"][weather] = grids[weather]
    return places
