"""Holds the includes to the table in docs/architecture.md."""

import re
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2] / "src"
BUILDS_ON = {"geometry": [], "text": ["geometry"], "level": ["text"], "sim": ["level"], "camera": ["sim"],
             "solver": ["camera"], "formats": ["sim"], "import": ["formats"], "fit": ["import", "solver"],
             "platform": ["geometry"], "views": ["formats", "solver", "platform"], "game": ["views", "fit"],
             "studio": ["game"], "editor/model": ["import"], "editor/ui": ["editor/model", "studio"],
             "cli": ["editor/ui"]}
PURE = ["geometry", "text", "level", "sim", "camera", "solver", "import", "fit", "formats", "editor/model"]


def allowed(layer):
    return {layer}.union(*map(allowed, BUILDS_ON[layer]))


def matches(layer, pattern, files="*.?pp"):
    sources = list((SOURCE / layer).rglob(files))
    assert sources
    return [(source.name, found) for source in sources for found in re.findall(pattern, source.read_text(), re.M)]


def test_every_folder_is_a_known_layer():
    folders = {source.parent for source in SOURCE.rglob("*.?pp")}
    assert [folder for folder in folders if not any(folder.is_relative_to(SOURCE / name) for name in BUILDS_ON)] == []


@pytest.mark.parametrize("layer", BUILDS_ON)
def test_a_layer_includes_only_those_below_it(layer):
    assert [row for row in matches(layer, r'^#include "((?:editor/)?[^/"]*)/') if row[1] not in allowed(layer)] == []


@pytest.mark.parametrize("layer", PURE)
def test_the_core_knows_no_sdl_and_opens_no_file(layer):
    assert matches(layer, r"^#include <(SDL.*|fstream|cstdio|iostream)>") == []


@pytest.mark.parametrize("layer", BUILDS_ON)
def test_json_and_xml_are_private_to_their_readers(layer):
    """`export`, in studio, rewrites the XML of Tiled's files."""
    readers = {"nlohmann": ("text", "import"), "pugixml": ("import", "studio")}
    for library, layers in readers.items():
        assert matches(layer, f"^#include <{library}", "*.hpp" if layer in layers else "*.?pp") == []


@pytest.mark.parametrize("layer", sorted(set(BUILDS_ON) - {"platform"}))
def test_what_differs_between_systems_is_in_platform(layer):
    assert matches(layer, r"_WIN32|__linux__|__APPLE__|<unistd\.h>") == []


@pytest.mark.parametrize("layer", BUILDS_ON)
def test_nothing_loses_the_start_of_a_network_path(layer):
    """MinGW's versions of these do. text/paths.hpp says what to use."""
    members = r"\.(?:lexically_normal|generic_\w*string|is_absolute|is_relative)\("
    functions = r"::(?:absolute|\w*canonical|relative|proximate)\("
    may_use_them = ("paths.cpp", "characters.cpp", "operating_system.cpp")
    assert [row for row in matches(layer, f"{members}|{functions}") if row[0] not in may_use_them] == []
