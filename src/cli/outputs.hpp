#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace foothold {

/// A file that a command may be asked to write.
struct Output {
    enum class Kind { replay, picture, level };

    Kind kind;
    std::optional<std::string> file;
};

/// Whether writing them destroys no level, map or pack, none of `inputs`, which may be folders, and no other output.
/// If not, it says why. Only a level may replace a level.
bool check_outputs(const std::vector<Output>& outputs, std::vector<std::filesystem::path> inputs);

}  // namespace foothold
