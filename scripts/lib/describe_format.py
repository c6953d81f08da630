"""Makes the schemas in levels/ and the manual's tables from the catalogue: describe_format.py PROGRAM

PROGRAM is tests/driver/catalogue.cpp, built. Each table follows a comment in the page that names it.
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]
ROOT = Path(__file__).resolve().parents[2]
SCHEMA, MAP_SCHEMA = ROOT / "levels" / "level.schema.json", ROOT / "levels" / "map.schema.json"
MANUAL = [ROOT / "docs" / "levels.md", ROOT / "docs" / "importing.md"]
WEIGHTS = ["perhaps", "probably", "surely"]
WORD_FLAGS = ["", "covers the hero", "a prop", "a sign", "a spawner", "a doorway", "where a door arrives"]
CERTAINTIES = ["a guess", "doubtful", "probable", "sure", "told"]
UNITS = {"length": "px", "speed": "px/s", "acceleration": "px/s²", "seconds": "s", "factor": "", "count": ""}
LISTS = {"blocks": "block", "triggers": "trigger", "entities": "entity"}
MARKERS = ["empty", "spawn", "spikes", "slope"]
LEAST_SIZE = 0.001


def reference(name: str) -> Json:
    return {"$ref": f"#/definitions/{name}"}


def unless_of_a_kind(own: Json, required: list[str]) -> Json:
    """A kind may come from the pack, so any `type` that is not ours may be one, and may give any other key."""
    return {"if": {"required": ["type"], "properties": {"type": reference("kind_name")}},
            "then": {"required": required, "allOf": [reference("any_part")]}, "else": own}


def either(words: list[str], last: str = "or") -> str:
    quoted = [f"`{word}`" for word in words]
    return ", ".join(quoted[:-1]) + f" {last} " + quoted[-1] if len(quoted) > 1 else "".join(quoted)


def varies(key: Json) -> bool:
    """Whether its default depends on the type or the preset."""
    return len(set(map(str, key["defaults"].values()))) > 1


def one_default(key: Json) -> Any:
    """None unless there is one that does not depend on the type. For `type` and the player, it is the first one's."""
    values = list(key["defaults"].values())
    if key["usual"].isdigit():
        return int(key["usual"])
    if key["usual"] or key["need"] != "optional" or values[0] in ("", []) or (values[0] == 0 and key["least"] > 0):
        return None
    first_counts = key["name"] == "type" or "modern" in key["defaults"]
    return values[0] if first_counts or not varies(key) else None


