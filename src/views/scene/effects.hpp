#pragma once

#include <map>
#include <random>
#include <span>

#include "sim/world.hpp"
#include "views/scene/cues.hpp"
#include "views/scene/stage.hpp"

namespace foothold {

/// Thins out an event that comes again and again, as from a spring under a low roof, so that it is shown and heard
/// once.
class RepeatFilter {
public:
    /// Once a tick. Leaves out each event that also happened a moment ago.
    std::vector<Event> fresh(std::span<const Event> events);

private:
    Ticks now_ = 0;
    std::map<std::pair<EventType, std::uint32_t>, Ticks> muted_until_;
};

/// Dust, sparkles, squash and stretch, shake and flash. They follow from the events and cues, and never feed back into
/// play.
class Effects {
public:
    /// Once a tick.
    void update(const World& world, const State& state, std::span<const Event> events, std::span<const Cue> cues);

    void draw(const Stage& stage, double blend) const;

    [[nodiscard]] Spot hero_stretch() const { return {1 + squash_, 1 - squash_}; }
    /// In art pixels.
    [[nodiscard]] Spot shake() const { return shake_offset_; }
    /// From 0 to 1.
    [[nodiscard]] double flash() const { return flash_; }

private:
    struct Particle {
        /// It is empty for confetti.
        std::string_view sprite;
        Spot position;
        /// In the level's pixels a tick.
        Spot velocity;
        int life_ticks = 0;
        /// It is added to the downward velocity on each tick.
        double gravity = 0;
        int age_ticks = 0;
        /// A particle that is a beaten enemy is drawn as that was.
        const Entity* enemy = nullptr;
    };

    void react(const World& world, const State& state, Event event);
    void react(const Cue& cue);
    /// `spread`, `drift` and `gravity` are in art pixels and ticks.
    void burst(std::string_view sprite, Spot at, int count, Spot spread, Spot drift = {}, double gravity = 0,
               int life_ticks = 18);
    double random_signed() { return std::uniform_real_distribution(-1.0, 1.0)(random_); }

    std::vector<Particle> particles_;
    std::minstd_rand random_;
    double scale_ = 1;
    /// Positive is wide and low.
    double squash_ = 0;
    /// This is the share of their fastest fall at which the player fell a tick ago.
    double fall_ = 0;
    double shake_strength_ = 0;
    Spot shake_offset_;
    double flash_ = 0;
};

}  // namespace foothold
