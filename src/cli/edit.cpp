#include "cli/commands.hpp"
#include "editor/ui/recoveries.hpp"
#include "editor/ui/screens.hpp"
#include "game/disk.hpp"
#include "game/screens/navigation.hpp"
#include "import/load_level.hpp"
#include "platform/files.hpp"
#include "platform/operating_system.hpp"

namespace foothold {

ExitStatus run(const EditArguments& arguments) {
    catch_stop_signals();
    catch_broken_pipe();
    const LevelRequest request = arguments.level.request();
    const LoadedLevel loaded = load_level(request, disk());
    // Playing a map reports on it again.
    if (!loaded.level || !loaded.imported) print_diagnostics(loaded.diagnostics);
    if (!loaded.level) {
        editor::Recoveries recoveries(request.file, user_data_folder());
        if (const std::string problem = recoveries.take_problem(); !problem.empty()) {
            report(Severity::note, request.file, problem);
        }
        if (recoveries.offer() == nullptr) return ExitStatus::failure;
    }

    const EditorOptions options{arguments.trace};
    Game game(pack_around(request), user_data_folder(), editor::open_editor);
    if (loaded.imported && loaded.level) {
        open_level(game, request, {.trace = arguments.trace});
        editor::open_editor(game, request, options);
    } else {
        editor::edit_file(game, request.file, options);
    }
    return game.run() ? ExitStatus::done : ExitStatus::failure;
}

}  // namespace foothold
