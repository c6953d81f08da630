#include <gmock/gmock.h>

#include <random>

#include "editor/benches.hpp"
#include "editor/model/part_edits.hpp"
#include "text/characters.hpp"

namespace foothold::editor {
namespace {

// Each edit reads the whole text again, which takes a debug build many times as long.
#ifdef NDEBUG
constexpr int edit_count = 1000;
#else
constexpr int edit_count = 150;
#endif

struct ModelPart {
    Rect box;
    std::string type;
    std::vector<Point> path{};

    bool operator==(const ModelPart&) const = default;
};

/// The level as plain data. Each edit is made to it directly, without any JSON, and to the text by the editor.
struct Model {
    std::map<PartKind, std::vector<ModelPart>> lists;
    std::set<Cell> solid_cells;
    Point spawn;
    std::string name;

    bool operator==(const Model&) const = default;
};

Model model_of_saved(const std::string& bytes) {
    const Level level = testing_support::level_from(decode_text(bytes));
    Model model{{{PartKind::block, {}}, {PartKind::trigger, {}}, {PartKind::entity, {}}}, {}, level.spawn, level.name};
    for (const PlacedPart& part : placed_parts(level)) {
        if (is_listed(part.ref)) model.lists[part.ref.kind].push_back({part.box, std::string(part.type), part.path});
    }
    const Grid cells;
    for (const Block& block : level.blocks) {
        for (Length y = block.box.y; block.origin.item < 0 && y < block.box.bottom(); y += cells.cell_size) {
            for (Length x = block.box.x; x < block.box.right(); x += cells.cell_size) {
                model.solid_cells.insert(cells.cell_at({x, y}));
            }
        }
    }
    return model;
}

class RandomAuthor {
public:
    RandomAuthor(Workbench& bench, Model& model) : bench_(bench), model_(model) {}

