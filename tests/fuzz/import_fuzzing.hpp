#pragma once

#include <algorithm>
#include <map>
#include <random>
#include <stdexcept>

#include "formats/level_file.hpp"
#include "fuzz/fuzzing.hpp"
#include "import/load_level.hpp"
#include "import/roles/role_list.hpp"
#include "sim/replay.hpp"
#include "sim/simulation.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

namespace foothold::fuzzing {

/// The input is the file `map`, and then, after each line `==> NAME`, a file that it may refer to.
inline FileSource files_of(std::string_view input) {
    constexpr std::string_view mark = "\n==> ";
    std::map<std::string, std::string> files{{"art.png", ""}};
    for (std::string name = "map";;) {
        const std::size_t end = input.find(mark);
        files[name] = input.substr(0, end);
        if (end == std::string_view::npos) break;
        input.remove_prefix(end + mark.size());
        name = input.substr(0, input.find('\n'));
        input.remove_prefix(name.size());
    }
    const auto exists = [files](const std::filesystem::path& file) { return files.contains(to_utf8(file)); };
    const auto read = [files](const std::filesystem::path& file) {
        const auto found = files.find(to_utf8(file));
        if (found == files.end()) throw std::runtime_error("there is no such file");
        return found->second;
    };
    const auto measure = [read](const std::filesystem::path& file) {
        return std::pair(64, 64 + static_cast<int>(read(file).size()));
    };
    const auto list = [files](const std::filesystem::path& /*folder*/) {
        std::vector<std::filesystem::path> all;
        all.reserve(files.size());
        for (const auto& [name, text] : files) all.push_back(path_from_utf8(name));
        return all;
    };
    return {read, exists, measure, list};
}

/// Whatever is imported, or made of rooms, must convert to a sound level that plays the same, and must play without
/// overflow.
inline void import_and_play(const LevelRequest& request, const FileSource& files) {
    constexpr std::size_t most_blocks_played = 20'000;
    LoadedLevel loaded = load_level(request, files);
    check_diagnostics(loaded.diagnostics, loaded.level.has_value());
    if (!loaded.level || (!loaded.imported && loaded.level->rooms.empty()) ||
        loaded.level->blocks.size() > most_blocks_played)
        return;

    const RoleList roles = list_roles(loaded.reading);
    require(std::ranges::none_of(roles, [](const RoleEntry& it) { return it.key.empty() || it.role.empty(); }),
            "everything in the list has a key and a role");

    const std::string text = write_level(*loaded.level);
    Reporter reporter;
    const std::optional<Level> converted = read_level(text, reporter);
    if (!converted) std::fputs(format_diagnostic(reporter.diagnostics("converted", text).back()).c_str(), stderr);
    require(converted.has_value(), "a conversion can be read");
    require(fingerprint(*converted) == fingerprint(*loaded.level), "a conversion plays as its source");
    const Scenery& scenery = loaded.level->scenery;
    for (const SceneryPiece& piece : scenery.pieces) {
        require(!piece.frames.empty(), "a piece has a frame");
        for (const SceneryCut& frame : piece.frames)
            require(frame.image < scenery.images.size(), "a frame has an image");
    }

    Simulation simulation(std::move(*loaded.level));
    for (Ticks tick = 0; tick < 30 && !simulation.state().finished; ++tick) simulation.advance(Keys{Key::right});
}

/// Changing bytes nearly always breaks the syntax. Changing one number or name keeps it sound, and so reaches further.
inline std::size_t mutate_map(std::uint8_t* data, std::size_t size, std::size_t max_size, unsigned seed) {
    constexpr auto numbers = name_list("0", "1", "2", "3", "0.0004", "0.5", "17", "90", "4000", "65536", "9999999",
                                       "1e7", "1e300", "2147483649", "3758096386", "-1", "-16", "-9999999");
    constexpr auto names =
        name_list("solid", "one_way", "spike", "hazard", "ladder", "spawn", "goal", "door", "switch", "key", "walker",
                  "spring", "slope", "background", "path", "lock", "targets", "to", "id", "crumble", "speed", "offset",
                  "text", "player_scale", "player_width", "bounds_width", "bounds_y", "view_width", "active", "width",
                  "crate", "plate", "brute", "chase", "hop", "hits", "blink", "breakable", "needs", "health", "");
    std::minstd_rand random(seed);
    std::string text(data, data + size);
    const bool number = random() % 2 == 0;
    const std::size_t from = random() % (size + 1);
    const std::size_t lead =
        number ? text.find_first_of("0123456789", from) : std::min(text.find(": \"", from), text.find("=\"", from));
    if (random() % 4 == 0 || lead == std::string::npos) return LLVMFuzzerMutate(data, size, max_size);
    const std::size_t begin = number ? lead : text.find('"', lead) + 1;
    const std::size_t end = number ? text.find_first_not_of("0123456789.e", begin) : text.find('"', begin);
    text.replace(begin, end - begin,
                 number ? numbers.at(random() % numbers.size()) : names.at(random() % names.size()));
    if (text.size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
    std::ranges::copy(text, data);
    return text.size();
}

}  // namespace foothold::fuzzing
