#pragma once

#include <vector>

#include "level/review.hpp"
#include "sim/step.hpp"

namespace foothold {

/// What becomes of a player who is put down and presses nothing.
struct Fate {
    enum class Kind : std::uint8_t { lives, falls, is_hurt, leaves };
    Kind kind = Kind::lives;
    /// The door that the player leaves by.
    std::size_t door = 0;
    /// Whether no switch and no moving block has a say, so that it is the same whenever the player gets there.
    bool certain = true;

    [[nodiscard]] bool is_death() const { return kind == Kind::falls || kind == Kind::is_hurt; }
    /// As in "falls out of the level".
    [[nodiscard]] std::string words() const;
};

/// Plays places of a level, as it is at the start, with no key held. Enemies that patrol do no harm.
class Idler {
public:
    explicit Idler(const World& world) : world_(&world), start_(initial_state(world)), workspace_(world) {}

    /// Where a player stands in `area`, as in a checkpoint.
    Point place_in(const Rect& area);
    Fate fate_from(Point position);
    [[nodiscard]] Point spawn() const { return start_.player.position; }

    /// Warnings for the spawn and the checkpoints that kill a player who stands still.
    std::vector<Finding> find_deadly_returns();

private:
    [[nodiscard]] bool is_steerable(const Rect& way) const;
    [[nodiscard]] bool touches_still_saw() const;
    [[nodiscard]] std::optional<Fate> fate_after(std::span<const Event> events) const;

    const World* world_;
    State start_;
    State state_;
    Workspace workspace_;
    /// Bounds the time that a level of very many checkpoints can take.
    std::int64_t work_left_ = 50'000'000;
};

}  // namespace foothold
