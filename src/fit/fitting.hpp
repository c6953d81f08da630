#pragma once

#include <chrono>

#include "fit/fit.hpp"
#include "import/build/own_ground.hpp"
#include "solver/playtest.hpp"
#include "text/new_json.hpp"

namespace foothold::fit {

/// The map as it loads with one text for its own file.
struct Version {
    /// With the level's section as its root.
    JsonText json;
    /// Less its art.
    Level level;
    MapReading reading;

    [[nodiscard]] importing::OwnGround own_ground() const { return {level, reading.tile, reading.starts_as_marked}; }
};

enum class Scouting : std::uint8_t { everywhere, until_finish };

/// Explores the level with its enemies taken out. That is quick enough to compare many readings of a map.
Exploration scout(Level level, const SolveOptions& options, Scouting scouting);

/// What the stages of a fit share.
class Fitting {
public:
    /// `text` is that of the map's own file, with which it has loaded as `loaded`.
    Fitting(LevelRequest map, FileSource files, SolveOptions limits, DoorWays ways, std::string text,
            LoadedLevel loaded, Fit& result);

    [[nodiscard]] const Version& now() const { return now_; }
    /// With `addition` in the level's section, in the list or the object of its key. Nothing if that does not load.
    [[nodiscard]] std::optional<Version> with(const NewJson& addition) const;
    void choose(Version version, std::string reason);
    void leave(std::string doubt) { result_.unsettled.push_back(std::move(doubt)); }
    /// Whether the file has this key of the level or of `player` already, so that it must stay.
    [[nodiscard]] bool has_entry(std::string_view key) const;

    [[nodiscard]] double seconds_left() const;
    [[nodiscard]] bool is_half_over() const { return is_over() || seconds_left() < limits_.seconds / 2; }
    [[nodiscard]] bool is_over() const { return seconds_left() <= 0 || (limits_.cancelled && limits_.cancelled()); }
    [[nodiscard]] Exploration scout(Level level, const Tuning& tuning, Scouting scouting = Scouting::everywhere) const;
    /// Takes `seconds` at most.
    [[nodiscard]] Solution solve(Level level, const Tuning& tuning, double seconds) const;

private:
    LevelRequest map_;
    FileSource files_;
    SolveOptions limits_;
    DoorWays ways_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Version now_;
    Fit& result_;
};

/// A player who can do more than the map's.
struct Boost {
    Tuning tuning;
    /// The members of `player` that make it so, and the same in words.
    std::vector<NewJson> keys{};
    std::string words{};
};

/// From no change at all to the largest. None changes an entry of the file.
std::vector<Boost> boosts_for(const Fitting& fitting);
/// About as able as the player of any other game, so that what it cannot reach was not meant to be reached.
Tuning able_player(const Version& version);

/// As in `(24, 130)`.
std::string place_of(Point point);
/// A goal may reach up to the top of the map, so it goes by its foot.
inline std::string place_of_goal(const Rect& goal) { return place_of({goal.centre().x, goal.bottom()}); }

// The stages, in order.
void settle_floor_and_start(Fitting& fitting);
void settle_finish(Fitting& fitting);
/// Returns whether a goal can then be reached.
bool settle_reach(Fitting& fitting);

/// What is a guess in `fitted`, for `Fit::guesses`. `first` is the map as it was read before the stages.
std::vector<std::string> guesses_in(const Version& fitted, const Version& first);

}  // namespace foothold::fit
