"""Network paths, through paths.cpp as the command in PATHS runs it. scripts/test-windows runs this."""

import os
import shlex
import subprocess

import pytest

SHARE = r"\\server\share"


def expect(*rows, **variables):
    """Each row is an operation, its two paths and the right result."""
    output = subprocess.run(shlex.split(os.environ["PATHS"]), check=True, stdout=subprocess.PIPE, encoding="utf-8",
                            input="".join("\t".join(row[:3]) + "\n" for row in rows), env=os.environ | variables).stdout
    assert [(*row[:3], result) for row, result in zip(rows, output.splitlines(), strict=True)] == list(rows)


def test_a_share_is_a_root_as_a_drive_is():
    expect(("normal", SHARE + r"\a\.\b\..\c", "", SHARE + r"\a\c"),
           ("normal", "//server/share//a/../../../c", "", SHARE + r"\c"),
           ("normal", SHARE, "", SHARE),
           ("normal", r"\\wsl$\Debian\home\.", "", "\\\\wsl$\\Debian\\home\\"),
           ("normal", r"C:\\a\..\b", "", r"C:\b"),
           ("normal", r"\\\a\b", "", r"\a\b"),
           ("generic", SHARE + r"\a\\é", "", "//server/share/a/é"),
           ("generic", r"\a\b", "", "/a/b"),
           ("joined", r"C:\a", SHARE + r"\b", SHARE + r"\b"),
           ("joined", SHARE + r"\a", r"\b", SHARE + r"\b"),
           ("joined", SHARE + r"\a", r"C:\b", r"C:\b"),
           ("joined", SHARE, "b", SHARE + r"\b"),
           ("between", SHARE + r"\a", "//server/share/b", r"..\b"),
           ("between", SHARE + r"\a", r"\\server\other\b", ""),
           ("between", r"C:\a", SHARE + r"\b", ""),
           ("steps", SHARE + r"\a\b", "", rf"<{SHARE}\><a><b>"),
           ("steps", r"C:\a", "", r"<C:\><a>"),
           ("above", SHARE + r"\a", "", "yes"),
           ("above", SHARE + "\\", "", "no"),
           ("above", "C:\\", "", "no"))


def test_a_file_can_name_no_server_but_its_own():
    expect(("named", SHARE + r"\game\one.json", "../art/a.png", SHARE + r"\art\a.png"),
           ("named", SHARE + r"\one.json", "//server/art/a.png", r"\\server\art\a.png"),
           ("named", SHARE + r"\one.json", "//other/art/a.png", SHARE + r"\other\art\a.png"),
           ("named", r"C:\one.json", SHARE + r"\a.png", r"C:\server\share\a.png"),
           ("named", "one.json", SHARE + r"\a.png", r"\server\share\a.png"))


def test_real_paths_stay_on_the_share(share):
    (share / "a").mkdir()
    expect(("real", "//server/share/a/../new.json", "", SHARE + r"\new.json"),
           ("real", SHARE + "\\a\\", "", SHARE + r"\a"),
           ("real", "C:/windows/../new.json", "", r"C:\new.json"),
           ("real", "C:/", "", "C:\\"),
           ("enter", SHARE + r"\a", "", SHARE + r"\a"),
           ("real", ".", "", SHARE + r"\a"),
           ("real", "../../b/new.json", "", SHARE + r"\b\new.json"))


def test_files_are_made_and_replaced_on_a_share(share):
    expect(("save", SHARE + r"\é\saves\one.json", "old", "old"), ("save", SHARE + r"\é\saves\one.json", "new", "new"),
           ("save", SHARE + r"\top.json", "top", "top"))
    assert {str(file.relative_to(share)): file.read_text() for file in share.rglob("*.*")} == {
        "é/saves/one.json": "new", "top.json": "top"}


@pytest.mark.parametrize("start", [SHARE, r"UNC\server\share"], ids=["Windows", "Wine 8"])
def test_the_assets_are_found_beside_a_program_on_a_share(share, start):
    (share / "game/assets").mkdir(parents=True)
    (share / "game/assets/font.json").touch()
    expect(("assets", "", "", SHARE + r"\game\assets"), PROGRAM_FOLDER=start + "\\game\\")
