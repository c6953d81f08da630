"""The places of the campaign's second world, the mine."""

import cavern_depths as depths
import cavern_landmarks as landmarks
import cavern_props as props
import cavern_vault as vault
from cavern_easel import ramp
from cavern_guns import guns
from cavern_works import works
from pixels import Dice, Frames, Picture, blank, box, disc, mix
from scenery import tall_decor
from sources import Palette, read_palette, read_sprites
from strata import deep_ground
from terrain import SIZE, terrain_sprites

# For each place: what fills its backdrop, the theme whose stones it has, and its back wall.
PLACES: dict[str, tuple[depths.Motif, str, str]] = {
    "adit": (depths.trestle, "cavern", "wall_planks"),
    "grinder": (depths.millwork, "cavern", "wall_planks"),
    "clockworks": (depths.pipework, "summit", "wall_stone"),
    "forge": (depths.smokestack, "summit", "wall_stone"),
    "vault": (depths.column, "summit", "wall_stone"),
    "magazine": (depths.bastion, "summit", "wall_stone"),
    "shaft": (depths.basalt, "cavern", "wall_planks"),
    "geode": (depths.quartz, "cavern", ""),
}
CREATURES = {
    "grinder": ("walker_cricket",),
    "forge": ("flyer_bat",),
    "vault": ("walker_cricket", "flyer_bat"),
    "shaft": ("walker_cricket",),
}


def pictures() -> dict[str, dict[str, Frames]]:
    folders = {"places/daylight": depths.daylight(read_palette("summit"))}
    cavern = read_palette("cavern")
    grounds = {stones: terrain_sprites(stones, cavern) for stones in ("cavern", "summit")}
    creatures = read_sprites("mine_creatures", cavern)
    for seed, (name, (motif, stones, wall)) in enumerate(PLACES.items()):
        palette = place_palette(name)
        sprites = depths.depths(motif, palette, seed)
        for kind in ("terrain_fill", "terrain_frame", "terrain_inner"):
            sprites[kind] = [_repainted(grounds[stones][kind][0], cavern, palette)]
        sprites["terrain_deep"] = [deep_ground("cavern", palette)]
        decor = read_sprites("cavern", palette)
        sprites |= {kind: decor[kind] for kind in ("decor_floor", "decor_ceiling")}
        sprites["mote"] = _mote(palette)
        sprites |= {pose: frames for pose, frames in creatures.items() if pose.startswith(CREATURES.get(name, ()))}
        if wall:
            sprites[wall] = [_bricks(palette) if wall == "wall_stone" else _boards(palette)]
        folders[f"places/{name}"] = sprites | _furnishings(name, palette) | works(name, palette)
    # The shaft's hoist rises into the daylight, and must look the same there.
    folders["places/daylight"] |= {part: folders["places/shaft"][part] for part in ("hanger_hoist", "plank_hoist")}
    return folders


def place_palette(name: str) -> Palette:
    palette = read_palette("cavern") | read_palette(f"mine/{name}")
    for key, share in zip("def", (0.35, 0.55, 0.8)):
        palette[key] = mix(palette["sky_middle"], palette["8"], share)
    return palette | {"a": palette["9"], "A": palette["7"]}


def _repainted(picture: Picture, old: Palette, new: Palette) -> Picture:
    swaps = {old[key]: new[key] for key in "0123456789"}
    result = blank(*picture.size)
    result.putdata([swaps.get(colour, colour) for colour in picture.getdata()])
    return result


