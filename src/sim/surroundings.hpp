#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "geometry/nearby_blocks.hpp"
#include "sim/world.hpp"

namespace foothold {

/// What is near the player: the blocks, and with them the triggers and the entities.
class Surroundings final : public NearbyBlocks {
public:
    explicit Surroundings(const World& world);

    /// Puts the live blocks where `machinery` has them. It must outlast the calls that follow.
    void follow(const Machinery& machinery) {
        machinery_ = &machinery;
        if (!live_blocks_.empty()) place_live_blocks();
    }

    // Indexes into the level's lists, present or not.
    [[nodiscard]] std::span<const std::uint32_t> triggers() const { return triggers_; }
    [[nodiscard]] std::span<const std::uint32_t> entities() const { return entities_; }

private:
    void gather(const Rect& area) override;
    void place_live_blocks();

    const World* world_;
    const Machinery* machinery_;
    std::vector<std::uint32_t> live_blocks_;
    std::vector<std::uint32_t> triggers_;
    std::vector<std::uint32_t> entities_;
};

}  // namespace foothold
