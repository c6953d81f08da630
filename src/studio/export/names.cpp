#include "studio/export/names.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "text/characters.hpp"
#include "text/names.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

constexpr std::size_t longest_name_bytes = 80;

bool is_control_character(char32_t letter) {
    std::string text;
    append_character(text, letter);
    return printable(text) != text;
}

bool is_forbidden(char32_t letter) {
    return is_control_character(letter) || letter == replacement_character ||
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
    // Of the folder itself, then of the one above, and so on.
    std::vector<std::string> real_names;
    for (const std::filesystem::path& name : real_folder.relative_path()) real_names.push_back(to_utf8(name));
    std::ranges::reverse(real_names);

    // For each of those folders that a way climbs to, the names by which ways go down from there.
    std::vector<std::set<std::string>> names_at(1);
    for (const std::filesystem::path& way : ways) {
        std::size_t height = 0;
        std::size_t aside = 0;
        for (const std::filesystem::path& step : way) {
            if (step == "..") {
                aside > 0 ? --aside : ++height;
                names_at.resize(std::max(names_at.size(), height + 1));
                continue;
            }
            const bool is_above = aside == 0 && height > 0;
            if (is_above) names_at[height].insert(to_utf8(step));
            const bool leads_back = is_above && height <= real_names.size() && to_utf8(step) == real_names[height - 1];
            leads_back ? --height : ++aside;
        }
    }
    std::filesystem::path place = "game";
    for (std::size_t height = names_at.size() - 1; height > 0; --height) {
        const std::set<std::string>& used = names_at[height];
        std::string blank = "_";
        while (used.contains(blank)) blank += '_';
        const bool is_named = height <= real_names.size() && used.contains(real_names[height - 1]);
        place /= path_from_utf8(is_named ? real_names[height - 1] : blank);
    }
    return place;
}

}  // namespace foothold
