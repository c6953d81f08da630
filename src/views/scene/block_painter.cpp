#include "views/scene/blinking.hpp"
#include "views/scene/painters.hpp"
#include "views/theme/looks.hpp"

namespace foothold {
namespace {

constexpr int block_border = 4;
constexpr Colour track_colour = Colour::rgb(0x7A76A0).faded(0.8);
constexpr Colour cable_colour = Colour::rgb(0x565C7D);
/// How far below the top of a hanger's picture its cable runs.
constexpr int cable_depth = 5;

/// Only a plank's top matters, so it is always drawn equally thick.
void draw_block_sprite(const Stage& stage, std::string_view sprite, Rect box, std::int64_t frame = 0) {
    const bool is_plank = sprite.starts_with("plank");
    if (is_plank) box.height = Length::rounded(stage.size_of(sprite).y);
    stage.draw_filling(sprite, box, {block_border, is_plank ? 0 : block_border}, {frame});
}

/// Lays a plank along a slope's top, a few columns at a time.
void draw_slanted(const Stage& usual, std::string_view sprite, const LiveBlock& slope, std::int64_t frame = 0) {
    const Stage stage = usual.scaled_for(sprite);
    const PixelRect plank = stage.frame_of(stage.sheet[sprite], {frame});
    const int border = stage.sheet[sprite].border_or({block_border, 0}).x;
    const Rect& box = slope.box;
    const Rect sight = stage.in_sight();
    const double width = box.width.to_double();
    const auto columns = std::llround(width / stage.scale);
    // A steep plank is drawn deeper, so that it looks as thick.
    const double depth = plank.height * stage.scale * std::max(1.0, box.height.to_double() / width);
    for_each_piece(box.x, box.width, stage.scale, {sight.x, sight.right()}, [&](double x, double step) {
        const double along = x - box.x.to_double();
        const double rise = (slope.rises() > 0 ? along : width - along) / width * box.height.to_double();
        const double top = box.bottom().to_double() - std::round(rise / stage.scale) * stage.scale;
        const auto column = static_cast<std::int64_t>(along / step);
        const std::int64_t source = column < border ? column
                                    : columns - column <= border
                                        ? plank.width - (columns - column)
                                        : border + (column - border) % (plank.width - border * 2);
        stage.draw_piece(stage.sheet[sprite], {plank.x + static_cast<int>(source), plank.y, 1, plank.height},
                         {x - step / 2, top}, {x + step / 2, top + depth});
    });
}

/// Whether it touches a wider block that makes the same journey, as a bow does its boat. One track serves both.
bool rides_along(const World& world, std::size_t index) {
    const LiveBlock& block = world.level().live_blocks[index];
    const Rect reach = padded(block.box, one_unit);
    return world.live_block_index().any_overlapping(reach, [&](std::size_t at) {
        const LiveBlock& other = world.level().live_blocks[at];
        const auto match = [&](Point its, Point own) {
            return its - other.box.position() == own - block.box.position();
        };
        return std::pair(other.box.width, index) > std::pair(block.box.width, at) && overlaps(other.box, reach) &&
               other.travel.speed == block.travel.speed &&
               std::ranges::equal(other.travel.path, block.travel.path, match);
    });
}

/// Dots along a block's way; or the cable, if it hangs from one.
void draw_track(const Stage& stage, const LiveBlock& block, bool with_dots) {
    constexpr double most_dots = 400;
    const std::string hanger = stage.look_or("hanger", block.look, "");
    if (hanger.empty() && !with_dots) return;
    const Length reach =
        hanger.empty()
            ? -block.box.height / 2
            : Length::rounded((stage.sheet[hanger].first.height - cable_depth) * stage.scaled_for(hanger).scale);
    const Point offset{block.box.width / 2, -reach};
    Point from = block.box.position() + offset;
    for (const Point stop : block.travel.path) {
        const Point to = stop + offset;
        const Spot leg = to_spot(to - from);
        if (!hanger.empty()) stage.draw_line(to_spot(from), to_spot(to), cable_colour);
        const double spaces = hanger.empty() ? std::hypot(leg.x, leg.y) / (8 * stage.scale) : 1;
        const auto dots = static_cast<int>(std::clamp(spaces, 1.0, most_dots));
        for (int dot = 0; dot <= dots; ++dot) {
            const Point at = blend_between(from, to, static_cast<double>(dot) / dots);
            stage.draw_dot(to_spot(at), dot % dots == 0 ? 4 : 2, hanger.empty() ? track_colour : cable_colour);
        }
        from = to;
    }
}

/// The picture of a block's ice or belt, and its frame.
struct Surface {
    std::string sprite;
    std::int64_t frame = 0;
};

/// `shape` is `plank_` or `block_`. A belt's frames are a pixel apart, and one that is too fast for its picture would
/// seem to run backwards. So faster belts have pictures that repeat less often: `_fast`, and `_fastest` for one that
/// the player cannot run against.
Surface surface_of(const Stage& stage, std::string_view shape, const LiveBlock& block, Speed run_speed) {
    constexpr double fastest_usual = 100;
    constexpr double most_rounds_a_second = 20;
    const std::string plain = std::string(shape) + surface_name(block);
    const std::string usual = stage.look_or(plain, stage.look, plain);
    const double speed = std::abs(block.belt.to_double()) / stage.scale;
    const bool outruns = speed > 0 && speed >= run_speed.to_double() / stage.scale;
    const std::string sprite = stage.look_or(usual, outruns ? "fastest" : speed > fastest_usual ? "fast" : "", usual);
    const double fastest = sprite == usual ? fastest_usual : stage.sheet[sprite].frames * most_rounds_a_second;
    return {sprite, stage.frame_at(std::min(speed, fastest))};
}

/// Empty for a block that has nothing but its surface to tell of.
std::string sprite_for(const Stage& stage, const LiveBlock& block) {
    const std::string look = look_of(stage, block);
    return look.empty() ? usual_sprite(block) : look;
}

void draw_surface_block(const Stage& stage, const LiveBlock& block, Rect box, Speed run_speed) {
    const auto [sprite, frame] = surface_of(stage, is_thin(block, stage.scale) ? "plank_" : "block_", block, run_speed);
    const Length belt_height = Length::rounded(stage.sheet[sprite].first.height * stage.scaled_for(sprite).scale);
    if (block.belt != Speed{} && !is_thin(block, stage.scale) && box.height > belt_height) {
        draw_block_sprite(stage, "block_moving", box);
        box.height = belt_height;
    }
    draw_block_sprite(stage, sprite, box, frame);
}

/// Only a one-way block's top matters, so it is always one tile thick.
void draw_material_block(const Stage& stage, const Tiles& tiles, const LiveBlock& block, Rect box) {
    const TileSheet& sheet = *tiles.sheet;
    if (block.type == BlockType::one_way) box.height = Length::rounded(sheet.tile * sheet.scale);
    draw_tiled(stage.canvas, tiles, stage.viewport.to_canvas(box), stage.viewport.zoom * sheet.scale,
               {Colour{}.faded(stage.opacity)});
}

/// A block that is part of the ground has been drawn already, so only what lies on it is left.
void draw_block_art(const Stage& stage, const LiveBlock& block, const Rect& box, Speed run_speed,
                    bool is_ground = false) {
    if (stage.own_art.draw_costume(stage, block.box, box.position())) return;
    if (const std::string hanger = stage.look_or("hanger", block.look, ""); !hanger.empty())
        stage.draw_standing(hanger, {box.centre().x.to_double(), box.y.to_double() + 2 * stage.scale});

    const std::string material = material_of(stage.sheet.theme(), block.look);
    const std::string sprite = material.empty() ? sprite_for(stage, block) : "";
    if (material.empty() && sprite.empty()) return draw_surface_block(stage, block, box, run_speed);
    if (material.empty()) {
        draw_block_sprite(stage, sprite, box);
    } else if (!is_ground) {
        draw_material_block(stage, *stage.sheet.tiles(material), block, box);
    }
    if (!surface_name(block).empty()) {
        const Surface surface = surface_of(stage, "plank_", block, run_speed);
        draw_block_sprite(stage, surface.sprite, box, surface.frame);
    }
    const std::string emblem = block.lock.empty() ? stage.look_or("emblem", block.look, "") : "keyhole";
    if (!emblem.empty() && !sprite.starts_with("plank")) stage.draw_centred(emblem, to_spot(box.centre()));
}

void draw_live_block(const Stage& stage, const LiveBlock& block, const PartState& part, Ticks clock, Rect box,
                     Speed run_speed) {
    // The countdown of a block that has broken is that of its signal.
    const bool crumbles = part.countdown > 0 && block.crumble_ticks > 0;
    const bool is_there = part.present() && block.blink.is_on_at(clock, block.travel.head_start_ticks);
    if (!is_there && (!part.used || crumbles))
        stage.faded(0.6).draw_filling("block_absent", box, {block_border, block_border});
    if (!part.present()) return;
    if (crumbles) box.x += Length::rounded(part.countdown / 2 % 2 == 0 ? stage.scale : -stage.scale);
    draw_block_art(stage.faded(blink_opacity(block, clock)), block, box, run_speed);
}

}  // namespace

std::string look_of(const Stage& stage, const LiveBlock& block) {
    return stage.look_or(is_thin(block, stage.scale) ? "plank" : "block", block.look,
                         stage.look_or("block", block.look, ""));
}

void draw_planks(const Stage& stage, const World& world) {
    // Neighbours are joined, or each cell of a generated level would have end caps.
    std::vector<Rect> planks;
    world.block_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& box) {
        if (world.level().blocks[at].type == BlockType::one_way && !stage.own_art.shows_block(box))
            planks.push_back(box);
    });
    std::ranges::sort(planks, {}, [](const Rect& box) { return std::pair(box.y, box.x); });
    for (std::size_t at = 0; at < planks.size(); ++at) {
        Rect box = planks[at];
        while (at + 1 < planks.size() && planks[at + 1].y == box.y && planks[at + 1].x <= box.right())
            box = hull(box, planks[++at]);
        draw_block_sprite(stage, "plank", box);
    }
}

