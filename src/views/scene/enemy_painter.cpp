#include "sim/conditions.hpp"
#include "views/scene/badge_painter.hpp"
#include "views/scene/painters.hpp"

// What an enemy will do is shown by its pose and by marks that are laid over it, so that this works for any look.

namespace foothold {
namespace {

constexpr Ticks tell_ticks = ticks_per_second * 2 / 5;
constexpr int most_pips = 8;

/// What an enemy is doing, or is about to do.
struct Intent {
    bool chases = false;
    /// The player has nearly come within its `chase`.
    bool is_wary = false;
    bool in_air = false;
    bool rises = false;
    /// This goes from 0 to 1 as a hop comes near.
    double crouch = 0;
    /// It is -1, 1, or 0 for one that stays where it is.
    int heading = 0;
};

Intent intent_of(const World& world, const State& state, std::size_t index) {
    const Entity& enemy = world.level().entities[index];
    const Rect box = world.entity_box(index, state.machinery);
    const BodyState* const body = world.body_of(index, state.machinery);
    if (body == nullptr) return {.heading = (box.x - world.entity_before(index, state.machinery).x).sign()};

    Intent intent{.chases = body->chasing, .heading = body->facing};
    const Point to_player = world.player_box(state.player.position).centre() - box.centre();
    const Spot way = to_spot(to_player);
    const double warning = world.tuning().run_speed.to_double() * tell_ticks / ticks_per_second;
    intent.is_wary = enemy.chase > Length{} && !body->chasing && state.player.alive() &&
                     std::hypot(way.x, way.y) <= enemy.chase.to_double() + warning;
    if (intent.is_wary && to_player.x != Length{}) intent.heading = to_player.x.sign();
    intent.in_air = !body->grounded && body->rise != Length{};
    if (enemy.hop == Speed{}) return intent;

    intent.rises = !body->grounded && body->motion.y < Length{};
    const auto until_hop =
        static_cast<double>(enemy.period_ticks -
                            (std::int64_t{state.machinery.clock} + enemy.travel.head_start_ticks) % enemy.period_ticks);
    if (body->grounded) intent.crouch = std::max(1 - until_hop / std::min(tell_ticks, enemy.period_ticks), 0.0);
    return intent;
}

struct EnemyPicture {
    std::string name;
    /// It is negative for one that is stretched.
    double squash = 0;
};

/// Each pose is optional. Without its own, a hop is shown by squashing and stretching.
EnemyPicture picture_for(const Stage& stage, std::string_view kind, const Intent& intent) {
    const std::string usual = stage.look_or(kind, stage.look, kind);
    const std::string tell = usual + "_tell";
    const std::string jump = usual + "_jump";
    if (intent.in_air && stage.sheet.has(jump)) return {jump};
    if (intent.crouch > 0 && stage.sheet.has(tell)) return {tell};
    const std::string_view pose = intent.chases ? "chase" : intent.is_wary ? "tell" : "";
    return {stage.look_or(usual, pose, usual), intent.rises ? -0.15 : std::min(intent.crouch * 0.6, 0.35)};
}

bool is_under_water(const World& world, const Machinery& machinery, const Rect& box) {
    const Rect middle = rect_at(box.centre(), {one_unit, one_unit});
    return world.trigger_index().any_overlapping(middle, [&](std::size_t at) {
        return world.level().triggers[at].type == TriggerType::water && world.trigger_present(at, machinery) &&
               overlaps(world.trigger_box(at, machinery), middle);
    });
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

/// Stacks the marks on `top`, which is the top of the enemy's picture.
void draw_marks(const Stage& stage, const Entity& enemy, int hits_taken, const Intent& intent, Spot top,
                const Pose& pose) {
    if (!enemy.can_be_stomped()) {
        const double pixel = pose.stretch.y * stage.scale;
        top.y += 3 * pixel;
        stage.draw_standing("barbs", top, pose);
        top.y -= (stage.sprite("barbs").first.height - 2) *
                 (stage.keeps_size("barbs") ? stage.scaled_for("barbs").scale : pixel);
    }
    top.y -= 3 * stage.scale;
    if (enemy.can_be_stomped() && enemy.hits != Count{})
        top = draw_hits(stage, enemy.hits.value - hits_taken, enemy.hits.value, top);
    if (stage.sheet.theme().pictures.at(stage.look_or("alert", stage.look, "alert")).hidden) return;
    if (intent.chases || intent.is_wary)
        stage.draw_standing(intent.chases ? "alert" : "wary", top, {stage.frame_at(5)});
}

}  // namespace

void draw_enemy(const Stage& stage, const World& world, const State& state, std::size_t index, Rect box, Pose pose) {
    const Entity& enemy = world.level().entities[index];
    const PartState part = state_of(world, PartRef::entity(index), state.machinery);
    const Intent intent = intent_of(world, state, index);
    const auto [name, squash] = picture_for(stage, name_of(enemy.type), intent);
    pose.style.mirror_x = intent.heading < 0;
    if (intent.chases) pose.frame = stage.frame_at(16);
    const Stage flashing = stage.in_look("").faded(part.hits > 0 && part.countdown / 5 % 2 == 1 ? 0.35 : 1);
    const bool has_costume = stage.own_art.has_costume(enemy.box);
    if (enemy.traits().stands && !has_costume) box = settled_on_slopes(world, box);
    if (is_under_water(world, state.machinery, box)) draw_sheen(stage, box);
    const Length shiver = Length::rounded(intent.is_wary && stage.frame_at(15) % 2 == 1 ? stage.scale : 0);
    const Rect shown = moved(box, {shiver, {}});

    if (has_costume) {
        // Its art is taken to face the way that it sets off.
        const bool turned = enemy.facing == Facing::right ? intent.heading < 0 : intent.heading > 0;
        std::ignore = stage.own_art.draw_costume(flashing, enemy.box, shown.position(), turned);
    } else if (enemy.traits().stands) {
        pose.squash = {1 + squash / 2, 1 - squash};
        pose.stretch = {pose.stretch.x * pose.squash.x, pose.stretch.y * pose.squash.y};
        flashing.draw_standing(name, feet_of(shown), pose);
    } else {
        flashing.draw_in(name, shown, to_spot(shown.centre()), pose);
    }

    Spot top{box.centre().x.to_double(), box.y.to_double() + box.height.to_double() * squash};
    if (flashing.keeps_size(name) && !has_costume) {
        // The marks go by the picture, which may be of another size than the box.
        top.y = box.bottom().to_double() - flashing.height_shown(name) * pose.squash.y;
        pose.stretch = pose.squash;
    } else if (enemy.traits().stands && !has_costume) {
        // A pose may be lower or taller than the usual picture.
        const auto height = [](const Sprite& sprite) { return sprite.first.height - sprite.drawn.y; };
        top.y += (height(stage.sprite(name_of(enemy.type))) - height(stage.sheet[name])) * pose.stretch.y * stage.scale;
    }
    draw_marks(stage, enemy, part.hits, intent, top, pose);
}

}  // namespace foothold
