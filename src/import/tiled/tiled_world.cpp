#include <regex>

#include "formats/map_file.hpp"
#include "import/build/cutter.hpp"
#include "import/tiled/tiled.hpp"

namespace foothold::importing {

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
            const std::regex expression(pattern.need("regexp").as_text());
            for (const std::filesystem::path& file : beside) {
                const std::string name = to_utf8(file.filename());
                std::smatch found;
                if (name.ends_with(map_file_ending) || !std::regex_search(name, found, expression) || found.size() != 3)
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
