"""The commands that search: `solve`, `check --solve` and `playtest`."""

from command_line import run, save, succeed


def with_door(to):
    return {"grid": {"rows": [".P..D", "#####"], "legend": {"D": {"type": "door", "to": to}}}}


def test_a_door_is_a_finish_only_if_its_file_exists(tmp_path):
    level = save(tmp_path, with_door("next.json"))
    assert run("solve", level).returncode == 3
    assert run("check", "--solve", level).returncode != 0
    save(tmp_path, {"grid": {"rows": ["PG", "##"]}}, "next.json")
    assert "solved: the door to `next.json` in" in succeed("solve", level)
