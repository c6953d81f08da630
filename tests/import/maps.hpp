#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/level_file.hpp"
#include "import/load_level.hpp"
#include "sim/replay.hpp"
#include "support/levels.hpp"

// Builds small maps, and imports them from memory.

namespace foothold::testing_support {

using Files = std::map<std::string, std::string>;
using Rows = std::vector<std::string>;
using Rects = std::vector<Rect>;

inline const std::string tiny_png = "64 by 64";

constexpr Rect box(double x, double y, double width, double height) {
    return {Length::rounded(x), Length::rounded(y), Length::rounded(width), Length::rounded(height)};
}

/// Digits as a list of numbers, with `.` for zero.
inline std::string numbers_of(const Rows& rows) {
    std::string list;
    for (const std::string& row : rows) {
        for (const char cell : row) list += std::string(list.empty() ? "" : ",") + (cell == '.' ? '0' : cell);
    }
    return "[" + list + "]";
}

// In each of these, `more` is further members, each followed by a comma.

inline std::string tile_layer(std::string_view name, const Rows& rows, std::string_view more = "") {
    return fmt::format(R"({{{} "type": "tilelayer", "name": "{}", "width": {}, "height": {}, "data": {}}},)", more,
                       name, rows.front().size(), rows.size(), numbers_of(rows));
}

inline std::string object_layer(std::string_view name, std::string_view objects) {
    return fmt::format(R"({{"type": "objectgroup", "name": "{}", "objects": [{}]}},)", name, objects);
}

/// 8 by 4 tiles of 16 px, with one tileset that is 4 tiles wide. `tiles` describes some of them.
inline std::string tiled_map(std::string_view layers, std::string_view tiles = "", std::string_view more = "") {
    return fmt::format(R"({{{} "width": 8, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [{}], "tilesets": [
        {{"firstgid": 1, "image": "art.png", "columns": 4, "tilewidth": 16, "tileheight": 16, "tiles": [{}]}}]}})",
                       more, layers, tiles);
}

inline const std::string ground_layer = tile_layer("ground", {"........", "........", "........", "11111111"});

struct Imported : LoadedLevel {
    /// Every message, as it would be printed.
    std::string said;

    [[nodiscard]] const Level& get() const {
        if (!level) throw std::invalid_argument(said);
        return *level;
    }
    [[nodiscard]] Rects blocks(BlockType type = BlockType::solid) const {
        Rects boxes;
        for (const Block& block : get().blocks) {
            if (block.type == type) boxes.push_back(block.box);
        }
        return boxes;
    }
    [[nodiscard]] Rects pieces() const {
        Rects boxes;
        for (const SceneryPiece& piece : get().scenery.pieces) boxes.push_back(piece.box);
        return boxes;
    }
    [[nodiscard]] Rects triggers(TriggerType type) const {
        Rects boxes;
        for (const Trigger& trigger : get().triggers) {
            if (trigger.type == type) boxes.push_back(trigger.box);
        }
        return boxes;
    }
};

/// Imports the file `map`. Whatever loads must also convert to a level that plays the same.
inline Imported import_map(std::string text, Files files = {}, const LevelRequest& request = {"map"}) {
    files.emplace("map", std::move(text));
    files.emplace("art.png", tiny_png);
    Imported imported{load_level(request, files_in_memory(std::move(files))), {}};
    for (Diagnostic diagnostic : imported.diagnostics) {
        diagnostic.excerpt.clear();
        imported.said += format_diagnostic(diagnostic);
    }
    EXPECT_EQ(imported.level.has_value(), !has_errors(imported.diagnostics)) << imported.said;
    if (imported.level) {
        EXPECT_EQ(fingerprint(level_from(write_level(*imported.level))), fingerprint(*imported.level));
    }
    return imported;
}

inline Imported with_objects(std::string_view objects, std::string_view more = "") {
    return import_map(tiled_map(ground_layer + object_layer("things", objects), "", more));
}

inline constexpr Rect whole_floor = box(0, 48, 128, 16);

/// The part of its image that a piece shows at first.
inline Rect cut_of(const SceneryPiece& piece) {
    const SceneryCut& cut = (*piece.frames).at(0);
    return box(cut.x, cut.y, cut.width, cut.height);
}

}  // namespace foothold::testing_support
