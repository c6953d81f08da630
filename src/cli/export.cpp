#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "game/disk.hpp"
#include "studio/export/game_zip.hpp"
#include "studio/export/package.hpp"

namespace foothold {

ExitStatus run(const ExportArguments& arguments) {
    namespace fs = std::filesystem;
    const fs::path named = path_from_utf8(arguments.folder);
    if (!names_a_pack(named)) {
        report(Severity::error, named, "this is no pack's folder; `new --game FOLDER` starts one");
        return ExitStatus::failure;
    }
    std::vector<fs::path> included;
    for (const std::string& name : arguments.included) {
        std::error_code error;
        if (!fs::exists(included.emplace_back(path_from_utf8(name)), error))
            return complain(ExitStatus::failure, "--include names `" + name + "`, but there is no such file or folder");
    }
    const fs::path program = arguments.package ? path_from_utf8(*arguments.package) : game_files() / "foothold";
    if (!check_outputs({{Output::Kind::zip, arguments.output}}, {{program, assets_folder()}}))
        return ExitStatus::failure;
    if (run(CheckArguments{.files = {arguments.folder}, .options = {}, .search = {}, .only_faults = true}) !=
        ExitStatus::done)
        return complain(ExitStatus::failure, "the game has errors, so it is not exported");
    if (!arguments.package && !runs_from_package()) {
        return complain(ExitStatus::failure,
                        "this copy of Foothold is not portable; make one with `scripts/package linux` or "
                        "`scripts/package windows`, and name it, as in `--with build/packages/foothold-linux.zip`");
    }

    const auto [zip, faults, refused_outside] =
        zip_game({.folder = pack_folder_named(named),
                  .package = arguments.package ? std::optional(program) : std::nullopt,
                  .included = included});
    print_diagnostics(refused_outside);
    print_diagnostics(faults);
    if (!zip || !write_or_report(path_from_utf8(arguments.output), zip->bytes)) return ExitStatus::failure;
    for (const fs::path& file : zip->from_outside)
        fmt::print("from outside the folder: {}\n", printable(to_utf8(file)));
    fmt::print("{}: {} for {}, with {}\n", printable(arguments.output), in_backticks(zip->program), zip->system,
               counted(zip->file_count, "file"));
    return ExitStatus::done;
}

}  // namespace foothold
