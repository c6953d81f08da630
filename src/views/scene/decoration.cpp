#include "views/scene/terrain_tiler.hpp"

namespace foothold {
namespace {

constexpr int slot_width = 16;

struct Kind {
    std::string_view sprite;
    int width;
    int height;
    /// Out of 100 slots.
    std::uint32_t chance;
    bool hangs;
};
constexpr std::array kinds{Kind{"decor_tall", 32, 48, 13, false}, Kind{"decor_floor", 16, 16, 55, false},
                           Kind{"decor_ceiling", 16, 16, 30, true}};

/// Whether the line above row `y` is a floor, or a ceiling, for the whole width.
bool is_surface(const TerrainMask& mask, int centre, int y, const Kind& kind) {
    const std::array columns{centre - kind.width / 2 + 1, centre, centre + kind.width / 2 - 1};
    return std::ranges::all_of(
        columns, [&](int x) { return mask.solid(x, y - 1) == kind.hangs && mask.solid(x, y) != kind.hangs; });
}

bool is_clear(const Rect& box, const World& world) {
    bool clear = contains(world.level().bounds, box);
    const auto note = [&](std::size_t /*index*/, const Rect& /*box*/) { clear = false; };
    world.block_index().for_each_overlapping(box, note);
    world.slope_index().for_each_overlapping(box, note);
    // Nothing grows on ice or a belt.
    world.live_block_index().for_each_overlapping(box, note);
    world.live_block_index().for_each_overlapping(padded(box, box.width / 8), [&](std::size_t at, const Rect& /*box*/) {
        clear = clear && !world.level().live_blocks[at].has_surface();
    });
    world.trigger_index().for_each_overlapping(box, [&](std::size_t at, const Rect& /*box*/) {
        const Trigger& trigger = world.level().triggers[at];
        if (trigger.type == TriggerType::wind) return;
        // A wide zone draws only its signpost.
        clear = clear && trigger.type == TriggerType::zone && abs(trigger.box.centre().x - box.centre().x) > box.width;
    });
    world.entity_index().for_each_overlapping(box, [&](std::size_t at, const Rect& /*box*/) {
        const EntityType type = world.level().entities[at].type;
        // A tuft may stand before a prop, but no tree grows indoors.
        clear = clear && (kind_of(type).traits.walks || (type == EntityType::prop && box.height <= box.width));
    });
    return clear;
}

/// Returns one that stands or hangs at `place`, if it has room there.
std::optional<Decoration> placed(const Kind& kind, std::uint32_t variant, Spot place, double scale,
                                 const World& world) {
    const Spot feet{place.x, place.y + (kind.hangs ? kind.height * scale : 0)};
    const Size size{Length::rounded(kind.width * scale), Length::rounded(kind.height * scale)};
    const Rect box = rect_at({Length::rounded(feet.x) - size.width / 2, Length::rounded(feet.y) - size.height}, size);
    if (!is_clear(padded(box, -Length::rounded(scale)), world)) return std::nullopt;
    return Decoration{kind.sprite, variant, feet, kind.hangs ? std::optional(place.y) : std::nullopt};
}

}  // namespace

std::vector<Decoration> scatter_decorations(const TerrainMask& mask, PixelPoint origin, Spot corner, double scale,
                                            const World& world) {
    std::vector<Decoration> decorations;
    for (const Kind& kind : kinds) {
        for (int y = 0; y < TerrainMask::inner_size; ++y) {
            for (int x = slot_width / 2; x < TerrainMask::inner_size; x += slot_width) {
                const std::uint32_t luck =
                    scramble(origin.x + x, origin.y + y, kind.height / 16 + (kind.hangs ? 4 : 0));
                if (luck % 100 >= kind.chance || !is_surface(mask, x + mask.margin(), y + mask.margin(), kind))
                    continue;

                const Spot place{corner.x + x * scale, corner.y + y * scale};
                if (const std::optional<Decoration> decoration = placed(kind, luck / 100, place, scale, world))
                    decorations.push_back(*decoration);
            }
        }
    }
    return decorations;
}

}  // namespace foothold
