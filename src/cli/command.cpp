#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/disk.hpp"

namespace foothold {

std::optional<Level> load_and_report(const LevelArguments& arguments, const std::vector<Output>& outputs) {
    LoadedLevel loaded = load_level(arguments.request(), disk());
    print_diagnostics(loaded.diagnostics);
    if (!loaded.level || !check_outputs(outputs, {loaded.files, arguments.request()})) return std::nullopt;
    return std::move(loaded.level);
}

ExitStatus complain(ExitStatus status, std::string_view message) {
    fmt::print(stderr, "foothold: error: {}\n", printable(message));
    return status;
}

bool check_outputs(const std::vector<Output>& outputs, OutputSources sources) {
    std::vector<std::filesystem::path> written;
    for (const auto& [kind, name] : outputs) {
        if (!name) continue;
        if (name->empty()) {
            complain(ExitStatus::failure, "the name of the output file is empty");
            return false;
        }
        const std::filesystem::path file = path_from_utf8(*name);
        if (kind == Output::Kind::picture) sources.files.push_back(assets_folder());
        const auto is_it = [&](const std::filesystem::path& other) { return is_or_lies_in(file, other); };
        const std::string loss = std::ranges::any_of(written, is_it) ? "this is another output of this command"
                                                                     : what_output_destroys(kind, file, sources);
        try {
            if (!loss.empty()) throw FileError(loss + "; choose another output file");
            check_writable(file);
        } catch (const FileError& why) {
            report(Severity::error, file, why.what());
            return false;
        }
        // A pipe or a device can take any number of outputs.
        std::error_code error;
        if (!std::filesystem::is_other(file, error)) written.push_back(file);
    }
    return true;
}

}  // namespace foothold
