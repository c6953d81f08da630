"""Joins the PNG frames in a folder's subfolders into one GIF: join_frames.py FOLDER OUTPUT"""

import sys
from pathlib import Path

from PIL import Image

FRAME_MILLISECONDS = 50
COLOURS = 96
MOST_BYTES = 2_000_000


def load_scene(folder: Path) -> list[Image.Image]:
    """A scene's frames share one palette, or its colours would flicker."""
    frames = [Image.open(file).convert("RGB") for file in sorted(folder.glob("*.png"))]
    width, height = frames[0].size
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, height * number))
    palette = strip.quantize(COLOURS, Image.Quantize.MAXCOVERAGE)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main() -> None:
    folder, output = Path(sys.argv[1]), Path(sys.argv[2])
    frames = [frame for scene in sorted(folder.iterdir()) for frame in load_scene(scene)]
    frames[0].save(output, save_all=True, append_images=frames[1:], duration=FRAME_MILLISECONDS, loop=0)
    size = output.stat().st_size
    print(f"{output}: {len(frames)} frames, {size:,} bytes")
    if size > MOST_BYTES:
        sys.exit(f"that is more than {MOST_BYTES:,} bytes; take fewer frames")


if __name__ == "__main__":
    main()