class Schema:
    def __init__(self, catalogue: Json) -> None:
        self.catalogue = catalogue

    def limited_list(self, name: str, items: Json) -> Json:
        return {"type": "array", "maxItems": self.catalogue["limits"][name], "items": items}

    def shape_of(self, key: Json) -> Json:
        form, name = key["form"], key["name"]
        if form in UNITS:
            least = {"exclusiveMinimum": 0} if key["least"] == LEAST_SIZE else {"minimum": key["least"]}
            return {"type": "integer" if form == "count" else "number"} | least | {"maximum": key["most"]}
        if name in LISTS:
            placed = [row["name"] for row in self.catalogue[LISTS[name]]["keys"] if row["need"] in ("size", "position")]
            own = {"required": placed, "allOf": [reference(LISTS[name])]}
            return self.limited_list(name, unless_of_a_kind(own, ["x", "y"]))
        text = {"enum": key["choices"]} if key["choices"] else {"type": "string"}
        shapes: dict[str, Json] = {
            "flag": {"type": "boolean"},
            "texts": {"type": "array", "items": text},
            "point": {"allOf": [reference("point")]},
            "blink": {"allOf": [reference("blink")]},
            "path": self.limited_list("path", reference("point")),
            "nested": self.nested(name),
        }
        return shapes.get(form, text)

    def nested(self, name: str) -> Json:
        if name == "cells":
            return {"type": "array", "items": {"type": "integer"}}
        if name == "rooms":
            return self.limited_list(name, reference("room"))
        unplaced = {"propertyNames": {"not": {"enum": ["x", "y"]}}}
        if name == "kinds":
            return {"type": "object", "propertyNames": reference("kind_name"),
                    "additionalProperties": unplaced | {"allOf": [reference("any_part")]}}
        if name != "legend":
            return {"allOf": [reference(name)]}
        symbols = [{"minLength": 1, "maxLength": 1}, {"pattern": "^-?[1-9][0-9]*$"}]
        own = {"anyOf": [reference(kind) for kind in (*LISTS.values(), "marker")]}
        return {"type": "object", "propertyNames": {"anyOf": symbols},
                "additionalProperties": unplaced | unless_of_a_kind(own, [])}

    def description_of(self, key: Json, kinds: list[Json]) -> str:
        words = [f"For {either(list(key['defaults']))}:"] if 0 < len(key["defaults"]) < len(kinds) else []
        words += [key["help"]] + ([f"In {UNITS[key['form']]}."] if UNITS.get(key["form"]) else [])
        words += [f"`{kind['name']}`: {kind['help']}" for kind in kinds if key["name"] == "type"]
        if key["name"] == "rows":
            words += [f"`{symbol}` is {cell_text(entry)}." for symbol, entry in self.catalogue["cells"]]
        if key["name"] not in ("type", "preset") and (key["usual"] or varies(key)):
            words.append(f"By default: {default_text(key)}.")
        return " ".join(words)

    def object_for(self, name: str) -> Json:
        kinds = self.catalogue[name].get("kinds", [])
        properties: Json = {}
        holders: dict[str, list[str]] = {}
        required, conditions = [], []
        for key in (key for key in self.catalogue[name]["keys"] if key["form"] != "ability"):
            default = {} if one_default(key) is None else {"default": one_default(key)}
            first = properties.setdefault(key["name"], {"description": ""} | self.shape_of(key) | default)
            first["description"] = f"{first['description']} {self.description_of(key, kinds)}".strip()
            holders.setdefault(key["name"], []).extend(key["defaults"])
            if key["need"] == "required" and key["needs"]:
                given = {"required": [key["needs"]], "properties": {key["needs"]: {"minItems": 1}}}
                conditions.append({"if": given, "then": {"required": [key["name"]]}})
            elif key["need"] == "required" and len(key["defaults"]) < len(kinds):
                conditions.append({"if": of_types(list(key["defaults"])), "then": {"required": [key["name"]]}})
            elif key["need"] == "required" or (key["need"] != "optional" and not kinds):
                required.append(key["name"])
        dependencies = {key: of_types(types, name != "entity" and kinds[0]["name"] in types)
                        for key, types in holders.items() if len(types) < len(kinds)}
        optional = {"required": required, "allOf": conditions, "dependencies": dependencies}
        return {"type": "object", "additionalProperties": False} | {
            word: value for word, value in optional.items() if value} | {"properties": properties}

    def kind_definitions(self) -> Json:
        types = [kind["name"] for name in LISTS.values() for kind in self.catalogue[name]["kinds"]]
        keys = {key["name"]: reference(f"{name}/properties/{key['name']}")
                for name in LISTS.values() for key in self.catalogue[name]["keys"]}
        keys["type"] = {"description": "One of Foothold's own types, or a name in `kinds`.", "type": "string",
                        "examples": types, "not": {"enum": MARKERS}}
        return {"kind_name": {"type": "string", "minLength": 1, "not": {"enum": types + MARKERS}},
                "any_part": {"type": "object", "additionalProperties": False, "properties": keys}}

    def definitions(self) -> Json:
        objects = ("point", "blink", "bounds", "view", "player", "grid", "room", *LISTS.values())
        definitions = {name: self.object_for(name) for name in objects}
        definitions["grid"]["oneOf"] = [{"required": ["rows"]}, {"required": ["cells"]}]
        definitions["grid"]["dependencies"] = {"columns": ["cells"]}
        definitions["room"]["anyOf"] = [{"required": ["file"]}, {"required": ["width", "height"]}]
        markers = {"description": "Nothing, the spawn, or spikes or a slope that go by their neighbours.",
                   "enum": MARKERS}
        definitions["marker"] = {"type": "object", "required": ["type"], "additionalProperties": False,
                                 "properties": {"type": markers}}
        return definitions | self.kind_definitions()

    def text(self) -> str:
        schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "Foothold level",
                  "description": "A level in format 1. Lengths are in pixels and times in seconds; x grows right and "
                                 "y grows down.",
                  "allowComments": True, "allowTrailingCommas": True,
                  "anyOf": [{"required": [key]} for key in ("spawn", "grid", "rooms", "bounds")]}
        schema |= self.object_for("level")
        return laid_out(schema | {"definitions": self.definitions()}) + "\n"

    def text_for_maps(self) -> str:
        level, definitions = self.object_for("level"), self.definitions()
        whole_file = {key: level["properties"].pop(key) for key in ("format", "$schema")}
        level["properties"]["roles"] = {
            "description": "Gives a layer, a class, a property, a value, a tile or an object a role, by its name.",
            "type": "object",
            "additionalProperties": {"anyOf": [{"enum": self.catalogue["roles"]}, reference("kind_name")]}}
        level["properties"]["guessed_roles"] = level["properties"]["roles"] | {
            "description": "The roles that `fit` has chosen. Those in `roles` win over them."}
        del definitions["room"]["properties"]["file"]
        whole_file["levels"] = {"description": "For an LDtk project: what is said of each level, by its name.",
                                "type": "object", "additionalProperties": reference("section")}
        schema = {"$schema": "http://json-schema.org/draft-07/schema#", "title": "A map's own Foothold file",
                  "description": "What a Tiled or LDtk file does not say. Its lists add to the map's.",
                  "allowComments": True, "allowTrailingCommas": True} | level
        schema["properties"] = whole_file | level["properties"]
        return laid_out(schema | {"definitions": definitions | {"section": level}}) + "\n"


