#include "cli/command.hpp"

#include <fmt/core.h>

#include "game/disk.hpp"

namespace foothold {

std::optional<Level> load_and_report(const LevelArguments& arguments, const std::vector<Output>& outputs) {
    LoadedLevel loaded = load_level(arguments.request(), disk());
    print_diagnostics(loaded.diagnostics);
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

}  // namespace foothold
