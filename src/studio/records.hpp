#pragma once

#include "game/named_paths.hpp"
#include "solver/solver.hpp"
#include "studio/level_graph.hpp"

namespace foothold {

/// What came of renewing a level's record, from which its medals follow.
struct RenewedRecord {
    enum class Result : std::uint8_t { written, kept, no_route, cancelled, failed };

    Result result = Result::failed;
    /// The length of the record that was written or kept.
    Ticks ticks = 0;
    Solution solution{};
    /// Why it failed, unless the level has errors of its own.
    Diagnostics faults{};
};

/// Whether the level has a record that no longer finishes it, and so gives no medals.
bool has_stale_record(const CheckedLevel& level);

/// Writes the records of one game's levels.
class RecordWriter {
public:
    explicit RecordWriter(NamedPaths named) : named_(std::move(named)) {}

    /// Searches for the fastest route, and writes it to `records` beside the level. A record that is as fast stays,
    /// unless `options` ask for all coins or for long holds. A search that is cancelled writes nothing.
    RenewedRecord renew(const CheckedLevel& level, SolveOptions options);

private:
    /// Throws `FileError` if the level's record must not be written.
    void claim_file(const CheckedLevel& level);

    NamedPaths named_;
    /// The level that has each record, by the record's real path.
    std::map<std::filesystem::path, std::filesystem::path> owners_;
};

}  // namespace foothold
