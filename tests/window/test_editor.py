"""The editor in a real window: the mouse, the keys, and all that keeps work from being lost."""

import json
import subprocess
from collections.abc import Callable
from pathlib import Path

import pytest
from conftest import EXECUTABLE, PATIENCE_SECONDS, RunningGame, wait_for

Start = Callable[..., RunningGame]
Place = tuple[float, float]

YARD = """{
  // the author's own note
  "bounds": {"x": 0, "y": 0, "width": 320, "height": 160},
  "spawn":  {"x": 16, "y": 114},
  "blocks": [
    {"x": 0, "y": 128, "width": 64, "height": 32} // home
  ]
}
"""
YARD_MIDDLE = (160, 80)
DRAWN = {"x": 96, "y": 64, "width": 48, "height": 16}

MAP = {"type": "map", "orientation": "orthogonal", "width": 20, "height": 10, "tilewidth": 16, "tileheight": 16,
       "tilesets": [], "layers": [{"type": "objectgroup", "name": "Solid", "objects": [
           {"id": 1, "x": 0, "y": 128, "width": 160, "height": 16}]}]}


class Author:
    """Works the editor in the yard's coordinates, knowing where the window shows its middle, and at what zoom."""

    def __init__(self, game: RunningGame, level: Path) -> None:
        self.game, self.level = game, level
        self.middle: Place = (532, 271)
        self.zoom = 2.625

    def point_at(self, place: Place) -> None:
        pixel = [round(self.middle[axis] + (place[axis] - YARD_MIDDLE[axis]) * self.zoom) for axis in (0, 1)]
        self.game.xdotool("mousemove", "--window", self.game.window, *pixel)

    def drag(self, start: Place, end: Place, button: int = 1) -> None:
        self.point_at(start)
        self.game.xdotool("mousedown", button)
        self.point_at(end)
        self.game.xdotool("mouseup", button)

    def click(self, place: Place, button: int = 1) -> None:
        self.drag(place, place, button)

    def press(self, *keys: str) -> None:
        self.game.xdotool("key", *keys)

    def see(self, title: str) -> None:
        wait_for(lambda: title in self.game.title(), f"the title {title!r}")

    def draw_block(self) -> None:
        self.drag((100, 68), (140, 76))
        self.see("(unsaved)")

    def save(self) -> None:
        self.see("(unsaved)")
        self.press("ctrl+s")
        self.see(f"{self.level.name} - Foothold editor")

    def has_saved(self, part: dict[str, int]) -> bool:
        return json.dumps(part) in self.level.read_text()


@pytest.fixture
def level(tmp_path: Path) -> Path:
    path = tmp_path / "yard.json"
    path.write_text(YARD)
    return path


@pytest.fixture
def author(start: Start, level: Path) -> Author:
    return Author(start("edit", level, "--trace"), level)


def recovery_files(data_folder: Path) -> list[Path]:
    return list(data_folder.glob("recovery/*.json"))


def test_a_level_is_built_by_mouse_played_to_the_goal_and_saved(author: Author, level: Path) -> None:
    author.drag((68, 132), (316, 156))
    author.save()
    author.press("t")
    author.click((288, 116))
    author.press("e")
    author.click((200, 120))
    author.point_at((104, 120))
    author.press("F2")
    author.see("Trying the level")
    author.game.xdotool("keydown", "Right")
    wait_for(lambda: author.game.events("goal"), "the goal")
    author.game.xdotool("keyup", "Right")
    assert author.game.ticks()[0]["x"] == pytest.approx(98, abs=1)
    assert len(author.game.events("coin")) == 1
    assert "goal" not in level.read_text()

    author.press("F2")
    author.save()
    assert level.read_text() == YARD.replace(""" // home
  ]
""", """, // home
    {"x": 64, "y": 128, "width": 256, "height": 32}
  ],
  "triggers": [
    {"type": "goal", "x": 280, "y": 96, "width": 16, "height": 32}
  ],
  "entities": [
    {"type": "coin", "x": 196, "y": 116}
  ]
""")
    author.press("ctrl+z", "ctrl+z", "ctrl+z")
    author.save()
    assert level.read_text() == YARD


def test_a_part_of_the_palette_is_painted_left_of_the_grid(author: Author, level: Path) -> None:
    crate = (86, 487)
    author.game.xdotool("mousemove", "--window", author.game.window, *crate, "click", 1)
    author.point_at(YARD_MIDDLE)
    author.press("g", "minus")
    author.zoom = 2
    author.click((-8, 8))
    author.save()
    grid = json.loads(level.read_text().replace("// the author's own note", "").replace("// home", ""))["grid"]
    assert grid == {"rows": ["c"], "x": -16, "legend": {"c": {"type": "crate"}}}


