#include "editor/ui/picture_adding.hpp"

namespace foothold::editor {

void ask_for_picture(Game& /*game*/, Workbench& bench) { bench.tell("Name the picture in theme.json"); }

void take_dropped_picture(Game& game, Workbench& bench, const std::filesystem::path& /*file*/) {
    ask_for_picture(game, bench);
}

}  // namespace foothold::editor