void draw_slope_tops(const Stage& stage, const World& world) {
    if (stage.is_distant()) return;
    world.slope_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& /*box*/) {
        const LiveBlock& slope = world.level().slopes[at];
        if (stage.own_art.shows_block(slope.box)) return;
        if (!surface_name(slope).empty()) {
            const Surface surface = surface_of(stage, "plank_", slope, world.tuning().run_speed);
            return draw_slanted(stage, surface.sprite, slope, surface.frame);
        }
        if (slope.type == BlockType::one_way) draw_slanted(stage, stage.look_or("plank", slope.look, "plank"), slope);
    });
}

void draw_moving_blocks(const Stage& stage, const World& world, const State& state, double blend, bool with_dots) {
    const std::vector<LiveBlock>& blocks = world.level().live_blocks;
    world.live_block_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& /*area*/) {
        if (blocks[at].moves()) draw_track(stage, blocks[at], with_dots && !rides_along(world, at));
    });
    world.live_block_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& /*area*/) {
        if (world.is_fixed(at)) return;
        const Obstacle now = world.live_block_at(at, state.machinery);
        const Point position = blend_between(now.box.position() - now.motion, now.box.position(), blend);
        draw_live_block(stage.in_look(blocks[at].look).in_look_of_key(blocks[at].lock), blocks[at],
                        state.machinery.parts[at], state.machinery.clock, rect_at(position, now.box.size()),
                        world.tuning().run_speed);
    });
}

