#include "sim/conditions.hpp"
#include "views/scene/badge_painter.hpp"
#include "views/scene/painters.hpp"

// What an enemy will do is shown by its pose and by marks that are laid over it, so that this works for any look.

namespace foothold {
namespace {

constexpr Ticks crouch_ticks = ticks_per_second * 2 / 5;
constexpr int most_pips = 8;

/// Returns how far a hopper is squashed as it crouches. It is negative while the hopper rises, stretched.
double hop_squash(const Entity& enemy, const BodyState& body, Ticks clock) {
    if (enemy.hop == Speed{}) return 0;
    if (!body.grounded) return body.motion.y < Length{} ? -0.15 : 0;
    const auto until_hop = static_cast<double>(
        enemy.period_ticks - (std::int64_t{clock} + enemy.travel.head_start_ticks) % enemy.period_ticks);
    const double crouch = std::min(crouch_ticks, enemy.period_ticks);
    return std::clamp((crouch - until_hop) / crouch * 0.6, 0.0, 0.35);
}

/// Draws the hits that are left, standing on `place`, and returns the place above them.
Spot draw_hits(const Stage& stage, int left, int whole, Spot place) {
    if (whole > most_pips) {
        draw_badge(stage, "icon_heart", left, {place.x, place.y - 7 * stage.scale});
        return {place.x, place.y - 15 * stage.scale};
    }
    const Spot pip = stage.size_of("pip");
    const bool has_empty_frame = stage.sprite("pip").frames > 1;
    for (int hit = 0; hit < whole; ++hit) {
        stage.faded(hit < left || has_empty_frame ? 1 : 0.3)
            .draw_standing("pip", {place.x + (hit - (whole - 1) / 2.0) * pip.x, place.y}, still(hit < left ? 0 : 1));
    }
    return {place.x, place.y - pip.y - stage.scale};
}

}  // namespace

void draw_enemy(const Stage& stage, const World& world, const Machinery& machinery, std::size_t index, Rect box,
                Pose pose) {
    const Entity& enemy = world.level().entities[index];
    const PartState part = state_of(world, PartRef::entity(index), machinery);
    const BodyState* const body = world.body_of(index, machinery);
    const bool chases = body != nullptr && body->chasing;
    const double squash = body != nullptr ? hop_squash(enemy, *body, machinery.clock) : 0;
    const Length stride = world.entity_box(index, machinery).x - world.entity_before(index, machinery).x;
    const int heading = body != nullptr ? body->facing : stride < Length{} ? -1 : stride > Length{} ? 1 : 0;
    pose.style.mirror_x = heading < 0;
    if (chases) pose.frame = stage.frame_at(16);
    const Stage flashing = stage.faded(part.hits > 0 && part.countdown / 5 % 2 == 1 ? 0.35 : 1);

    if (stage.own_art.has_costume(enemy.box)) {
        // Its art is taken to face the way that it sets off.
        const bool turned = enemy.facing == Facing::right ? heading < 0 : heading > 0;
        std::ignore = stage.own_art.draw_costume(flashing, enemy.box, box.position(), turned);
    } else if (enemy.traits().stands) {
        box = settled_on_slopes(world, box);
        pose.squash = {1 + squash / 2, 1 - squash};
        pose.stretch = {pose.stretch.x * pose.squash.x, pose.stretch.y * pose.squash.y};
        flashing.draw_standing(name_of(enemy.type), feet_of(box), pose);
    } else {
        flashing.draw_in(name_of(enemy.type), box, to_spot(box.centre()), pose);
    }

    Spot top{box.centre().x.to_double(), box.y.to_double() + box.height.to_double() * squash};
    if (stage.keeps_size(name_of(enemy.type)) && !stage.own_art.has_costume(enemy.box)) {
        // The marks go by the picture, which may be of another size than the box.
        top.y = box.bottom().to_double() - stage.height_shown(name_of(enemy.type)) * pose.squash.y;
        pose.stretch = pose.squash;
    }
    if (!enemy.can_be_stomped()) {
        const double pixel = pose.stretch.y * stage.scale;
        top.y += 3 * pixel;
        stage.draw_standing("barbs", top, pose);
        top.y -= (stage.sprite("barbs").first.height - 2) *
                 (stage.keeps_size("barbs") ? stage.scaled_for("barbs").scale : pixel);
    }
    top.y -= 3 * stage.scale;
    if (enemy.can_be_stomped() && enemy.hits != Count{})
        top = draw_hits(stage, enemy.hits.value - part.hits, enemy.hits.value, top);
    if (chases) stage.draw_standing("alert", top, {stage.frame_at(5)});
}

}  // namespace foothold
