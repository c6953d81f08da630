#include <fmt/core.h>

#include "cli/commands.hpp"
#include "game/disk.hpp"
#include "platform/files.hpp"
#include "text/json_document.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

/// Strict JSON, so that any tool reads it. It fills one screen, and has a list beside the grid to copy from.
constexpr std::string_view starter_after_schema = R"(,
  "format": 1,
  "name": "My first level",
  "theme": "meadow",
  "grid": {
    "rows": [
      "..............................",
      "..............................",
      "..............................",
      "..............................",
      "..............................",
      "..............................",
      "..............................",
      ".....................ooo......",
      ".....................---......",
      "............oo..............G.",
      "...........o..o...........####",
      "......o.............###...####",
      "..P..###.........C..###^^^####",
      "############..################",
      "############..################",
      "############..################",
      "############..################"
    ]
  },
  "triggers": [
    {"x": 32, "y": 176, "width": 48, "height": 32, "text": "Edit this level's file and save it: the game follows."}
  ]
}
)";

/// Hidden, and not `.json`, so that it is never taken for a level.
constexpr std::string_view schema_copy = ".foothold-schema";

/// The game's own schema for a level among the game's own; otherwise a copy beside the level, which moves with it.
fs::path schema_reference(const fs::path& level) {
    const fs::path folder = real_path(levels_folder());
    const fs::path home = real_path(level).parent_path();
    const fs::path way = home.lexically_relative(folder);
    if (way.empty() || *way.begin() == "..") return fs::path(".") / schema_copy;
    return (folder / "level.schema.json").lexically_relative(home);
}

}  // namespace

ExitStatus run(const NewArguments& arguments) {
    const fs::path file = path_from_utf8(arguments.file);
    const fs::path schema = schema_reference(file);
    try {
        write_new_file(file, "{\n  \"$schema\": " + json_string(schema.generic_string()).append(starter_after_schema));
    } catch (const FileError& error) {
        report(Severity::error, file, error.what());
        return ExitStatus::failure;
    }
    // One that is there already stays, and the level does without one that cannot be written.
    std::error_code ignored;
    fs::copy_file(levels_folder() / "level.schema.json", file.parent_path() / schema, ignored);
    fmt::print("Wrote {}. Play it with `foothold play`, and edit it meanwhile: each save shows at once.\n",
               printable(arguments.file));
    return ExitStatus::done;
}

}  // namespace foothold