def of_types(types: list[str], type_may_be_left_out: bool = False) -> Json:
    return ({} if type_may_be_left_out else {"required": ["type"]}) | {"properties": {"type": {"enum": types}}}


def laid_out(value: Any, indent: str = "") -> str:
    """Only the objects that lead to keys get a line for each member."""
    if not isinstance(value, dict) or "description" in value and indent or '"description"' not in json.dumps(value):
        return json.dumps(value, ensure_ascii=False)
    members = [f'{indent}  "{key}": {laid_out(member, indent + "  ")}' for key, member in value.items()]
    return "{\n" + ",\n".join(members) + f"\n{indent}}}"


def value_text(value: Any, key: Json) -> str:
    if value in (None, "", []):
        return "none"
    if key["form"] not in UNITS:
        return f"`{str(value).lower()}`"
    return f"{value} {UNITS[key['form']]}".strip()


def default_text(key: Json) -> str:
    if key["usual"]:
        return value_text(key["usual"], key) if key["usual"].isdigit() else str(key["usual"])
    if key["need"] != "optional":
        return "required" + (f" with `{key['needs']}`" if key["needs"] else "")
    if key["name"] == "type" or not varies(key):
        return value_text(next(iter(key["defaults"].values())), key)
    return ", ".join(f"{name} {value_text(value, key)}" for name, value in key["defaults"].items())


def meaning_text(key: Json) -> str:
    unit = f" In {UNITS[key['form']]}." if UNITS.get(key["form"]) and not re.search(r"\d", default_text(key)) else ""
    unlisted = any(f"`{word}`" not in key["help"] for word in key["choices"])
    listing = "Any of" if key["form"] == "texts" else "One of"
    choices = f" {listing} {either(key['choices'], 'and')}." if unlisted and key["name"] != "type" else ""
    return f"{key['help']}{unit}{choices}"


def cell_text(entry: Json) -> str:
    others = [f"`{key}` {json.dumps(value)}" for key, value in entry.items() if key != "type"]
    return f"`{entry.get('type', 'solid')}`" + (" with " + " and ".join(others) if others else "")


def table(heading: list[str], rows: list[list[str]]) -> str:
    return "".join("| " + " | ".join(row) + " |\n" for row in [heading, ["---"] * len(heading), *rows])


def key_table(keys: list[Json]) -> str:
    return table(["Key", "Default", "Meaning"],
                 [[f"`{key['name']}`", default_text(key), meaning_text(key)] for key in keys])


