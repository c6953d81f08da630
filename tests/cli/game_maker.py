"""Writes a pack, and exports it with a stand-in for the portable package."""

import json
import shutil
import zipfile

from PIL import Image

from command_line import run, save, stand_in_package

GRID = {"grid": {"rows": [".P..G", "#####"]}}
WINDOWS = {"foothold": None, "foothold.exe": b"MZ"}
MAP = """<map orientation="orthogonal" width="5" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1" source="../art/tiles.tsx"/>
<layer name="ground" width="5" height="2"><data encoding="csv">0,0,0,0,0,1,1,1,1,1</data></layer>
<objectgroup><object id="1" template="../art/goal.tx" x="64" y="0"/></objectgroup></map>"""


def door(to):
    return GRID | {"triggers": [{"type": "door", "to": str(to), "x": 32, "y": 0, "width": 16, "height": 16}]}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, tuple):
            Image.new("RGBA", content, "blue").save(folder / name)
        else:
            save(folder, content, name)


class Maker:
    """A pack that lies in folders whose names are nobody's business."""

    def __init__(self, folder):
        self.folder, self.zip = folder, folder / "out.zip"
        self.included = []
        self.pack = folder / "secret" / "private" / "caves"
        write(self.pack, {"pack.json": {"name": "Three Caves", "levels": ["one.json"]}, "one.json": GRID})

    def export(self, changes=None, output=None):
        package = stand_in_package(self.folder / "package.zip", changes or {})
        return run("export", self.pack, "-o", output or self.zip, "--with", package,
                   *(word for path in self.included for word in ("--include", path)))

    def exported(self, changes=None):
        result = self.export(changes)
        assert result.returncode == 0, result.stderr
        with zipfile.ZipFile(self.zip) as game:
            return {name: game.read(name) for name in game.namelist() if not name.endswith("/")}

    def refusal(self, changes=None, output=None):
        earlier = stand_in_package(self.zip, {}).read_bytes()
        result = self.export(changes, output)
        assert result.returncode == 1 and self.zip.read_bytes() == earlier
        return result.stderr

    def unzip(self):
        """Elsewhere, with the maker's files gone. Returns the pack's folder there."""
        shutil.rmtree(self.folder / "secret")
        with zipfile.ZipFile(self.zip) as game:
            game.extractall(self.folder / "friend é")
        (home,) = (self.folder / "friend é").iterdir()
        return home / json.loads((home / "assets" / "game.json").read_text())["pack"]
