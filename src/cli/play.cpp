#include "cli/commands.hpp"
#include "editor/ui/screens.hpp"
#include "formats/replay_file.hpp"
#include "game/disk.hpp"
#include "game/screens/navigation.hpp"
#include "game/screens/play_screen.hpp"
#include "game/standalone.hpp"
#include "platform/files.hpp"
#include "platform/operating_system.hpp"

namespace foothold {
namespace {

OpenEditor editor_if_any() { return standalone() ? nullptr : editor::open_editor; }

bool may_record(const PlayArguments& arguments, const LevelRequest& level, std::vector<std::filesystem::path> inputs) {
    if (!arguments.record) return true;
    std::ranges::copy(Profile::files_of(save_folder()), std::back_inserter(inputs));
    inputs.push_back(assets_folder());
    if (arguments.replay) inputs.push_back(path_from_utf8(*arguments.replay));
    return check_outputs({{Output::Kind::replay, arguments.record}}, {std::move(inputs), level});
}

ExitStatus play_pack(const PlayArguments& arguments, std::optional<Pack> pack, SessionOptions options) {
    if (!pack) return ExitStatus::failure;
    std::vector<std::filesystem::path> files;
    for (const LevelRequest& level : pack->levels) files.push_back(level.file);
    if (!may_record(arguments, pack->levels.front(), std::move(files))) return ExitStatus::failure;
    Game game(std::move(*pack), save_folder(), editor_if_any());
    game.named_paths().add(arguments.level.request().file);
    open_title(game, std::move(options));
    return game.run() ? ExitStatus::done : ExitStatus::failure;
}

ExitStatus play_level(const PlayArguments& arguments, SessionOptions options) {
    WatchedLevel level(arguments.level.request());
    if (!level.world() || !may_record(arguments, level.request(), level.files())) return ExitStatus::failure;
    if (arguments.replay) {
        Edition edition{level.request(), level.world()};
        options.replay = load_replay_for(edition, *arguments.replay);
        if (!options.replay) return ExitStatus::failure;
        if (edition.request != level.request()) level = WatchedLevel(edition.request);
        if (!level.world()) return ExitStatus::failure;
    }
    std::optional<Pack> project = level.open_as_project();
    Game game(project ? std::move(*project) : pack_around(level.request()), save_folder(), editor_if_any());
    game.named_paths().add(arguments.level.request().file);
    game.show(std::make_unique<PlayScreen>(game, std::move(level), std::move(options)));
    return game.run() ? ExitStatus::done : ExitStatus::failure;
}

}  // namespace

ExitStatus run(const PlayArguments& arguments) {
    catch_stop_signals();
    catch_broken_pipe();
    SessionOptions options{.trace = arguments.trace};
    if (arguments.record) options.record = path_from_utf8(*arguments.record);

    const std::filesystem::path path = arguments.level.request().file;
    std::error_code error;
    const bool is_folder = std::filesystem::is_directory(path, error);
    if (!path.empty() && !is_folder && path.filename() != "pack.json") return play_level(arguments, std::move(options));
    if (arguments.replay) return complain(ExitStatus::wrong_usage, "--replay needs the LEVEL that it was recorded on");
    if (path.empty()) return play_pack(arguments, usual_pack(), std::move(options));
    return play_pack(arguments, reported(load_pack(is_folder ? path : path.parent_path())), std::move(options));
}

}  // namespace foothold
