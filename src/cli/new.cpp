#include <fmt/format.h>

#include "cli/commands.hpp"
#include "game/disk.hpp"
#include "studio/starters.hpp"

namespace foothold {
namespace {

std::string name_of_folder(const std::filesystem::path& folder) {
    return to_utf8(real_path(folder / "pack.json").parent_path().filename());
}

ExitStatus write_theme(const NewArguments& arguments) {
    const std::vector<std::string>& names = shipped_themes().names;
    const std::string base = arguments.base.empty() && !names.empty() ? names.front() : arguments.base;
    if (std::ranges::count(names, base) == 0) {
        return complain(ExitStatus::wrong_usage,
                        "there is no theme " + in_backticks(base) +
                            suggestion(base, std::vector<std::string_view>(names.begin(), names.end())));
    }
    const std::filesystem::path folder = path_from_utf8(arguments.file);
    const Diagnostics faults = write_new_theme(folder, base);
    print_diagnostics(faults);
    if (!faults.empty()) return ExitStatus::failure;
    fmt::print(
        "Wrote {}. Repaint its pictures; its README.txt says what each is. To use it, give a level or a pack.json\n"
        "beside the folder \"theme\": {}.\n",
        printable(arguments.file), printable(json_string("./" + name_of_folder(folder))));
    return ExitStatus::done;
}

}  // namespace

ExitStatus run(const NewArguments& arguments) {
    if (arguments.theme) return write_theme(arguments);
    const std::filesystem::path path = path_from_utf8(arguments.file);
    std::error_code error;
    const bool is_free = !std::filesystem::exists(std::filesystem::symlink_status(path, error));
    if (!arguments.game && is_free && !check_outputs({{Output::Kind::level, arguments.file}}, {}))
        return ExitStatus::failure;
    const Diagnostics faults =
        arguments.game ? write_new_game(path, printable(name_of_folder(path))) : write_new_level(path);
    print_diagnostics(faults);
    if (!faults.empty()) return ExitStatus::failure;
    fmt::print("Wrote {}. Play it with `foothold play`, and edit it meanwhile: each save shows at once.\n",
               printable(arguments.file));
    return ExitStatus::done;
}

}  // namespace foothold
