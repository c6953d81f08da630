#include "cli/command.hpp"

#include <fmt/core.h>

#include "game/disk.hpp"

namespace foothold {

std::optional<Level> load_and_report(const LevelArguments& arguments) {
    LoadedLevel loaded = load_level(arguments.request(), disk());
    print_diagnostics(loaded.diagnostics);
    return std::move(loaded.level);
}

ExitStatus complain(ExitStatus status, std::string_view message) {
    fmt::print(stderr, "foothold: error: {}\n", printable(message));
    return status;
}

std::string counted(std::size_t count, std::string_view noun, std::string_view plural) {
    if (count != 1 && !plural.empty()) return fmt::format("{} {}", count, plural);
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

bool check_output_is_not_input(const std::string& output, const LevelArguments& input) {
    std::error_code either_is_missing;
    if (!std::filesystem::equivalent(path_from_utf8(output), input.request().file, either_is_missing)) return true;
    print_diagnostics(
        {file_diagnostic(Severity::error, output, "this is the level itself; choose another output file")});
    return false;
}

}  // namespace foothold
