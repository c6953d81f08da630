#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>

#include "sim/world.hpp"
#include "views/viewport.hpp"

namespace foothold {

/// What is worth a sound or a puff, but is no event of the simulation. The names are those of the sounds.
enum class CueType : std::uint8_t {
    air_jump,
    swim,
    splash,
    secret,
    tick,
    switch_back,
    cannon,
    impact,
    hit,
    bounce,
    notice,
    hop,
    push,
    thud,
    plate_down,
    plate_up
};
template <>
inline constexpr auto names_of<CueType> =
    name_list("air_jump", "swim", "splash", "secret", "tick", "switch_back", "cannon", "impact", "hit", "bounce",
              "notice", "hop", "push", "thud", "plate_down", "plate_up");

struct Cue {
    CueType type{};
    Spot at;
};

/// A switch whose action will be undone.
struct Countdown {
    Ticks left = 0;
    Ticks whole = 1;

    /// Of the sprite `dial`.
    [[nodiscard]] std::int64_t frame(int frames) const { return std::int64_t{left - 1} * frames / whole; }
};

/// Returns that of the switch that was thrown last, which is the one that the player is racing.
std::optional<Countdown> running_countdown(const World& world, const Machinery& machinery);

/// Whether a cue is heard in place of this event: the press of a plate, or a stomp that does not beat its enemy.
bool gives_way_to_cue(const World& world, const State& state, Event event);

/// Finds cues by comparing each state with the last, and remembers the secrets that have been entered.
class CueFinder {
public:
    /// Once a tick. Only cannons, bodies and plates within `sight` are heard.
    std::vector<Cue> update(const World& world, const State& state, std::span<const Event> events, const Rect& sight);

    /// By index among the triggers.
    [[nodiscard]] const std::set<std::size_t>& found_secrets() const { return found_secrets_; }

private:
    void add_body_cues(const World& world, const State& state, const Rect& sight, std::vector<Cue>& cues);
    void add_plate_cues(const World& world, const Machinery& machinery, const Rect& sight, std::vector<Cue>& cues);

    std::set<std::size_t> found_secrets_;
    Player last_player_;
    /// These have what was in sight a tick ago, by its index in the level.
    std::map<std::size_t, BodyState> last_bodies_;
    std::map<std::size_t, bool> last_plates_down_;
    Ticks last_clock_ = 0;
};

}  // namespace foothold
