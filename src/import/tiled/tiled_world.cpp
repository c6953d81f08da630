#include <regex>

#include "formats/map_file.hpp"
#include "import/build/cutter.hpp"
#include "import/tiled/tiled.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

/// Tiled's expressions are Perl's, which may name their groups and ask to ignore letter case.
std::regex expression_from(const std::string& pattern) {
    const std::string unnamed = std::regex_replace(pattern, std::regex(R"(\(\?P?[<']\w+[>'])"), "(");
    const std::string plain = std::regex_replace(unnamed, std::regex(R"(\(\?i\))"), "");
    return std::regex(plain, plain == unnamed ? std::regex::ECMAScript : std::regex::ECMAScript | std::regex::icase);
}

/// A map's picture, its backup and its own file are often named as it is.
bool is_named_as_a_map(const std::filesystem::path& file) {
    constexpr auto extensions = name_list(".tmx", ".tmj", ".json", ".xml");
    return std::ranges::count(extensions, lower_case(to_utf8(file.extension()))) > 0 && map_of(file) == file;
}

}  // namespace

std::vector<Room> read_tiled_world(const Node& world, const FileSource& files) {
    std::vector<Room> rooms;
    const auto add = [&](std::string file, Vec place, const Node& entry) {
        rooms.push_back({.box = to_rect({place, {}}), .file = std::move(file), .origin = {entry.offset()}});
    };
    for (const Node& map : world.items("maps"))
        add(map.need("fileName").as_text(), {map.number("x"), map.number("y")}, map);
    for (const Node& pattern : world.items("patterns")) {
        std::vector<std::filesystem::path> beside = files.list(world.document().file.parent_path() / ".");
        std::ranges::sort(beside);
        try {
            const std::regex expression = expression_from(pattern.need("regexp").as_text());
            for (const std::filesystem::path& file : beside) {
                const std::string name = to_utf8(file.filename());
                std::smatch found;
                if (!is_named_as_a_map(file) || !std::regex_search(name, found, expression) || found.size() != 3)
                    continue;
                const Vec cell{parse_number(found.str(1)).value_or(0), parse_number(found.str(2)).value_or(0)};
                add(name,
                    cell * Vec{pattern.number("multiplierX", 1), pattern.number("multiplierY", 1)} +
                        Vec{pattern.number("offsetX"), pattern.number("offsetY")},
                    pattern);
            }
        } catch (const std::regex_error&) {
            pattern.fail("`regexp` is no regular expression that Foothold can use");
        }
    }
    if (rooms.empty()) world.fail("this Tiled world has no maps; add one");
    return rooms;
}

}  // namespace foothold::importing
