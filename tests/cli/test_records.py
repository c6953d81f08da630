"""`foothold solve FOLDER --fastest`, which writes a pack's records."""

import json

import pytest

from command_line import run, save, succeed

FLAT = {"grid": {"rows": [".....", ".P.G.", "#####"]}}
WALLED = {"grid": {"rows": ["#####", "#P#G#", "#####"]}}


def pack(folder, levels):
    for name, level in levels.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        save(folder, level, name)
    return save(folder, {"levels": list(levels)}, "pack.json").parent


def solve(folder, *flags):
    return run("solve", folder, "--fastest", "--seconds", "2", *flags)


def records(folder):
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("records/*"))


def test_each_level_gets_a_record_that_fits_also_behind_a_door(tmp_path):
    hub = {"grid": {"rows": [".....", ".P...", "#####"]},
           "triggers": [{"type": "door", "x": 48, "y": 0, "width": 16, "height": 32, "to": "side.json"}]}
    save(pack(tmp_path, {"hub.json": hub, "deep/two.json": FLAT}), FLAT, "side.json")
    result = solve(tmp_path / "pack.json")
    assert (result.returncode, result.stderr, result.stdout.count("wrote")) == (0, "", 3)
    assert records(tmp_path) == ["deep/records/two.json", "records/hub.json", "records/side.json"]
    succeed("check", tmp_path)
    assert '"goal"' in succeed("simulate", tmp_path / "side.json", "--replay", tmp_path / "records" / "side.json")


def test_a_record_is_replaced_only_if_it_is_slower_stale_or_damaged(tmp_path):
    record = pack(tmp_path, {"one.json": FLAT}) / "records" / "one.json"
    solve(tmp_path)
    best = record.read_text()
    record.write_text(best + "\n")
    assert "keeps" in solve(tmp_path).stdout and record.read_text() == best + "\n"
    record.write_text("{ damaged")
    assert "wrote" in solve(tmp_path).stdout and record.read_text() == best

    slower = json.loads(best)
    slower["keys"], slower["outcome"]["ticks"] = "30 " + slower["keys"], slower["outcome"]["ticks"] + 30
    record.write_text(json.dumps(slower))
    assert "wrote" in solve(tmp_path).stdout and record.read_text() == best
    save(tmp_path, FLAT | {"player": {"run_speed": 60}}, "one.json")
    assert "wrote" in solve(tmp_path).stdout
    succeed("check", tmp_path)


@pytest.mark.parametrize("first, status", [(WALLED, 3), ("{", 1)])
def test_one_bad_level_does_not_keep_the_others_from_their_records(tmp_path, first, status):
    result = solve(pack(tmp_path, {"bad.json": first, "good.json": FLAT}))
    assert result.returncode == status and "bad.json" in result.stdout + result.stderr
    assert records(tmp_path) == ["records/good.json"]


def test_nothing_but_a_record_is_replaced(tmp_path):
    result = solve(pack(tmp_path, {"one.json": FLAT, "records/one.json": FLAT}))
    assert result.returncode == 1 and "this is a level" in result.stderr
    assert json.loads((tmp_path / "records" / "one.json").read_text()) == FLAT


def test_two_levels_cannot_share_a_record(tmp_path):
    result = solve(pack(tmp_path, {"one.json": FLAT, "one.level": FLAT}))
    assert result.returncode == 1 and "rename one" in result.stderr


def test_no_record_goes_through_a_link_out_of_the_folder(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (pack(tmp_path / "game", {"one.json": FLAT}) / "records").symlink_to(tmp_path / "elsewhere")
    result = solve(tmp_path / "game")
    assert result.returncode == 1 and "out of the folder" in result.stderr
    assert not list((tmp_path / "elsewhere").iterdir())


def test_a_folder_needs_fastest_and_takes_no_output(tmp_path):
    result = run("solve", pack(tmp_path, {"one.json": FLAT}))
    assert result.returncode == 1 and "--fastest" in result.stderr
    assert solve(tmp_path, "-o", tmp_path / "route.json").returncode == 2
    assert records(tmp_path) == []
