#include "formats/pack_file.hpp"
#include "formats/run_file.hpp"
#include "formats/save_files.hpp"
#include "formats/theme_file.hpp"
#include "fuzz/fuzzing.hpp"

namespace foothold::fuzzing {
namespace {

template <typename Value>
std::optional<Value> read_checked(const std::string& text, std::optional<Value> (*read)(std::string_view, Reporter&)) {
    Reporter reporter;
    std::optional<Value> value = read(text, reporter);
    check_diagnostics(reporter.diagnostics("saved", text), value.has_value());
    return value;
}

/// It is the theme.json of a folder with one picture, and the name of another.
void read_as_theme(const std::string& text) {
    using std::filesystem::path;
    const FileSource files{
        [&](const path& /*file*/) { return text; }, [](const path& file) { return file.parent_path() == "own"; },
        [](const path& /*file*/) { return std::pair(48, 24); },
        [&](const path& folder) {
            return folder == "own" ? std::vector{folder / "sky.png", folder / (text.substr(0, 24) + ".png")}
                                   : std::vector<path>{};
        }};
    const LoadedTheme loaded =
        read_theme("own", {files, "assets", [](const Theme& /*base*/) { return nullptr; },
                           [](const path& /*file*/, bool /*is_effect*/) { return std::string(); },
                           [](const path& /*file*/) { return std::string(); }});
    check_diagnostics(loaded.diagnostics, true);
    for (const BackdropLayer& layer : loaded.theme.backdrop)
        require(loaded.theme.pictures.contains(layer.picture), "a layer has its picture");
    for (const Weather& weather : loaded.theme.weather)
        require(loaded.theme.pictures.contains(weather.picture), "weather has its picture");
}

void read_as_each_kind(const std::string& text) {
    if (const auto settings = read_checked(text, read_settings)) {
        require(read_checked(write_settings(*settings), read_settings) == settings, "settings read back as written");
    }
    if (const auto progress = read_checked(text, read_progress)) {
        require(read_checked(write_progress(*progress), read_progress) == progress, "progress reads back as written");
    }
    if (const auto run = read_checked(text, read_run)) {
        const auto again = read_checked(write_run(*run), read_run);
        require(again && again->replay.keys == run->replay.keys && again->held == run->held &&
                    again->entrance == run->entrance && again->interventions == run->interventions,
                "a run reads back as written");
    }
    if (const auto level = read_checked(text, read_bookmark)) {
        require(read_checked(write_bookmark(*level), read_bookmark) == level, "a bookmark reads back as written");
    }
    if (const auto pack = read_checked(text, read_pack)) {
        require(!pack->levels.empty(), "a pack has a level");
        require(pack->map.path.empty() || pack->stops.size() == pack->levels.size(), "a map has a stop for each level");
    }
    read_as_theme(text);
}

}  // namespace
}  // namespace foothold::fuzzing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    foothold::fuzzing::read_as_each_kind(foothold::fuzzing::text_of(data, size));
    return 0;
}
