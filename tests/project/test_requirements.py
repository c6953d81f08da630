"""On a system that is too old, the build stops before it compiles anything, and names the package."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def test_the_manual_names_the_versions_that_are_checked():
    checked = dict(re.findall(r"^need_\w+\((\S+) ([\d.]+) ", (ROOT / "src/dependencies.cmake").read_text(), re.M))
    checked["cmake"] = re.match(r"cmake_minimum_required\(VERSION ([\d.]+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert dict(re.findall(r"\| `(\S+)` \| ([\d.]+) \|", (ROOT / "docs/building.md").read_text())) == checked


def test_cmake_names_all_that_is_too_old_or_missing_and_takes_a_later_major_version(tmp_path):
    (tmp_path / "SDL2_ttf.pc").write_text("Name: SDL2_ttf\nDescription: An old one\nVersion: 2.0.18\n")
    for name, version in ("fmt", "8.1.1"), ("CLI11", "99.0"):
        (tmp_path / f"{name}Config.cmake").write_text(f"set({name}_VERSION {version})\n")
    result = subprocess.run(["cmake", "-S", ROOT, "-B", tmp_path / "build", "-G", "Ninja", f"-Dfmt_DIR={tmp_path}",
                             f"-DCLI11_DIR={tmp_path}", "-DCMAKE_DISABLE_FIND_PACKAGE_pugixml=ON"],
                            env=os.environ | {"PKG_CONFIG_PATH": str(tmp_path)}, capture_output=True, text=True)
    assert result.returncode != 0
    assert re.findall(r"\S+: needs .*", result.stderr) == ["libsdl2-ttf-dev: needs 2.20 or later, and found 2.0.18",
                                                           "libfmt-dev: needs 9.1 or later, and found 8.1.1",
                                                           "libpugixml-dev: needs 1.13 or later, and found none"]


@pytest.fixture
def play(tmp_path):
    """Runs scripts/play on a pretended system. It gives what was said, and what apt-get and cmake were asked to do."""
    def run(missing="nothing", unknown="nothing", cmake="3.21.0", update="true"):
        calls = tmp_path / "calls"
        programs = {"id": "echo 0",
                    "dpkg-query": f'case "$4" in {missing}) exit 1 ;; esac; echo install ok installed',
                    "apt-cache": f'case "$2" in {unknown}) exit ;; esac; echo "  Candidate: 1.0"',
                    "apt-get": f'[ "$1" = update ] && exec {update}; echo "$@" >>"{calls}"',
                    "cmake": f'[ "$1" = --version ] && exec echo cmake version {cmake}; echo cmake >>"{calls}"; exit 1'}
        for name, body in programs.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{body}\n")
            (tmp_path / name).chmod(0o755)
        calls.touch()
        result = subprocess.run([ROOT / "scripts/play"], env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
                                capture_output=True, text=True)
        assert result.returncode == 1
        return result.stderr, calls.read_text().splitlines()
    return run


def test_a_cmake_that_cannot_read_the_presets_is_named(play):
    said, calls = play(cmake="3.9.6")
    assert "cmake: needs 3.21 or later, and found 3.9.6" in said and calls == []


def test_a_package_that_apt_does_not_know_is_named_and_nothing_is_installed(play):
    said, calls = play(missing="libzip-dev|robin-map-dev", unknown="robin-map-dev")
    assert "apt does not know these packages: robin-map-dev\n" in said and calls == []


@pytest.mark.parametrize("update", ["true", "false"])
def test_only_what_is_missing_is_installed_even_if_one_of_apts_sources_is_broken(play, update):
    _, calls = play(missing="libzip-dev", update=update)
    assert calls == ["install -y -qq --no-install-recommends libzip-dev", "cmake"]
