#include "cli/commands.hpp"
#include "cli/level_files.hpp"
#include "editor/ui/recoveries.hpp"
#include "editor/ui/screens.hpp"
#include "formats/map_file.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"
#include "platform/operating_system.hpp"

namespace foothold {

ExitStatus run(const EditArguments& arguments) {
    catch_stop_signals();
    catch_broken_pipe();
    const LevelRequest request = arguments.level.request();
    if (!names_a_pack(request.file)) print_diagnostics(load_level(request, disk()).diagnostics);
    if (!file_exists(request.file) && !file_exists(map_of(request.file)) && !names_a_pack(request.file)) {
        // There is nothing to edit, unless an earlier editor left some work.
        editor::Recoveries recoveries(request.file, user_data_folder());
        if (const std::string problem = recoveries.take_problem(); !problem.empty()) {
            report(Severity::note, request.file, problem);
        }
        if (recoveries.offer() == nullptr) return ExitStatus::failure;
    }

    Game game(pack_around(request), user_data_folder(), editor::open_editor);
    game.named_paths().add(request.file);
    game.edit(request, {arguments.trace});
    return game.run() ? ExitStatus::done : ExitStatus::failure;
}

}  // namespace foothold