def test_the_pointer_is_right_after_resizing_panning_and_zooming(author: Author) -> None:
    author.game.xdotool("windowmove", author.game.window, 0, 0, "windowsize", "--sync", author.game.window, 1366, 768)
    # A title that changes shows that the editor has had a frame at the new size.
    author.press("ctrl+a", "Right")
    author.see("(unsaved)")
    author.press("ctrl+z", "Escape")
    author.see("yard.json - Foothold editor")
    author.middle, author.zoom = (718, 385), 4
    author.drag((100, 40), (130, 50), button=2)
    author.middle = (838, 425)
    author.click(YARD_MIDDLE, button=4)
    author.zoom = 6
    author.draw_block()
    author.save()
    assert author.has_saved(DRAWN)


def test_properties_are_typed_and_a_faulty_one_changes_nothing(author: Author) -> None:
    author.draw_block()
    author.save()
    author.press("Tab", "Tab", "Delete", "Return", "Escape", "Right")
    author.save()
    assert author.has_saved(DRAWN | {"x": 104})
    author.press("Tab", "Tab", "End", "BackSpace", "Tab")
    author.see("(unsaved)")
    author.game.xdotool("type", "40.5")
    author.save()
    assert '{"x": 10, "y": 40.5, "width": 48, "height": 16}' in author.level.read_text()


def test_a_file_that_changes_on_disk_is_reloaded_if_nothing_is_unsaved(author: Author, level: Path) -> None:
    author.see("Foothold editor")
    level.write_text(YARD.replace('"x": 16', '"x": 40'))

    def starts_at_the_new_spawn() -> bool:
        author.press("shift+F2")
        author.see("Trying the level")
        author.press("F2")
        author.see("Foothold editor")
        return any(tick["x"] == 40 for tick in author.game.ticks())

    wait_for(starts_at_the_new_spawn, "the reload")
    author.draw_block()
    author.save()
    assert author.has_saved(DRAWN) and '"x": 40' in level.read_text()


def test_it_asks_before_overwriting_and_undo_brings_the_other_version_back(author: Author, level: Path) -> None:
    author.draw_block()
    theirs = YARD.replace("own note", "second thoughts")
    level.write_text(theirs)
    author.press("ctrl+s")
    author.see("changed on disk")
    author.press("Escape")
    author.see("(unsaved)")
    assert level.read_text() == theirs

    author.press("ctrl+s", "Down", "Return")
    wait_for(lambda: author.has_saved(DRAWN), "the save")
    author.press("ctrl+z")
    author.save()
    assert level.read_text() == theirs


@pytest.mark.parametrize("keys, saved", [(["Return"], True), (["Down", "Return"], False)])
def test_it_asks_before_quitting(author: Author, data_folder: Path, keys: list[str], saved: bool) -> None:
    author.draw_block()
    wait_for(lambda: recovery_files(data_folder), "the recovery file")
    author.press("ctrl+q")
    author.see("Save the changes?")
    author.press(*keys)
    assert author.game.process.wait(PATIENCE_SECONDS) == 0
    assert author.has_saved(DRAWN) == saved
    assert not recovery_files(data_folder)


@pytest.mark.parametrize("crashes", [True, False])
def test_unsaved_work_survives_a_kill(start: Start, author: Author, data_folder: Path, crashes: bool) -> None:
    author.draw_block()
    if crashes:
        wait_for(lambda: recovery_files(data_folder), "the recovery file")
        author.game.process.kill()
        author.game.process.wait()
    else:
        author.game.quit()
    assert author.level.read_text() == YARD

    again = Author(start("edit", author.level), author.level)
    again.see("Restore unsaved work?")
    again.press("Return")
    again.save()
    assert again.has_saved(DRAWN)
    assert not recovery_files(data_folder)


def test_unsaved_work_is_offered_for_a_level_that_is_gone(start: Start, author: Author, level: Path) -> None:
    author.draw_block()
    author.game.quit()
    level.unlink()
    again = Author(start("edit", level), level)
    again.see("Restore unsaved work?")
    again.press("Return")
    again.save()
    assert again.has_saved(DRAWN)


