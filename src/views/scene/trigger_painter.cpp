#include "views/scene/trigger_painter.hpp"

#include "level/spikes.hpp"

namespace foothold {
namespace {

constexpr Colour glow = Colour::rgb(0xFFF2B0);

/// Calls `draw(middle, length)` for each piece in sight, having cut a stretch into pieces of about `ideal`.
template <typename Draw>
void for_each_piece(Length start, Length length, double ideal, std::pair<Length, Length> sight, const Draw& draw) {
    const double count = std::max(1.0, std::round(length.to_double() / ideal));
    const double piece = length.to_double() / count;
    const auto piece_at = [&](Length position) {
        return static_cast<std::int64_t>(std::clamp((position - start).to_double() / piece, 0.0, count - 1));
    };
    for (std::int64_t at = piece_at(sight.first); at <= piece_at(sight.second); ++at) {
        draw(start.to_double() + (static_cast<double>(at) + 0.5) * piece, piece);
    }
}

/// The picture is taller than the box that hurts, so a near miss looks like one.
void draw_spikes(const Stage& stage, const Rect& box, Facing facing) {
    const PixelRect sprite = stage.sheet["spikes"].first;
    const Rect sight = stage.in_sight();
    const bool upright = facing == Facing::up || facing == Facing::down;
    const double thickness = (upright ? box.height : box.width).to_double();
    const double height = std::max(sprite.height * stage.scale, thickness + 3 * stage.scale);
    const bool from_far_edge = facing == Facing::up || facing == Facing::left;
    const double near_edge = (upright ? box.y : box.x).to_double();
    const double middle = from_far_edge ? near_edge + thickness - height / 2 : near_edge + height / 2;
    constexpr std::array degrees{0.0, 180.0, 270.0, 90.0};

    for_each_piece(upright ? box.x : box.y, upright ? box.width : box.height, sprite.width * stage.scale,
                   upright ? std::pair(sight.x, sight.right()) : std::pair(sight.y, sight.bottom()),
                   [&](double along, double length) {
                       stage.draw_centred(
                           "spikes", upright ? Spot{along, middle} : Spot{middle, along},
                           {.stretch = {length / stage.scale / sprite.width, height / stage.scale / sprite.height},
                            .style = {.degrees = degrees.at(static_cast<std::size_t>(facing))}});
                   });
}

void draw_thorns(const Stage& stage, const Rect& hurts) {
    const Rect box = padded(hurts, Length::rounded(2 * stage.scale));
    const Rect sight = stage.in_sight();
    const double side = stage.sheet["thorns"].first.width * stage.scale;
    for_each_piece(box.y, box.height, side, {sight.y, sight.bottom()}, [&](double y, double height) {
        for_each_piece(box.x, box.width, side, {sight.x, sight.right()}, [&](double x, double width) {
            stage.draw_centred("thorns", {x, y}, {.stretch = {width / side, height / side}});
        });
    });
}

void draw_hazard(const Stage& stage, const Rect& box, std::optional<Facing> facing) {
    if (stage.pixel_size() < 0.3) return stage.canvas.fill(stage.viewport.to_canvas(box), Colour::rgb(0xE5484D));
    const Length thickness = facing == Facing::left || facing == Facing::right ? box.width : box.height;
    if (facing && thickness.to_double() <= 20 * stage.scale) return draw_spikes(stage, box, *facing);
    draw_thorns(stage, box);
}

/// A trigger that is much larger than its flag shows how far it reaches, by a light that fades upwards.
void draw_flag(const Stage& stage, std::string_view sprite, const Rect& box) {
    constexpr int bands = 8;
    const bool large = std::max(box.width, box.height).to_double() > 40 * stage.scale;
    for (int band = 0; large && band < bands; ++band) {
        const Rect strip = rect_between({box.x, box.y + box.height * band / bands},
                                        {box.right(), box.y + box.height * (band + 1) / bands});
        stage.canvas.fill(stage.viewport.to_canvas(strip), glow.faded(0.018 * (band + 1)));
    }
    stage.draw_standing(sprite, feet_of(box), {stage.frame_at(7)});
}

void draw_zone(const Stage& stage, const Trigger& zone, bool occupied) {
    // If leaving it matters, its edges must be seen.
    if (!zone.exit_text.empty()) {
        const PixelRect area = stage.viewport.to_canvas(zone.box);
        stage.canvas.fill(area, glow.faded(occupied ? 0.4 : 0.18));
        stage.canvas.outline(area, glow.faded(0.8), static_cast<int>(std::ceil(stage.pixel_size())));
    }
    if (!zone.text.empty()) stage.draw_standing("sign", feet_of(zone.box));
}

}  // namespace

TriggerPainter::TriggerPainter(const World& world) : world_(world) {
    std::optional<SupportFinder> supports;
    for (const Trigger& trigger : world.level().triggers) {
        const bool must_look = trigger.type == TriggerType::hazard && !trigger.facing;
        if (must_look && !supports) supports.emplace(world.level());
        facings_.push_back(must_look ? supports->facing_of(trigger.box) : trigger.facing);
    }
}

void TriggerPainter::draw(const Stage& stage, const State& state, bool own_art) const {
    world_.trigger_index().for_each_overlapping(stage.in_sight(), [&](std::size_t at, const Rect& /*box*/) {
        const TriggerType type = world_.level().triggers[at].type;
        const bool in_their_art = own_art && world_.trigger_part(at) == no_part &&
                                  (type == TriggerType::hazard || type == TriggerType::ladder) &&
                                  !std::ranges::binary_search(world_.level().scenery.bare_triggers, at);
        if (!in_their_art && world_.trigger_present(at, state.machinery)) draw_trigger(stage, state, at);
    });
}

void TriggerPainter::draw_trigger(const Stage& stage, const State& state, std::size_t index) const {
    const Trigger& trigger = world_.level().triggers[index];
    switch (trigger.type) {
        case TriggerType::water:
        case TriggerType::wind:
        case TriggerType::secret: break;
        case TriggerType::zone: return draw_zone(stage, trigger, state.occupied_triggers.has(index));
        case TriggerType::goal: return draw_flag(stage, "goal", trigger.box);
        case TriggerType::hazard: return draw_hazard(stage, trigger.box, facings_[index]);
        case TriggerType::ladder: return stage.draw_filling("ladder", trigger.box, {});
        case TriggerType::checkpoint: {
            const bool active = state.checkpoint.trigger == static_cast<std::int32_t>(index);
            return draw_flag(stage, active ? "checkpoint_on" : "checkpoint_off", trigger.box);
        }
        case TriggerType::door:
            if (!trigger.automatic) stage.draw_standing("door", feet_of(trigger.box));
            return;
        case TriggerType::lever: {
            const bool thrown = state.machinery.parts[static_cast<std::size_t>(world_.trigger_part(index))].running;
            return stage.draw_standing(thrown ? "switch_on" : "switch_off", feet_of(trigger.box));
        }
    }
}

}  // namespace foothold
