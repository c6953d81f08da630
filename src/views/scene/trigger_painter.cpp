#include "views/scene/trigger_painter.hpp"

#include "level/spikes.hpp"
#include "sim/conditions.hpp"
#include "views/scene/blinking.hpp"
#include "views/scene/cues.hpp"
#include "views/scene/targets.hpp"

namespace foothold {
namespace {

constexpr Colour glow = Colour::rgb(0xFFF2B0);

/// The picture is taller than the box that hurts, so a near miss looks like one.
void draw_spikes(const Stage& stage, const Rect& box, Facing facing) {
    const PixelRect sprite = stage.sprite("spikes").first;
    const Rect sight = stage.in_sight();
    const bool upright = facing == Facing::up || facing == Facing::down;
    const double thickness = (upright ? box.height : box.width).to_double();
    const double height =
        std::max(sprite.height * stage.scale, stage.keeps_size("spikes") ? 0 : thickness + 3 * stage.scale);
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
    const Rect box = padded(hurts, Length::rounded(stage.keeps_size("thorns") ? 0 : 2 * stage.scale));
    const Rect sight = stage.in_sight();
    const double side = stage.sprite("thorns").first.width * stage.scale;
    for_each_piece(box.y, box.height, side, {sight.y, sight.bottom()}, [&](double y, double height) {
        for_each_piece(box.x, box.width, side, {sight.x, sight.right()}, [&](double x, double width) {
            stage.draw_centred("thorns", {x, y}, {.stretch = {width / side, height / side}});
        });
    });
}

void draw_hazard(const Stage& stage, const Rect& box, std::optional<Facing> facing) {
    if (stage.is_distant())
        return stage.canvas.fill(stage.viewport.to_canvas(box), Colour::rgb(0xE5484D).faded(stage.opacity));
    if (draw_beam(stage, box)) return;
    const Length thickness = facing == Facing::left || facing == Facing::right ? box.width : box.height;
    // An author's own spikes serve wherever they are tall enough, also in the air.
    const bool own_spikes_serve =
        stage.keeps_size("spikes") && !stage.keeps_size("thorns") && thickness.to_double() <= stage.size_of("spikes").y;
    if (own_spikes_serve || (facing && thickness.to_double() <= 20 * stage.scale))
        return draw_spikes(stage.scaled_for("spikes"), box, facing.value_or(Facing::up));
    draw_thorns(stage.scaled_for("thorns"), box);
}

/// A trigger that is much larger than its flag shows how far it reaches, by a light that fades upwards.
void draw_flag(const Stage& stage, std::string_view sprite, const Rect& box) {
    constexpr int bands = 8;
    if (stage.sheet.theme().pictures.at(stage.look_or(sprite, stage.look, sprite)).hidden) return;
    const bool large = std::max(box.width, box.height).to_double() > 40 * stage.scale;
    for (int band = 0; large && band < bands; ++band) {
        const Rect strip = rect_between({box.x, box.y + box.height * band / bands},
                                        {box.right(), box.y + box.height * (band + 1) / bands});
        stage.canvas.fill(stage.viewport.to_canvas(strip), glow.faded(0.018 * (band + 1)));
    }
    stage.draw_standing(sprite, feet_of(box), {stage.frame_at(7)});
}

/// A ladder of `sprites` keeps its width, so that it is not cut or begun again at the side.
void draw_ladder(const Stage& stage, Rect box) {
    if (stage.keeps_size("ladder")) {
        const double one = stage.size_of("ladder").x;
        const Length width = Length::rounded(one * std::max(1.0, std::floor(box.width.to_double() / one)));
        box = {box.centre().x - width / 2, box.y, width, box.height};
    }
    stage.draw_filling("ladder", box, {});
}

void draw_zone(const Stage& stage, const Trigger& zone, const Rect& box, bool occupied) {
    // If leaving it matters, its edges must be seen.
    if (!zone.exit_text.empty()) {
        const PixelRect area = stage.viewport.to_canvas(box);
        stage.canvas.fill(area, glow.faded(occupied ? 0.4 : 0.18));
        stage.canvas.outline(area, glow.faded(0.8), static_cast<int>(std::ceil(stage.pixel_size())));
    }
    if (!zone.text.empty()) stage.draw_standing("sign", feet_of(box));
}

/// A plate is as wide as its box. A switch with a `duration` wears a dial, which empties as its time runs out.
void draw_switch(const Stage& stage, const World& world, const Machinery& machinery, const ShownTrigger& lever) {
    const Trigger& trigger = world.level().triggers[lever.index];
    const bool thrown = state_of(world, PartRef::trigger(lever.index), machinery).running;
    const std::string sprite = std::string(name_of(trigger.type)) + (thrown ? "_on" : "_off");
    const Spot feet = feet_of(lever.box);
    if (trigger.traits().is_weighed) {
        const Length height = Length::rounded(stage.size_of(sprite).y);
        draw_boxed(stage, sprite, {lever.box.x, lever.box.bottom() - height, lever.box.width, height}, {4, 0});
    } else {
        stage.draw_standing(sprite, feet);
    }
    const Ticks duration = trigger.signal.duration_ticks;
    if (duration == 0) return;
    const Ticks left = World::ticks_until_undone(world.trigger_part(lever.index), machinery);
    stage.draw_standing("dial",
                        {feet.x, feet.y - (stage.keeps_size(sprite) ? stage.height_shown(sprite) : 14 * stage.scale)},
                        still(Countdown{left > 0 ? left : duration, duration}.frame(stage.sheet["dial"].frames)));
}

/// A trigger that waits for its `needs` is faint, so that a player sees what there is to gain.
double opacity_of_trigger(const World& world, std::size_t index, const Machinery& machinery) {
    const Trigger& trigger = world.level().triggers[index];
    if (World::is_there(world.trigger_part(index), machinery)) return blink_opacity(trigger, machinery.clock);
    return !trigger.traits().for_show && still_needed(world, trigger.link, machinery) > 0 ? 0.4 : 0;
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

std::vector<ShownTrigger> TriggerPainter::in_sight(const Stage& stage, const Machinery& machinery, double blend) const {
    std::vector<ShownTrigger> shown;
    const Rect sight = stage.sprites_in_sight();
    world_.trigger_index().for_each_overlapping(sight, [&](std::size_t at, const Rect& /*area*/) {
        const Trigger& trigger = world_.level().triggers[at];
        const bool in_their_art = stage.own_art.shows_trigger(trigger.box) && world_.trigger_part(at) == no_part &&
                                  !trigger.moves() && !trigger.blink;
        const double opacity = opacity_of_trigger(world_, at, machinery);
        if (in_their_art || opacity == 0) return;
        Rect box = world_.trigger_box(at, machinery);
        if (trigger.moves())
            box = rect_at(blend_between(world_.trigger_before(at, machinery), box.position(), blend), box.size());
        if (overlaps(box, sight)) shown.push_back({at, box, opacity});
    });
    return shown;
}

void TriggerPainter::draw(const Stage& stage, const State& state, const ShownTrigger& shown) const {
    const auto& [index, box, opacity] = shown;
    const Trigger& trigger = world_.level().triggers[index];
    if (trigger.type != TriggerType::secret && stage.own_art.draw_costume(stage, trigger.box, box.position())) return;
    switch (trigger.type) {
        case TriggerType::zone: return draw_zone(stage, trigger, box, state.occupied_triggers.has(index));
        case TriggerType::goal: return draw_flag(stage, "goal", box);
        case TriggerType::hazard:
            if (liquid_of(stage, trigger).empty()) draw_hazard(stage, box, facings_[index]);
            return;
        case TriggerType::ladder: return draw_ladder(stage, box);
        case TriggerType::checkpoint: {
            const bool active = state.checkpoint.trigger == static_cast<std::int32_t>(index);
            return draw_flag(stage, active ? "checkpoint_on" : "checkpoint_off", box);
        }
        case TriggerType::door:
            if (!trigger.automatic) stage.draw_standing("door", feet_of(box));
            return;
        case TriggerType::lever:
        case TriggerType::plate: return draw_switch(stage, world_, state.machinery, shown);
        case TriggerType::wind: return draw_wind(stage, box, trigger.push, world_.tuning().run_speed);
        case TriggerType::water:
        case TriggerType::secret: return;
    }
}

}  // namespace foothold