def test_f2_opens_the_editor_from_play_and_escape_plays_on(start: Start, level: Path) -> None:
    author = Author(start(level), level)
    author.press("F2")
    author.see("Foothold editor")
    author.draw_block()
    author.press("Escape", "Escape")
    author.see("Save the changes?")
    author.press("Return")
    wait_for(lambda: author.game.title() == "yard.json - Foothold", "play")
    assert author.has_saved(DRAWN)


def test_edits_to_a_tiled_map_go_to_its_own_file(start: Start, level: Path) -> None:
    tiled = level.with_suffix(".tmj")
    tiled.write_text(json.dumps(MAP))
    author = Author(start("edit", tiled), level.with_name("yard.tmj.foothold.json"))
    author.see("Foothold editor")
    author.press("m")
    author.press("f")
    author.press("b")
    author.draw_block()
    author.save()
    assert json.loads(author.level.read_text()) == {"format": 1, "blocks": [DRAWN]}
    assert tiled.read_text() == json.dumps(MAP)


def test_a_folder_opens_as_a_pack_and_a_new_level_takes_a_copy(start: Start, level: Path) -> None:
    (level.parent / "pack.json").write_text('{"levels": ["yard.json"]}')
    author = Author(start("edit", level.parent), level.with_name("second.json"))
    author.see("pack.json - Foothold editor")
    author.press("Return")
    author.see("yard.json - Foothold editor")
    author.press("ctrl+a", "ctrl+c", "ctrl+n")
    author.see("New level")
    author.game.xdotool("type", "second")
    author.press("Return")
    author.see("second.json - Foothold editor")
    author.press("ctrl+v")
    author.save()
    assert [block["width"] for block in json.loads(author.level.read_text())["blocks"]] == [64]


def test_a_missing_level_is_reported_instead_of_opened(tmp_path: Path) -> None:
    result = subprocess.run([EXECUTABLE, "edit", tmp_path / "none.json"], capture_output=True, text=True,
                            timeout=PATIENCE_SECONDS)
    assert result.returncode == 1
    assert "none.json:1:1: error" in result.stderr


@pytest.mark.parametrize("layout, bracket_left, bracket_right, plus, minus", [
    ("us", "34", "35", "50+21", "20"), ("de", "108+17", "108+18", "35", "61"),
    ("fr", "108+14", "108+20", "50+21", "15"), ("es", "108+34", "108+35", "35", "61"),
    ("ch", "108+34", "108+35", "50+10", "61"), ("cz", "108+41", "108+42", "10", "61"),
    ("ru", "34", "35", "50+21", "20")])
def test_signs_are_shortcuts_on_any_layout(start: Start, level: Path, display: str, layout: str, bracket_left: str,
                                           bracket_right: str, plus: str, minus: str) -> None:
    """The keys are X11's codes for their positions: 50 is Shift, 108 is AltGr, 37 is Ctrl and 39 is S."""
    subprocess.run(["setxkbmap", "-display", display, layout], check=True)
    try:
        author = Author(start("edit", level), level)
        author.point_at(YARD_MIDDLE)
        author.press(plus, plus, minus, minus, bracket_left, bracket_left, bracket_right)
        author.zoom = 2
        author.drag((106, 74), (130, 77))
        author.press(plus)
        author.drag((193, 33), (255, 47))
        author.see("(unsaved)")
        author.press("37+39")
        author.see(f"{level.name} - Foothold editor")
    finally:
        subprocess.run(["setxkbmap", "-display", display, "us"], check=True)
    assert author.has_saved({"x": 104, "y": 72, "width": 28, "height": 8}), "the snap is 4 px, and the zoom is 2"
    assert author.has_saved({"x": 172, "y": 44, "width": 44, "height": 16}), "the zoom has changed"


def test_a_picture_from_the_browser_gives_a_lone_level_its_own_theme(author: Author, level: Path) -> None:
    strip = Path(__file__).parents[2] / "assets/themes/meadow/things/walker.16x16.png"
    (level.parent / "Boar Run (16x16).png").write_bytes(strip.read_bytes())
    author.press("ctrl+i")
    author.see("Add a picture")
    author.press("b", "o", "a", "r", "Return")
    author.see("Add Boar Run")
    author.press("Return")
    author.save()
    sprites = json.loads((level.parent / "look/theme.json").read_text())["sprites"]
    assert sprites["walker_boar"]["frame"] == [16, 16]
    assert '"theme": "./look"' in level.read_text().replace(":  ", ": ")
    assert '"look": "boar"' in level.read_text()
