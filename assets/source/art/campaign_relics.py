"""The views and the relics that tell one stretch of a later level from the next."""

import cavern_props as props
import cavern_relics as mine
import summit_relics as relics
import summit_vistas as vistas
from campaign_cavern import place_palette
from cavern_easel import ramp
from pixels import Frames
from sources import read_palette, read_sprites
from summit_skies import colours


def _mine() -> dict[str, dict[str, Frames]]:
    magazine, shaft, geode = map(place_palette, ("magazine", "shaft", "geode"))
    return {
        "places/magazine": {"prop_target": [mine.target(magazine)], "prop_pier": [mine.pier(magazine)],
                            "prop_round_shot": [props.heap(48, 4, ramp(magazine, "m", 0.5))]},
        "places/shaft": {"lamp_sentinel": mine.sentinel(shaft), "prop_alarm_bell": mine.alarm_bell(shaft),
                         "lamp_sunbeam": [mine.sunbeam(shaft)], "prop_cart": [props.cart(shaft)]},
        "places/geode": {"prop_wyrm": [mine.wyrm(geode)], "lamp_agate": mine.agate(geode),
                         "lamp_toadstools": mine.toadstools(geode), "lamp_glow_worms": mine.glow_worms(geode)},
    }


def pictures() -> dict[str, dict[str, Frames]]:
    palette = read_palette("summit")
    ravens = {name: relics.rimmed(frames) for name, frames in read_sprites("summit_creatures", palette).items()
              if name.startswith("flyer_raven")}
    plum = colours("4c3058 583a64 644470 7c5884")
    return _mine() | {
        "places/thin-air": {"pilgrims_way": [vistas.pilgrims_way()]},
        "places/crystal-path": {name: [picture] for name, picture in vistas.glacier().items()} | {
            "prop_mammoth": relics.mammoth(), "prop_longship": relics.longship(), "prop_shoal": relics.shoal()},
        "places/the-flock": {"valley": [vistas.valley()], "near": [vistas.groves()], "prop_larch": relics.larch(),
                             "wall_hollow": relics.hollow(colours("6c4848 785250 845c54"))},
        "places/false-summit": ravens | {
            "prop_bent_pine": relics.bent_pine(), "prop_wind_pump": relics.wind_pump(), "prop_kite": relics.kite(),
            "wall_hollow": relics.hollow(colours("443c60 4c446c 564c78"))},
        "places/above-the-clouds": {
            "islands": [vistas.cloud_islands()], "prop_balloon": relics.moored_balloon(),
            "wall_hollow": relics.hollow(plum), "prop_cave_mouth": relics.cave_mouth(plum)},
        "places/northern-lights": {
            "constellations": [vistas.constellations()], "range": [vistas.night_range()],
            "flyer_goose": relics.rimmed(read_sprites("summit_places", palette)["flyer_goose"]),
            "crystal": relics.haloed(read_sprites("props", palette)["crystal"])},
    }