    /// Returns whether the editor accepted it.
    bool edit_once() {
        const PartKind kind = std::array{PartKind::block, PartKind::trigger, PartKind::entity}.at(below(3));
        std::vector<ModelPart>& parts = model_.lists[kind];
        const std::size_t choice = below(11);
        if (choice == 0) return paint();
        if (choice == 1) return change_level();
        if (choice == 2 || parts.empty()) return draw(kind, parts);

        const std::size_t index = below(parts.size());
        const PartRef ref{kind, static_cast<std::int32_t>(index)};
        bench_.select({ref});
        if (choice < 5) return remove_some(kind, parts);
        if (choice < 8) return move_or_copy(parts, index, choice > 5);
        if (choice == 8 || !bench_.document().find(ref)->can_travel) return resize(ref, parts[index]);
        return change_path(ref, parts[index].path);
    }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    Length length() {
        return Length::thousandths(static_cast<std::int64_t>(below(2) == 0 ? below(40) * 8000 : below(320'000)));
    }
    Point point() { return {length(), length()}; }
    Size size() { return {length() + 1_px, length() + 0.001_px}; }

    bool draw(PartKind kind, std::vector<ModelPart>& parts) {
        const Tool* tool = nullptr;
        while (tool == nullptr || tool->kind != ToolKind::draw || tool->part != kind || tool->name == "Locked") {
            tool = &all_tools()[below(all_tools().size())];
        }
        const Level& level = bench_.document().level();
        const Rect box = rect_at(point(), kind == PartKind::entity ? size_for_click(*tool, level) : size());
        parts.push_back({box, std::string(tool->type)});
        if (tool->name == "Moving") parts.back().path = {box.position() + at(64, 0)};
        return bench_.edit("draw", [&](JsonText& json) { add_part(json, kind, new_part_members(*tool, box, level)); });
    }

    bool remove_some(PartKind kind, std::vector<ModelPart>& parts) {
        Selection chosen = bench_.selection();
        if (below(3) == 0) chosen.insert({kind, static_cast<std::int32_t>(below(parts.size()))});
        int gone = 0;
        for (const PartRef ref : chosen) parts.erase(parts.begin() + (ref.item - gone++));
        bench_.select(chosen);
        return bench_.delete_selection();
    }

    bool move_or_copy(std::vector<ModelPart>& parts, std::size_t index, bool copies) {
        if (copies) parts.push_back(parts[index]);
        ModelPart& part = copies ? parts.back() : parts[index];
        const Point by = point() - part.box.position();
        part.box = moved(part.box, by);
        for (Point& stop : part.path) stop = stop + by;
        return copies ? bench_.duplicate_selection(by) : bench_.move_selection(by);
    }

    bool resize(PartRef ref, ModelPart& part) {
        part.box = rect_at(part.box.position(), size());
        return bench_.edit("resize",
                           [&](JsonText& json) { resize_part(json, *bench_.document().find(ref), part.box); });
    }

    bool change_path(PartRef ref, std::vector<Point>& path) {
        return bench_.edit("path", [&](JsonText& json) {
            const PlacedPart& part = *bench_.document().find(ref);
            const std::size_t stop = below(path.size() + 1);
            if (stop == path.size()) {
                add_stop(json, part, path.emplace_back(point()));
            } else if (below(3) == 0) {
                move_stop(json, part, stop, path[stop] = point());
            } else {
                path.erase(path.begin() + static_cast<std::ptrdiff_t>(stop));
                remove_stop(json, part, stop);
            }
        });
    }

    bool paint() {
        const Grid& grid = bench_.document().grid();
        const bool erases = below(3) == 0;
        const std::set<Cell> cells{grid.cell_at(point()), grid.cell_at(point()), grid.cell_at(point())};
        for (const Cell cell : cells) model_.solid_cells.erase(cell);
        if (!erases) model_.solid_cells.insert(cells.begin(), cells.end());
        const Symbol symbol = erases ? *grid.blank : grid.form == GridForm::rows ? '#' : 1;
        return bench_.edit("paint", [&](JsonText& json) { paint_cells(json, grid, cells, symbol); });
    }

    bool change_level() {
        bench_.select({});
        const std::array<std::string, 4> names{"", "a \"b\" // c", "/* é */ ]},", "back\\slash"};
        if (below(2) == 0) return bench_.set("name", model_.name = names.at(below(names.size())));
        // Above everything, where nothing can bury it.
        model_.spawn = {length(), -length() - 1000_px};
        return bench_.edit("spawn",
                           [&](JsonText& json) { place_spawn(json, {}, rect_at(model_.spawn, {12_px, 14_px})); });
    }

    Workbench& bench_;
    Model& model_;
    std::mt19937 random_{8};
};

std::string with_line_ends(std::string_view text, std::string_view line_end) {
    std::string result;
    for (const char symbol : text) result += symbol == '\n' ? line_end : std::string_view(&symbol, 1);
    return result;
}

const std::string remarked = R"(// first
{
	"blocks": [ // second, with ]
		{ "y": 208, "x": 0.0, "width": 1e2, "height": 8, }, /* third */
		// fourth
		{ "y": 8, "x": 0, "width": 8, "height": 8, "path": [{"x": 9, "y": 9},], "speed": 9 } /* fifth, */ , // sixth
	],
	"author": {"x": [1, 2]},
	"entities": [ /* seventh */ ],
	"spawn": { "x": 0, "y": -1000 },
	"grid": { "columns": 2, "cells": [
		0, 3, // eighth
		1, 0,
	] }, // ninth
}
)";

const std::string spread = R"({
    "spawn": {
        "x": 0,
        "y": -1000
    },
    "triggers": [
        {
            "x": 0,
            "y": 0,
            "width": 8,
            "height": 8
        }
    ],
    "grid": {
        "rows": [
            "\u0023.",
            "#"
        ]
    }
})";

void edit_at_random_and_undo(const std::string& original, const std::vector<std::string>& kept) {
    Workbench bench = bench_with(original);
    Model model = model_of_saved(original);
    RandomAuthor author(bench, model);
    std::vector<std::string> saves{original};
    while (saves.size() <= edit_count) {
        ASSERT_TRUE(author.edit_once()) << bench.notice().text << '\n' << bench.document().json().text();
        const std::string bytes = bench.document().bytes();
        ASSERT_TRUE(model_of_saved(bytes) == model) << decode_text(saves.back()) << '\n' << decode_text(bytes);
        if (bytes != saves.back()) saves.push_back(bytes);
        bench.mark_saved();
    }
    for (const std::string& words : kept) EXPECT_THAT(bench.document().json().text(), testing::HasSubstr(words));

    for (auto save = saves.rbegin() + 1; save != saves.rend(); ++save) {
        bench.undo();
        ASSERT_EQ(bench.document().bytes(), *save);
    }
    for (int step = 0; step < edit_count; ++step) bench.redo();
    EXPECT_EQ(bench.document().bytes(), saves.back());
}

TEST(RandomEdits, OfACommentedUtf16FileWithWindowsLineEnds) {
    edit_at_random_and_undo(
        encode_text(with_line_ends(remarked, "\r\n"), Encoding::utf16_little_endian),
        {"// first\r\n", "// second, with ]\r\n", "/* third */", "// fourth\r\n", "/* fifth, */", "// sixth\r\n",
         "/* seventh */", "// eighth\r\n", "// ninth\r\n", "\t\"author\": {\"x\": [1, 2]},\r\n"});
}

TEST(RandomEdits, OfAFileWithALineForEachKey) { edit_at_random_and_undo(spread, {"\n    \"blocks\": [\n        {\n"}); }

TEST(RandomEdits, OfAFileOfOneLine) { edit_at_random_and_undo(R"({"spawn":{"x":0,"y":-1000}})", {R"(,"blocks":[)"}); }

}  // namespace
}  // namespace foothold::editor
