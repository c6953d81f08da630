#include "editor/model/titles.hpp"

#include <fmt/format.h>

#include "editor/model/cell_edits.hpp"
#include "editor/model/read_parts.hpp"
#include "text/counting.hpp"

namespace foothold::editor {
namespace {

/// `name` is as `name_of_meaning` gives it.
std::string_view title_for(std::string_view name) {
    constexpr auto titles = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"one_way", "One-way block"},
        {"moving", "Moving block"},
        {"crumbling", "Crumbling block"},
        {"locked", "Locked block"},
        {"breakable", "Breakable block"},
        {"slope_right", "Slope"},
        {"slope_left", "Slope"},
        {"belt_left", "Belt"},
        {"spikes", "Spikes"},
    });
    for (const auto& [known, title] : titles) {
        if (known == name) return title;
    }
    const auto tool = std::ranges::find(all_tools(), name, &Tool::icon);
    return tool == all_tools().end() ? "Part" : std::string_view(tool->name);
}

std::string_view title_of_part(const Document& document, const PlacedPart& part, const ReadParts& read) {
    if (part.named_kind) return part.named_kind->name;
    const Grid& grid = document.grid();
    if (part.ref.kind == PartKind::cell) {
        const auto own = grid.own_symbols.find(*grid.symbol_at(cell_of(part.ref)));
        if (own != grid.own_symbols.end() && own->second) return own->second->name;
    }
    const auto* block = part.ref.kind == PartKind::block ? std::get_if<LiveBlock>(&read.at(part.ref)) : nullptr;
    return title_for(block != nullptr ? name_of_meaning(*block) : part.type);
}

}  // namespace

std::string title_of(const Document& document, const Selection& selection) {
    if (selection.empty()) return document.subject().host ? "This room" : "Level";
    const ReadParts read = parts_as_read(document, selection);
    std::set<std::string_view> titles;
    for (const PartRef ref : selection) titles.insert(title_of_part(document, *document.find(ref), read));
    const bool only_cells = cells_among(selection).size() == selection.size();
    std::string count = counted(selection.size(), only_cells ? "cell" : "part");
    if (titles.size() > 1) return count;
    return selection.size() == 1 && !only_cells ? std::string(*titles.begin())
                                                : fmt::format("{}, {}", *titles.begin(), count);
}

}  // namespace foothold::editor