def _bricks(palette: Palette) -> Picture:
    """In the colours of the backdrop rather than the ground, so that it is never taken for solid."""
    dice, joint = Dice(2), mix(palette["sky_top"], palette["sky_middle"], 0.55)
    picture = blank(SIZE, SIZE, joint)
    for y in range(0, SIZE, 16):
        for x in (0, 32):
            face = mix(palette["sky_middle"], palette["sky_bottom"], dice.between(0, 0.3))
            for left in (x + y % 32, x + y % 32 - SIZE):
                box(picture, left, y, 31, 15, face)
                box(picture, left + 1, y, 29, 1, mix(face, palette["glow"], 0.05))
                box(picture, left + 4 + y // 3, y + 5 + x // 6, 3, 1, joint)
    return picture


def _boards(palette: Palette) -> Picture:
    dice, joint = Dice(6), palette["sky_top"]
    picture = blank(SIZE, SIZE, joint)
    for x in range(0, SIZE, 8):
        face = mix(palette["sky_middle"], palette["U"], dice.between(0.1, 0.35))
        box(picture, x, 0, 7, SIZE, face)
        box(picture, x, 0, 1, SIZE, mix(face, palette["glow"], 0.06))
        box(picture, x, dice.roll(0, SIZE - 1), 7, 1, joint)
        for _ in range(4):
            box(picture, x + dice.roll(2, 5), dice.roll(0, SIZE - 12), 1, dice.roll(4, 12), mix(face, joint, 0.4))
    return picture


def _mote(palette: Palette) -> Frames:
    frames = []
    for radius in (0, 1.5, 2.2, 1.5):
        frame = blank(5, 5)
        disc(frame, 2.5, 2.5, radius, (*palette["glow"][:3], 60))
        box(frame, 2, 2, 1, 1, palette["glow"])
        frames.append(frame)
    return frames


def _side_rooms(palette: Palette) -> dict[str, Frames]:
    archive, still, weighing, foundry = (vault.in_room(palette, room) for room in vault.AIRS)
    return {"wall_ledgers": [vault.ledgers(archive)], "lamp_rose_window": vault.rose_window(archive),
            "wall_tiles": [vault.tiles(still)], "prop_alembic": vault.alembic(still),
            "wall_panels": [vault.panels(weighing)], "prop_scales": vault.scales(weighing),
            "wall_firebrick": [_bricks(foundry)], "lamp_furnace": landmarks.furnace(foundry)}


def _furnishings(name: str, palette: Palette) -> dict[str, Frames]:
    lamp_post, _, pit_prop, _ = growth = tall_decor("cavern", palette)
    match name:
        case "adit":
            return {"prop_headframe": landmarks.headframe(palette), "prop_cart": [props.cart(palette)],
                    "prop_timbering": [props.timbering(palette)], "decor_tall": growth}
        case "grinder":
            return {"prop_grinder": landmarks.grinder(palette), "prop_cart": [props.cart(palette)],
                    "prop_pulleys": props.pulleys(palette), "decor_tall": [lamp_post, pit_prop]}
        case "clockworks":
            return {"prop_clock": landmarks.clock(palette), "prop_standpipe": props.standpipe(palette),
                    "prop_cogs": props.cogs(palette), "decor_tall": [lamp_post]}
        case "forge":
            return {"lamp_furnace": landmarks.furnace(palette), "prop_anvil": [props.anvil(palette)],
                    "prop_coal": [props.heap(48, 3, ramp(palette, "n"))], "decor_tall": [lamp_post]}
        case "vault":
            return {"prop_vault_door": landmarks.vault_door(palette), "prop_banner": props.banner(palette),
                    "lamp_hoard": props.hoard(palette), "decor_tall": [lamp_post]} | _side_rooms(palette)
        case "magazine":
            return {"prop_bombard": landmarks.bombard(palette), "prop_kegs": [props.kegs(palette)],
                    "decor_tall": [lamp_post]} | guns(palette)
        case "shaft":
            return {"lamp_mountain_king": landmarks.mountain_king(palette), "hanger_hoist": [props.bridle(palette)],
                    "plank_hoist": read_sprites("looks", read_palette("cavern"))["plank_lift"],
                    "prop_timbering": [props.timbering(palette)], "decor_tall": [lamp_post, pit_prop]}
        case _:
            return {"lamp_geode_heart": landmarks.geode_heart(palette),
                    "block_crystal": [props.crystal_block(palette)],
                    "decor_tall": [props.crystals(palette, height) for height in (44, 30)]}
