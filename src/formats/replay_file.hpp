#pragma once

#include <span>
#include <string>

#include "sim/events.hpp"
#include "sim/replay.hpp"
#include "sim/world.hpp"
#include "text/fields.hpp"
#include "text/file_source.hpp"

namespace foothold {

inline constexpr int replay_format = 2;

/// Returns nothing if it reported an error.
std::optional<Replay> read_replay(std::string_view text, Reporter& reporter);
std::optional<Replay> read_replay_object(JsonValue object, Reporter& reporter);

/// Finds another edition of a level by its fingerprint, or gives null.
using EditionFinder = std::function<const World*(std::uint64_t)>;

/// Reads a replay, and refuses it if it would not play as it was recorded: in `world`, or in the edition that it fits.
Loaded<Replay> load_replay_for(const World& world, const std::filesystem::path& file, const FileSource& files,
                               const EditionFinder& find_edition = {});

std::string write_replay(const Replay& replay);

void read_assists(JsonValue object, Assists& assists, Reporter& reporter);
std::string write_assists(const Assists& assists);

/// One tick as a line of JSON, with its line break: what `simulate` and `play --trace` print.
std::string trace_line(const World& world, const State& state, std::span<const Event> events);

}  // namespace foothold
