"""The schema and the manual's tables are made from the catalogue. This holds them to what the program really does."""

import json
import re
import runpy
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import jsonschema  # type: ignore[import]
import pytest

from command_line import FOOTHOLD, ROOT, Json, run, save, succeed

# These start the program hundreds of times, which takes minutes under the sanitizers.
pytestmark = pytest.mark.slow

SCHEMA = json.loads((ROOT / "levels" / "level.schema.json").read_text(encoding="utf-8"))
DEFINITIONS = SCHEMA["definitions"]
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
MANUAL = (ROOT / "docs" / "levels.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"```jsonc\n(.*?)```", MANUAL, re.DOTALL)

BASE = {"spawn": {"x": 0, "y": 0}}
BOX = {"x": 100, "y": 0, "width": 8, "height": 8}
# So far from every real word that the loader lists them all.
NONSENSE = "q" * 20
NUMBERS = ("number", "integer")

# Each object of the format: its schema, and a level in which it has some more keys.
OBJECTS: dict[str, tuple[Json, Callable[[Json], Json]]] = {
    "level": (SCHEMA, lambda keys: BASE | keys),
    "point": (DEFINITIONS["point"], lambda keys: {"spawn": BASE["spawn"] | keys}),
    "blink": (DEFINITIONS["blink"], lambda keys: BASE | {"blocks": [BOX | {"blink": {"on": 1, "off": 1} | keys}]}),
    "bounds": (DEFINITIONS["bounds"], lambda keys: BASE | {"bounds": BOX | {"x": 0, "width": 99} | keys}),
    "view": (DEFINITIONS["view"], lambda keys: BASE | {"view": keys}),
    "player": (DEFINITIONS["player"], lambda keys: BASE | {"player": keys}),
    "grid": (DEFINITIONS["grid"], lambda keys: BASE | {"grid": {"rows": []} | keys}),
    "block": (DEFINITIONS["block"], lambda keys: BASE | {"blocks": [BOX | keys]}),
    "trigger": (DEFINITIONS["trigger"], lambda keys: BASE | {"triggers": [BOX | keys]}),
    "entity": (DEFINITIONS["entity"], lambda keys: BASE | {"entities": [BOX | {"type": "flyer"} | keys]}),
}


def resolved(schema: Json) -> Json:
    """With what it refers to merged in."""
    reference = schema.get("allOf", [schema])[0].get("$ref")
    return resolved(DEFINITIONS[reference.rpartition("/")[2]]) | schema if reference else schema


def properties() -> Iterator[tuple[str, str, Json]]:
    for name, (schema, _) in OBJECTS.items():
        for key, value in schema["properties"].items():
            yield name, key, resolved(value)


def types_with(name: str, key: str) -> list[Json]:
    """A `type` member for each type of the object that may have `key`; one empty choice if it has no types."""
    schema = OBJECTS[name][0]
    if "type" not in schema["properties"]:
        return [{}]
    return [{"type": word} for word in schema.get("dependencies", {}).get(key, schema)["properties"]["type"]["enum"]]


def choices_listed(folder: Path, level: Json) -> set[str]:
    listed = re.search(r"the choices are (.*)", run("check", save(folder, level)).stderr)
    assert listed, level
    return set(re.findall(r"`([^`]+)`", listed[1]))


def loads(folder: Path, level: Json) -> bool:
    return run("check", save(folder, level)).returncode == 0


def test_the_schema_is_sound_and_describes_every_key() -> None:
    jsonschema.Draft7Validator.check_schema(SCHEMA)
    assert [key for _, key, schema in properties() if not schema.get("description")] == []


@pytest.mark.parametrize("name", OBJECTS)
def test_both_know_the_same_keys(tmp_path: Path, name: str) -> None:
    schema, level_with = OBJECTS[name]
    for kind in types_with(name, "type"):
        level = level_with(kind | {NONSENSE: 0})
        assert choices_listed(tmp_path, level) == {key for key in schema["properties"] if kind in types_with(name, key)}
        assert not VALIDATOR.is_valid(level)


@pytest.mark.parametrize("name, key, schema", [entry for entry in properties() if "enum" in entry[2]])
def test_both_know_the_same_words(tmp_path: Path, name: str, key: str, schema: Json) -> None:
    assert choices_listed(tmp_path, OBJECTS[name][1](types_with(name, key)[0] | {key: NONSENSE})) == set(schema["enum"])


def test_both_know_the_same_abilities_and_legend_types(tmp_path: Path) -> None:
    abilities = DEFINITIONS["player"]["properties"]["abilities"]["items"]["enum"]
    assert choices_listed(tmp_path, BASE | {"player": {"abilities": [NONSENSE]}}) == set(abilities)
    kinds = DEFINITIONS["grid"]["properties"]["legend"]["additionalProperties"]["else"]["anyOf"]
    types = {word for kind in kinds for word in resolved(kind)["properties"]["type"]["enum"]}
    assert choices_listed(tmp_path, {"grid": {"rows": ["P"], "legend": {"?": {"type": NONSENSE}}}}) == types


@pytest.mark.parametrize("name, key, schema", [entry for entry in properties() if entry[2].get("type") in NUMBERS])
def test_both_refuse_the_same_numbers(tmp_path: Path, name: str, key: str, schema: Json) -> None:
    def verdicts(value: Any) -> tuple[bool, bool]:
        kind = types_with(name, key)[0]
        required: Json = {"targets": []} if kind == {"type": "switch"} else {}
        level = OBJECTS[name][1](kind | required | {key: value})
        return VALIDATOR.is_valid(level), loads(tmp_path, level)

    too_low = schema["minimum"] - 0.001 if "minimum" in schema else schema["exclusiveMinimum"]
    for value in (too_low, schema["maximum"] + 1, "1", None):
        assert verdicts(value) == (False, False), value
    # A position or a size is also limited by what it is added to.
    if key not in (*BOX, "cell", "columns"):
        assert verdicts(schema["maximum"]) == verdicts(schema.get("minimum", 0.001)) == (True, True)


@pytest.mark.parametrize("level", [
    {}, BASE | {"format": 2}, {"spawn": {"x": 0}}, BASE | {"blocks": [{"x": 50, "y": 0, "width": 8}]},
    BASE | {"blocks": [BOX | {"path": [{"x": 0, "y": 0}]}]}, BASE | {"triggers": [BOX | {"type": "switch"}]},
    BASE | {"entities": [{"x": 0, "y": 0}]}, BASE | {"grid": {"cells": [0]}},
    BASE | {"grid": {"rows": [], "columns": 1, "cells": [0]}}, BASE | {"grid": {"rows": [], "legend": {"ab": {}}}},
    BASE | {"blocks": [BOX | {"blink": {"on": 1}}]}, BASE | {"kinds": {"coin": {}}}, BASE | {"kinds": {"a": 1}},
    BASE | {"kinds": {"a": {"type": "walker", "hits": 0}}}, BASE | {"kinds": {"a": {"type": "spawn"}}},
    BASE | {"kinds": {"a": {}}, "blocks": [{"type": "a", "width": 8, "height": 8}]},
    BASE | {"blocks": [BOX | {"type": "coin"}]},
])
def test_both_require_the_same(tmp_path: Path, level: Json) -> None:
    assert not VALIDATOR.is_valid(level)
    assert not loads(tmp_path, level)


def test_the_manual_has_every_key_word_and_grid_character(tmp_path: Path) -> None:
    words = {word for _, key, schema in properties() for word in (key, *schema.get("enum", ()))}
    listed = re.search(r"use one of ` (.*)`", run("check", save(tmp_path, {"grid": {"rows": ["P?"]}})).stderr)
    assert listed
    assert [word for word in sorted(words | set(listed[1])) if f"`{word}`" not in MANUAL] == []


def test_the_schema_and_the_manuals_tables_are_not_stale() -> None:
    described = runpy.run_path(str(ROOT / "scripts" / "lib" / "describe_format.py"))["described"]
    for file, content in described(Path(FOOTHOLD).with_name("catalogue")).items():
        assert file.read_text(encoding="utf-8") == content, "run scripts/describe-format"


def without_comments(text: str) -> Any:
    """As the loader reads it: `json` knows neither comments nor trailing commas."""
    for noise in (r"//[^\n]*|/\*.*?\*/", r",(?=\s*[\]}])"):
        text = re.sub(r'("(?:[^"\\]|\\.)*")|' + noise, lambda found: found[1] or "", text, flags=re.DOTALL)
    return json.loads(text)


@pytest.mark.parametrize("example", EXAMPLES, ids=range(len(EXAMPLES)))
def test_the_manuals_examples_load(tmp_path: Path, example: str) -> None:
    level = without_comments(example if example.startswith("{") else "{" + example + "}")
    level = level if "grid" in level else BASE | level
    VALIDATOR.validate(level)
    for file in (room["file"] for room in level.get("rooms", []) if "file" in room):
        save(tmp_path, {"bounds": BOX}, file)
    result = run("check", save(tmp_path, level))
    assert result.returncode == 0
    assert not re.findall(r"warning: (?!the level has no goal|this door leads|.* falls out of the level).*",
                          result.stderr)


def test_the_starter_level_is_valid(tmp_path: Path) -> None:
    succeed("new", tmp_path / "new.json")
    VALIDATOR.validate(json.loads((tmp_path / "new.json").read_text(encoding="utf-8")))


def shipped_levels() -> list[Path]:
    """Every JSON file under levels/ but the schema, packs, themes and replays."""
    files = sorted(set((ROOT / "levels").rglob("*.json")) - set((ROOT / "levels").glob("*.schema.json")))
    return [file for file in files
            if file.stem not in ("pack", "theme") and "keys" not in without_comments(file.read_text(encoding="utf-8"))]


@pytest.mark.parametrize("file", shipped_levels(), ids=str)
def test_every_shipped_level_is_valid_and_free_of_warnings(file: Path) -> None:
    VALIDATOR.validate(without_comments(file.read_text(encoding="utf-8")))
    succeed("check", file)
