#pragma once

#include <functional>

#include "text/file_source.hpp"

namespace foothold {

enum class ExportStage : std::uint8_t { checking, gathering, zipping };

struct ExportRequest {
    /// The pack's folder.
    std::filesystem::path folder;
    /// The zip of a portable package. Without one, this program must run from such a package.
    std::optional<std::filesystem::path> package{};
    /// Files and folders outside the pack that may be taken.
    std::vector<std::filesystem::path> included{};
    /// It is told of each stage, and returns whether to go on.
    std::function<bool(ExportStage)> begins = [](ExportStage /*stage*/) { return true; };
};

/// A game with the program that plays it, ready to be written.
struct GameZip {
    std::string bytes;
    /// The file that a player opens.
    std::string program;
    /// `Windows` or `Linux`.
    std::string_view system;
    /// How many of the maker's files it holds.
    std::size_t file_count = 0;
    std::vector<std::filesystem::path> from_outside{};
    /// The titles of the levels that have changed since their medals were set.
    std::vector<std::string> with_stale_records{};
};

/// The zip, or why the game is refused, or neither if the export was stopped.
struct ExportResult {
    std::optional<GameZip> zip{};
    Diagnostics faults{};
    /// Each is about a file that would be taken if it were among the request's `included`.
    Diagnostics outside{};
};

/// It writes nothing.
ExportResult zip_game(const ExportRequest& request);

}  // namespace foothold
