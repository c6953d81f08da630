"""The pictures of the last three places: the Warden, the peak and the northern lights."""

import peak_landmarks as landmarks
import peak_warden as warden
import peak_warden_face as head
import peak_warden_fight as fight
import summit_skies as skies
from pixels import Frames, blank
from sources import read_palette, read_sprites
from summit_landmarks import pylon
from summit_skies import colours
from terrain import terrain_sprites

Sprites = dict[str, Frames]


def _backdrop(layers: skies.Layers) -> Sprites:
    return {name: [picture] for name, picture in layers.items()}


def _ground(shades: str) -> Sprites:
    """The mountain's ground in other colours: six of rock and then, if given, four of snow, each from dark to light."""
    return terrain_sprites("summit", read_palette("summit") | dict(zip("0123456789", colours(shades))))


def _fight() -> Sprites:
    moods = {"stern": head.STERN, "angry": head.ANGRY, "furious": head.FURIOUS, "asleep": head.ASLEEP}
    return {f"prop_{name}": head.face(mood) for name, mood in moods.items()} | fight.belly() | {
        "prop_body": head.body(), "flyer_heart": fight.flying_heart(), "flyer_crown": fight.flying_crown(),
        "block_gate": fight.gate(), "block_padlock": fight.padlock(), "plank_grate": fight.grate(),
        "plank_shelf": fight.shelf(), "block_arms": fight.arms(), "beam_glare": fight.glare(),
        "emitter_glare": fight.glare_spot(), "beam_knuckles": fight.knuckles(), "pip": fight.pip(),
        "shot": fight.shot()}


def pictures() -> dict[str, Sprites]:
    grids = read_sprites("peak_places", read_palette("summit"))
    left_face, right_face = warden.warden_face()
    return {
        "places/the-warden": _backdrop(skies.moonlight()) | _ground("0e1820 1c2e36 243a42 3c5a62 4c7070 78a094") | {
            "block_left_face": [left_face], "block_right_face": [right_face], "block_fist": warden.fist(),
            "wall_chain": warden.chain(), "prop_gears": warden.gears(), "lamp_heart": warden.heart(),
            "wall_throat": [blank(8, 8, warden.WORKS[2])], "spark": grids["spark"]} | _fight(),
        "places/above-the-clouds": _backdrop(skies.sunrise())
        | _ground("281834 432a50 52345c 724a70 946080 c88c94 b890c0 f0c4cc fff0e0 ffffff") | {
            "prop_bell_gate": landmarks.bell_gate(), "prop_horn": landmarks.horn(),
            "prop_cloud": landmarks.drifting_cloud(), "prop_pylon": pylon()},
        "places/northern-lights": _backdrop(skies.aurora())
        | _ground("060c1c 141e3a 1a2848 2a3e64 38567c 5c8ca4 4c94a4 84d4c0 ccf8e0 f4fff8") | {
            "prop_observatory": landmarks.observatory(), "saw_star": landmarks.star()},
    }