def part_tables(name: str, kinds: list[Json], keys: list[Json]) -> dict[str, str]:
    sides = [key for key in keys if key["name"] in ("width", "height") and name == "entity"]

    def size(kind: Json) -> list[str]:
        return [" by ".join(str(side["defaults"][kind["name"]]) for side in sides)] if sides else []

    def holders(key: Json) -> str:
        return "all" if len(key["defaults"]) == len(kinds) else either(list(key["defaults"]), "and")

    return {
        f"{name} types": table(["`type`", *(["Size in px"] if sides else []), "What it does"],
                               [[f"`{kind['name']}`", *size(kind), kind["help"]] for kind in kinds]),
        name: table(["Key", "Of", "Default", "Meaning"], [
            [f"`{key['name']}`", holders(key), "as above" if key in sides else default_text(key), meaning_text(key)]
            for key in keys])}


def player_tables(keys: list[Json]) -> dict[str, str]:
    def by_preset(key: Json) -> list[str]:
        first, *others = key["defaults"].values()
        return [json.dumps(first), *("" if value == first else json.dumps(value) for value in others)]

    units = UNITS | {"flag": "yes or no", "count": "count"}
    return {
        "player": table(["Key", *(f"`{preset}`" for preset in keys[0]["defaults"]), "Unit", "Meaning"],
                        [[f"`{key['name']}`", *by_preset(key), units[key["form"]] or "factor", key["help"]]
                         for key in keys if key["form"] in units]),
        "abilities": table(["Ability", "What it does"],
                           [[f"`{key['name']}`", key["help"]] for key in keys if key["form"] == "ability"])}


def cell_table(entries: list[tuple[str, Json]]) -> str:
    cells = [["a space" if symbol == " " else f"`{symbol}`", cell_text(entry)] for symbol, entry in entries]
    half = (len(cells) + 1) // 2
    rows = [left + right for left, right in zip(cells[:half], cells[half:] + [["", ""]])]
    return table(["Character", "Is"] * 2, rows)


def word_table(rows: list[Json]) -> str:
    def role(row: Json) -> str:
        name = "" if row["role"] == "none" else f"`{row['role']}`"
        return ": ".join(filter(None, [name, WORD_FLAGS[row["flag"]]]))

    return table(["Words", "Role", "How surely"],
                 [[row["words"].replace(" ", ", "), role(row), WEIGHTS[row["weight"]]] for row in rows])


def map_tables(catalogue: Json) -> dict[str, str]:
    rules = [[str(rank), row["words"], CERTAINTIES[row["certainty"]]] for rank, row in enumerate(catalogue["rules"], 1)]
    habits = [[row["words"].replace(" ", ", "), f"`{row['key']}`: {row['value']}"] for row in catalogue["habits"]]
    return {"words": word_table(catalogue["words"]), "rules": table(["Rank", "Rule", "How certain"], rules),
            "habits": table(["Words", "Key"], habits)}


def tables_of(catalogue: Json) -> dict[str, str]:
    tables = {name: key_table(catalogue[name]["keys"]) for name in ("level", "grid", "room")}
    for name in LISTS.values():
        tables |= part_tables(name, catalogue[name]["kinds"], catalogue[name]["keys"])
    tables |= player_tables(catalogue["player"]["keys"])
    return tables | {"cells": cell_table(catalogue["cells"])} | map_tables(catalogue)


def described(program: str | Path) -> dict[Path, str]:
    """What each file should hold."""
    catalogue = json.loads(subprocess.run([program], check=True, capture_output=True).stdout)
    for _, entry in catalogue["cells"]:
        for side in ("width", "height"):
            if entry.get(side) == 0:
                del entry[side]
    tables = tables_of(catalogue)

    def with_tables(text: str) -> str:
        return re.sub(r"(<!-- table: (.*) -->\n)(?:\|.*\n)*", lambda found: found[1] + tables.pop(found[2]), text)

    manual = {page: with_tables(page.read_text(encoding="utf-8")) for page in MANUAL}
    assert not tables, f"the manual has no place for {list(tables)}"
    return {SCHEMA: Schema(catalogue).text(), MAP_SCHEMA: Schema(catalogue).text_for_maps()} | manual


if __name__ == "__main__":
    for file, content in described(sys.argv[1]).items():
        file.write_text(content, encoding="utf-8", newline="\n")
