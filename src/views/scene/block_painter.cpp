#include "views/scene/painters.hpp"

namespace foothold {
namespace {

constexpr int block_border = 4;

/// Only a plank's top matters, so it is always drawn equally thick.
void draw_plank(const Stage& stage, std::string_view sprite, Rect box) {
    box.height = Length::rounded(stage.sheet[sprite].first.height * stage.scale);
    stage.draw_filling(sprite, box, {block_border, 0});
}

void draw_track(const Stage& stage, const LiveBlock& block) {
    constexpr double spacing = 8;
    constexpr double most_dots = 400;
    const Point to_centre = block.box.centre() - block.box.position();
    Point from = block.box.position();
    for (const Point to : block.travel.path) {
        const Spot leg = to_spot(to - from);
        const auto dots =
            static_cast<int>(std::clamp(std::hypot(leg.x, leg.y) / (spacing * stage.scale), 1.0, most_dots));
        for (int dot = 0; dot <= dots; ++dot) {
            const Point at = blend_between(from, to, static_cast<double>(dot) / dots) + to_centre;
            stage.draw_dot(to_spot(at), dot % dots == 0 ? 4 : 2, Colour::rgb(0x7A76A0).faded(0.8));
        }
        from = to;
    }
}

std::string_view sprite_for(const LiveBlock& block) {
    const bool crumbles = block.crumble_ticks > 0;
    if (block.type == BlockType::one_way) return crumbles ? "plank_crumble" : "plank_moving";
    if (!block.lock.empty()) return "block_lock";
    if (crumbles) return "block_crumble";
    return block.moves() ? "block_moving" : "block_switch";
}

void draw_live_block(const Stage& stage, const LiveBlock& block, const PartState& part, Rect box) {
    if (!part.present()) {
        const bool can_return = !part.used || part.countdown > 0;
        if (can_return) stage.draw_filling("block_absent", box, {block_border, block_border}, {Colour{}.faded(0.6)});
        return;
    }
    if (part.countdown > 0) box.x += Length::rounded(part.countdown / 2 % 2 == 0 ? stage.scale : -stage.scale);
    if (block.type == BlockType::one_way) return draw_plank(stage, sprite_for(block), box);
    stage.draw_filling(sprite_for(block), box, {block_border, block_border});
    if (!block.lock.empty()) stage.draw_centred("keyhole", to_spot(box.centre()));
}

}  // namespace

void draw_planks(const Stage& stage, const World& world) {
    // Neighbours are joined, or each cell of a generated level would have end caps.
    std::vector<Rect> planks;
    world.block_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& box) {
        if (world.level().blocks[at].type == BlockType::one_way) planks.push_back(box);
    });
    std::ranges::sort(planks, {}, [](const Rect& box) { return std::pair(box.y, box.x); });
    for (std::size_t at = 0; at < planks.size(); ++at) {
        Rect box = planks[at];
        while (at + 1 < planks.size() && planks[at + 1].y == box.y && planks[at + 1].x <= box.right())
            box = hull(box, planks[++at]);
        draw_plank(stage, "plank", box);
    }
}

void draw_live_blocks(const Stage& stage, const World& world, const State& state, double blend) {
    const std::vector<LiveBlock>& blocks = world.level().live_blocks;
    world.live_block_index().for_each_overlapping(
        stage.in_sight(), [&](std::size_t at, const Rect& /*area*/) { draw_track(stage, blocks[at]); });
    world.live_block_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& /*area*/) {
        const Obstacle now = world.live_block_at(at, state.machinery);
        const Point position = blend_between(now.box.position() - now.motion, now.box.position(), blend);
        draw_live_block(stage, blocks[at], state.machinery.parts[at], rect_at(position, now.box.size()));
    });
}

}  // namespace foothold
