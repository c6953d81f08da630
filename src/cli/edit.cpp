#include "cli/commands.hpp"
#include "editor/ui/recoveries.hpp"
#include "editor/ui/screens.hpp"
#include "game/disk.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"
#include "platform/operating_system.hpp"

namespace foothold {

ExitStatus run(const EditArguments& arguments) {
    catch_stop_signals();
    catch_broken_pipe();
    const LevelRequest request = arguments.level.request();
    const LoadedLevel loaded = load_level(request, disk());
    print_diagnostics(loaded.diagnostics);
    const LevelRequest edited = editor::file_to_edit(request, loaded);
    if (!loaded.level) {
        editor::Recoveries recoveries(edited.file, user_data_folder());
        if (const std::string problem = recoveries.take_problem(); !problem.empty()) {
            report(Severity::note, request.file, problem);
        }
        if (recoveries.offer() == nullptr) return ExitStatus::failure;
    }

    Game game(pack_around(request), user_data_folder(), editor::open_editor);
    editor::edit_file(game, edited, {arguments.trace});
    return game.run() ? ExitStatus::done : ExitStatus::failure;
}

}  // namespace foothold
