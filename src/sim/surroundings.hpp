#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "geometry/nearby_blocks.hpp"
#include "sim/world.hpp"

namespace foothold {

/// Says what is solid, besides the blocks, to whoever is being moved. By default, that is every crate.
struct Viewpoint {
    /// This body is being moved, and so is not in its own way.
    std::optional<std::uint32_t> self{};
    /// Whatever stands no lower than this is being carried, and is not in the way.
    Length top = not_dropping;
    /// If it is given, the player and the enemies that blocks stop are solid too.
    std::optional<Rect> player{};
};

/// What is near the player, or near a body: the blocks and the crates, and with them the triggers and the entities.
class Surroundings final : public NearbyBlocks {
public:
    explicit Surroundings(const World& world);

    /// Puts the live blocks where `machinery` has them. It must outlast the calls that follow.
    void follow(const Machinery& machinery) {
        machinery_ = &machinery;
        if (!live_blocks_.empty() || world_->has_crates()) place_live_blocks();
    }
    void follow(const Machinery& machinery, const Viewpoint& viewpoint) {
        viewpoint_ = viewpoint;
        follow(machinery);
    }

    // Indexes into the level's lists, present or not.
    [[nodiscard]] std::span<const std::uint32_t> triggers() const { return triggers_; }
    [[nodiscard]] std::span<const std::uint32_t> entities() const { return entities_; }
    /// Calls `visit(entity)` for those entities, and for the bodies that have strayed, wherever they are.
    template <typename Visit>
    void for_each_entity(const Visit& visit) const {
        for (const std::uint32_t at : entities_) {
            if (!world_->is_astray(at, *machinery_)) visit(at);
        }
        machinery_->strays.for_each([&](std::uint32_t body) { visit(world_->bodies()[body]); });
    }
    /// A player here may wake these bodies.
    [[nodiscard]] std::span<const std::uint32_t> sleepers() const { return sleepers_; }

private:
    void gather(const Rect& area) override;
    void place_live_blocks();
    void place_bodies();

    const World* world_;
    const Machinery* machinery_;
    std::vector<std::uint32_t> live_blocks_;
    std::vector<std::uint32_t> triggers_;
    std::vector<std::uint32_t> entities_;
    std::vector<std::uint32_t> sleepers_;
    Viewpoint viewpoint_;
};

}  // namespace foothold
