#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/world.hpp"

namespace foothold {

/// What is near the player, as short lists to loop over.
///
/// The indexes are asked for a generous area, and asked again only when the player leaves it, so a tick costs the
/// same in a level of any size. The lists may hold more than was asked for, which never changes a result.
class Surroundings {
public:
    explicit Surroundings(const World& world);

    /// Puts the live blocks where `machinery` has them. It must outlast the calls that follow.
    void follow(const Machinery& machinery) {
        machinery_ = &machinery;
        if (!live_blocks_.empty()) place_live_blocks();
    }

    /// Makes sure that the lists hold all that touches `area`. It may rebuild them.
    void cover(const Rect& area) {
        if (!contains(covered_, area)) gather(area);
    }

    [[nodiscard]] std::span<const Obstacle> obstacles() const { return obstacles_; }
    /// The obstacles that are slopes.
    [[nodiscard]] std::span<const Obstacle> slopes() const { return obstacles().first(slope_count_); }
    /// The obstacles that are live blocks.
    [[nodiscard]] std::span<const Obstacle> live_obstacles() const { return obstacles().subspan(fixed_count_); }
    // Indexes into the level's lists, present or not.
    [[nodiscard]] std::span<const std::uint32_t> triggers() const { return triggers_; }
    [[nodiscard]] std::span<const std::uint32_t> entities() const { return entities_; }

private:
    void gather(const Rect& area);
    void place_live_blocks();

    const World* world_;
    const Machinery* machinery_;
    Rect covered_;
    /// The slopes, the fixed blocks, and then the live ones that are present.
    std::vector<Obstacle> obstacles_;
    std::size_t slope_count_ = 0;
    std::size_t fixed_count_ = 0;
    std::vector<std::uint32_t> live_blocks_;
    std::vector<std::uint32_t> triggers_;
    std::vector<std::uint32_t> entities_;
};

}  // namespace foothold
