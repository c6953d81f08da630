#include "formats/theme_companions.hpp"

#include <algorithm>

namespace foothold {
namespace {

/// The `*` stands for the same text in both.
struct CompanionRow {
    std::string_view companion;
    std::string_view principal;
};

constexpr auto companion_rows = std::to_array<CompanionRow>({
    {"walker*_tell", "walker*"},
    {"walker*_chase", "walker*"},
    {"walker*_jump", "walker*"},
    {"flyer*_tell", "flyer*"},
    {"flyer*_chase", "flyer*"},
    {"hero_look_*", "hero_idle"},
    {"hero_*_start", "hero_*"},
    {"hero_*_apex", "hero_*"},
    {"spent_look_*", "spent_idle"},
    {"spent_*_start", "spent_*"},
    {"spent_*_apex", "spent_*"},
    {"block_belt_*_fast", "block_belt_*"},
    {"block_belt_*_fastest", "block_belt_*"},
    {"plank_belt_*_fast", "plank_belt_*"},
    {"plank_belt_*_fastest", "plank_belt_*"},
    {"gust_*_strong", "gust_*"},
    {"gust_*_edge", "gust_*"},
    {"depths_*", "liquid_*"},
    {"glow_*", "liquid_*"},
});

bool is_same(const ThemePicture& one, const ThemePicture& other) {
    if (one.file != other.file || one.hidden != other.hidden) return false;
    if (!one.cut || !other.cut) return !one.cut && !other.cut;
    return std::ranges::equal(one.cut->frames, other.cut->frames, {}, &SheetFrame::area, &SheetFrame::area);
}

}  // namespace

std::string principal_of(std::string_view name) {
    for (const auto& [companion, principal] : companion_rows) {
        const std::string_view start = companion.substr(0, companion.find('*'));
        const std::string_view ending = companion.substr(start.size() + 1);
        if (!name.starts_with(start) || !name.substr(start.size()).ends_with(ending)) continue;
        std::string found(principal);
        if (const std::size_t star = found.find('*'); star != std::string::npos)
            found.replace(star, 1, name.substr(start.size(), name.size() - start.size() - ending.size()));
        return found;
    }
    return {};
}

void drop_stale_companions(ThemePictures& pictures, const ThemePictures& base) {
    const auto is_as_in_base = [&](const std::string& name) { return is_same(pictures.at(name), base.at(name)); };
    std::vector<std::string> stale;
    for (const auto& [name, picture] : base) {
        const std::string principal = principal_of(name);
        if (base.contains(principal) && is_as_in_base(name) && !is_as_in_base(principal)) stale.push_back(name);
    }
    for (const std::string& name : stale) pictures.erase(name);
}

}  // namespace foothold
