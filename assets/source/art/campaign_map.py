"""The level map. Its stops are in the campaign's pack.json: move a landmark, and its stop must follow."""

from map_heights import draw_mountain, sky
from map_lowlands import draw_lowlands
from map_mine import draw_mine
from pixels import Frames
from sources import read_palette, read_sprites

SIZE = (640, 360)


def pictures() -> dict[str, dict[str, Frames]]:
    landmarks = {name: frames[0] for name, frames in read_sprites("miniatures", read_palette("meadow")).items()}
    picture = sky(SIZE)
    draw_mountain(picture, landmarks)
    draw_lowlands(picture, landmarks)
    draw_mine(picture, landmarks)
    return {"map": {"map": [picture]}}
