#include "cli/new.hpp"

#include <fmt/core.h>

#include "formats/json_document.hpp"
#include "game/disk.hpp"
#include "platform/folders.hpp"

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

/// `$schema` is a URI, in which a space or a `#` cannot stand as it is.
std::string uri_path(const fs::path& path) {
    constexpr std::string_view safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:";
    std::string text;
    for (const char8_t byte : path.generic_u8string()) {
        const auto symbol = static_cast<char>(byte);
        text += safe.find(symbol) != std::string_view::npos ? std::string(1, symbol)
                                                            : fmt::format("%{:02X}", unsigned{byte});
    }
    return text;
}

/// Relative for a level among the game's own, which then works in every checkout; absolute for any other, which can
/// then be moved.
std::string schema_reference(const fs::path& level) {
    const fs::path folder = fs::weakly_canonical(levels_folder());
    const fs::path schema = folder / "level.schema.json";
    std::error_code unreachable;
    const fs::path home = fs::weakly_canonical(fs::absolute(level, unreachable), unreachable).parent_path();
    if (const fs::path way = home.lexically_relative(folder); !way.empty() && *way.begin() != "..") {
        return uri_path(schema.lexically_relative(home));
    }
    const std::string path = uri_path(schema);
    return (path.starts_with('/') ? "file://" : "file:///") + path;
}

}  // namespace

ExitStatus run(const NewArguments& arguments) {
    const fs::path file = path_from_utf8(arguments.file);
    try {
        write_new_file(file, "{\n  \"$schema\": " + json_string(schema_reference(file)).append(starter_after_schema));
    } catch (const FileError& error) {
        print_diagnostics({file_diagnostic(Severity::error, arguments.file, error.what())});
        return ExitStatus::failure;
    }
    fmt::print("Wrote {}. Play it with `foothold play`, and edit it meanwhile: each save shows at once.\n",
               printable(arguments.file));
    return ExitStatus::done;
}

}  // namespace foothold
