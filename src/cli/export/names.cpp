#include "cli/export/names.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "text/characters.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr std::size_t longest_name_bytes = 80;

bool is_forbidden(char32_t letter) {
    return letter < U' ' || letter == replacement_character ||
           std::u32string_view(U"<>:\"/\\|?*").find(letter) != std::u32string_view::npos;
}

bool names_a_device(std::string_view name) {
    std::string stem = lower_case(name.substr(0, name.find('.')));
    if (stem.size() == 4 && stem.back() >= '0' && stem.back() <= '9') stem.back() = '#';
    return std::ranges::count(name_list("con", "prn", "aux", "nul", "com#", "lpt#"), stem) > 0;
}

}  // namespace

bool windows_allows(std::string_view name) {
    if (name.ends_with('.') || name.ends_with(' ') || names_a_device(name)) return false;
    while (!name.empty()) {
        if (is_forbidden(take_character(name))) return false;
    }
    return true;
}

std::string without_case(std::string_view name) {
    /// Latin, with the accents of western Europe, Greek and Cyrillic. Each small letter is 32 after its capital.
    constexpr std::array<std::pair<char32_t, char32_t>, 4> capitals{
        {{U'A', U'Z'}, {U'À', U'Þ'}, {U'Α', U'Ω'}, {U'А', U'Я'}}};
    std::string small;
    while (!name.empty()) {
        const char32_t letter = take_character(name);
        const auto holds = [&](auto range) { return letter >= range.first && letter <= range.second; };
        append_character(small, std::ranges::any_of(capitals, holds) ? letter + 32 : letter);
    }
    return small;
}

std::string as_file_name(std::string_view text) {
    std::string name;
    while (!text.empty() && name.size() < longest_name_bytes) {
        const char32_t taken = take_character(text);
        const char32_t letter = is_forbidden(taken) ? U' ' : taken;
        if (letter != U' ' || !name.ends_with(' ')) append_character(name, letter);
    }
    name.erase(0, name.find_first_not_of(" .-"));
    name.erase(name.find_last_not_of(" .") + 1);
    if (name.empty()) return "game";
    return names_a_device(name) ? "game " + name : name;
}

std::filesystem::path place_of_pack(const std::filesystem::path& real_folder,
                                    const std::set<std::filesystem::path>& ways) {
    // For each number of folders that a way climbs, the names by which ways go down again from there.
    std::map<int, std::set<std::string>> names_at{{0, {}}};
    for (const std::filesystem::path& way : ways) {
        std::filesystem::path so_far;
        for (const std::filesystem::path& step : way) {
            const std::filesystem::path at = so_far.lexically_normal();
            const auto height = static_cast<int>(std::count(at.begin(), at.end(), ".."));
            if (height > 0 && at.filename() == "..") names_at[height].insert(without_case(to_utf8(step)));
            so_far /= step;
        }
    }
    std::filesystem::path place;
    std::filesystem::path real = real_folder;
    for (int height = 1; height <= names_at.rbegin()->first; ++height, real = real.parent_path()) {
        const std::set<std::string>& used = names_at[height];
        std::string name = to_utf8(real.filename());
        if (name.empty() || !used.contains(without_case(name))) {
            for (name = "_"; used.contains(name);) name += '_';
        }
        place = place.empty() ? path_from_utf8(name) : path_from_utf8(name) / place;
    }
    return place.empty() ? "game" : "game" / place;
}

}  // namespace foothold