void draw_fixed_blocks(const Stage& stage, const World& world) {
    world.live_block_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& box) {
        if (!world.is_fixed(at)) return;
        const LiveBlock& block = world.level().live_blocks[at];
        const bool has_look = !look_of(stage, block).empty() || !material_of(stage.sheet.theme(), block.look).empty();
        if (has_look || !surface_name(block).empty() || stage.own_art.has_costume(box))
            return draw_block_art(stage.in_look(block.look), block, box, world.tuning().run_speed,
                                  block.type == BlockType::solid);
        if (block.type == BlockType::one_way) draw_block_sprite(stage, "plank", box);
    });
}

void fill_slope(Canvas& canvas, const Viewport& viewport, const Obstacle& slope, Colour colour, int depth) {
    const Rect shown = common_part(slope.box, viewport.visible());
    const PixelRect area = common_part(viewport.to_canvas(shown), canvas.area());
    for (int x = area.x; x < area.right() && shown.width > Length{}; ++x) {
        const Rect column = rect_between(viewport.to_level({x, 0}), viewport.to_level({x + 1, 0}));
        const int top = viewport.to_canvas(to_spot(slope.met_by<Axis::y>(column).position())).y;
        canvas.fill({x, top, 1, std::min(depth, area.bottom() - top)}, colour);
    }
}

Rect settled_on_slopes(const World& world, Rect box) {
    // A box stands on its uphill corner, which leaves its middle up to half its width in the air.
    const Rect middle{box.centre().x, box.y, Length{}, box.height};
    const Rect under{box.x, box.bottom() - 1_px, box.width, box.width / 2 + 2_px};
    std::optional<std::pair<Length, Length>> nearest;
    world.slope_index().for_each_overlapping(under, [&](std::size_t at, const Rect& area) {
        const Obstacle slope = world.slope(at);
        const Length drop = slope.met_by<Axis::y>(middle).y - box.bottom();
        if (area.height > area.width || slope.met_by<Axis::y>(box).y < under.y || drop > under.height) return;
        const std::pair rank(std::max({area.x - middle.x, middle.x - area.right(), Length{}}), drop);
        nearest = std::min(nearest.value_or(rank), rank);
    });
    if (!nearest) return box;
    Length drop = std::max(nearest->second, Length{});
    world.block_index().for_each_overlapping({middle.x, box.bottom(), one_unit, drop},
                                             [&](std::size_t /*at*/, const Rect& floor) {
                                                 if (floor.y >= box.bottom())
                                                     drop = std::min(drop, floor.y - box.bottom());
                                             });
    box.y += drop;
    return box;
}

}  // namespace foothold
