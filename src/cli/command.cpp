#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/map_file.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"
#include "game/pack.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

/// Also by another name, through any kind of link, and before either exists.
bool is_or_lies_in(const fs::path& file, const fs::path& other) {
    std::error_code error;
    if (fs::equivalent(file, other, error)) return true;
    const fs::path way = real_path(file).lexically_relative(real_path(other));
    return way == "." || (!way.empty() && *way.begin() != ".." && fs::exists(file, error));
}

/// It only looks for the key, because a file with a slip in it is still someone's work.
bool mentions_key(std::string_view text, std::string_view key) {
    const std::string quoted = json_string(key);
    for (std::size_t at = text.find(quoted); at != std::string_view::npos; at = text.find(quoted, at + 1)) {
        const std::size_t next = text.find_first_not_of(" \t\r\n", at + quoted.size());
        if (next != std::string_view::npos && text[next] == ':') return true;
    }
    return false;
}

/// What `file` holds, if an output of that kind must not replace it.
std::optional<std::string> work_in(const fs::path& file, Output::Kind kind) {
    Diagnostics unread;
    const std::string text = read_text(file, disk(), unread).value_or("");
    // Play reads the pictures of whatever map a door leads to, so a replay spares them all.
    if (text.find('\0') != std::string::npos) {
        return kind == Output::Kind::replay ? std::optional("a picture or other data") : std::nullopt;
    }
    const auto mentions = [&](std::string_view key) { return mentions_key(text, key); };
    if (importing::format_of(text) != importing::FileFormat::native) return "a map or a part of one";
    if (map_of(file) != file && !text.empty()) return "a map's own file";
    if (mentions("levels")) return "a list of levels";
    const bool is_level = std::ranges::any_of(name_list("spawn", "grid", "blocks", "triggers", "entities"), mentions);
    return is_level && kind != Output::Kind::level ? std::optional("a level") : std::nullopt;
}

std::vector<fs::path> files_of_themes(const Level& level, const fs::path& file) {
    ThemeLibrary library;
    const auto read = [&](const Theme& theme) {
        if (theme.names_a_folder()) std::ignore = library[theme];
    };
    read(level.theme.or_else(theme_around(file)));
    for (const Room& room : level.rooms) read(room.theme);
    std::vector<fs::path> files;
    std::ranges::copy_if(library.files(), std::back_inserter(files), file_exists);
    return files;
}

}  // namespace

std::optional<Level> load_and_report(const LevelArguments& arguments, const std::vector<Output>& outputs) {
    LoadedLevel loaded = load_level(arguments.request(), disk());
    print_diagnostics(loaded.diagnostics);
    const auto draws = [](const Output& output) { return output.kind == Output::Kind::picture && output.file; };
    if (loaded.level && std::ranges::any_of(outputs, draws))
        std::ranges::copy(files_of_themes(*loaded.level, arguments.request().file), std::back_inserter(loaded.files));
    return check_outputs(outputs, loaded.files) ? std::move(loaded.level) : std::nullopt;
}

ExitStatus complain(ExitStatus status, std::string_view message) {
    fmt::print(stderr, "foothold: error: {}\n", printable(message));
    return status;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    if (count != 1 && !plural.empty()) return fmt::format("{} {}", count, plural);
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool check_outputs(const std::vector<Output>& outputs, std::vector<fs::path> inputs) {
    std::vector<fs::path> written;
    for (const auto& [kind, name] : outputs) {
        const fs::path file = path_from_utf8(name.value_or(""));
        std::error_code error;
        // A pipe or a device is written to, not replaced.
        if (file.empty() || fs::is_other(file, error) || fs::is_directory(file, error)) continue;
        if (kind == Output::Kind::picture) inputs.push_back(assets_folder());

        const auto is_hit = [&](const fs::path& other) { return is_or_lies_in(file, other); };
        std::optional<std::string> what;
        if (std::ranges::any_of(written, is_hit)) what = "another output of this command";
        if (std::ranges::any_of(inputs, is_hit)) what = "a file that this command reads";
        if (!what) what = work_in(file, kind);
        if (what) {
            report(Severity::error, file, "this is " + *what + "; choose another output file");
            return false;
        }
        written.push_back(file);
    }
    return true;
}

}  // namespace foothold
