#include "views/scene/effects.hpp"

#include "views/scene/painters.hpp"

namespace foothold {
namespace {

constexpr std::size_t most_particles = 300;
constexpr double particle_drag = 0.9;
constexpr std::array confetti_colours{0xFF4D6DU, 0xFFC02EU, 0x2ECC71U, 0x3D9BFFU, 0xB45CFFU};
/// Shorter than between two presses of a quick thumb.
constexpr Ticks player_repeat_ticks = 5;
constexpr Ticks part_repeat_ticks = 15;

Rect subject_box(const World& world, const State& state, Event event) {
    switch (subject_of(event.type)) {
        case Subject::entity: return world.entity_box(event.index, state.machinery);
        case Subject::live_block: return world.live_block_at(event.index, state.machinery).box;
        case Subject::player:
        case Subject::trigger: break;
    }
    return settled_on_slopes(world, world.player_box(state.player.position));
}

}  // namespace

std::vector<Event> RepeatFilter::fresh(std::span<const Event> events) {
    ++now_;
    std::erase_if(muted_until_, [&](const auto& entry) { return entry.second < now_; });
    std::vector<Event> kept;
    for (const Event event : events) {
        const Ticks until =
            now_ + (subject_of(event.type) == Subject::player ? player_repeat_ticks : part_repeat_ticks);
        if (muted_until_.insert_or_assign({event.type, event.index}, until).second) kept.push_back(event);
    }
    return kept;
}

void Effects::burst(std::string_view sprite, Spot at, int count, Spot spread, Spot drift, double gravity,
                    int life_ticks) {
    for (; count > 0 && particles_.size() < most_particles; --count) {
        const Spot velocity{(drift.x + spread.x * random_signed()) * scale_,
                            (drift.y + spread.y * random_signed()) * scale_};
        particles_.push_back(
            {sprite, at, velocity, life_ticks + static_cast<int>(6 * random_signed()), gravity * scale_});
    }
}

void Effects::react(const World& world, const State& state, Event event) {
    const Rect box = subject_box(world, state, event);
    const Spot centre = to_spot(box.centre());
    switch (event.type) {
        case EventType::jump:
            squash_ = -0.25;
            return burst("dust", feet_of(box), state.player.swimming ? 0 : 3, {0.8, 0.2}, {0, -0.2});
        case EventType::land:
            squash_ = 0.1 + 0.22 * fall_;
            return burst("dust", feet_of(box), state.player.swimming ? 0 : 2 + static_cast<int>(6 * fall_),
                         {0.6 + 1.4 * fall_, 0.15}, {0, -0.2});
        case EventType::dash: shake_strength_ = 1.5; return;
        case EventType::death:
            shake_strength_ = 4;
            flash_ = 0.3;
            return burst("sparkle", centre, 10, {2.5, 2.5});
        case EventType::hurt:
            shake_strength_ = 3;
            flash_ = 0.2;
            return burst("icon_heart", centre, 1, {}, {0, -3});
        case EventType::broke:
            shake_strength_ = 1.5;
            burst("dust", centre, 4, {1.2, 1.2});
            return burst("shard", centre, 8, {2.6, 2}, {0, -2.5}, 0.4);
        case EventType::travel:
        case EventType::respawn: squash_ = -0.4; return burst("sparkle", centre, 8, {1.5, 1.5});
        case EventType::spring: squash_ = -0.4; return;
        case EventType::stomp:
            shake_strength_ = 1.5;
            particles_.push_back({.sprite = name_of(world.level().entities[event.index].type),
                                  .position = centre,
                                  .velocity = {state.player.facing * 2 * scale_, -3 * scale_},
                                  .life_ticks = 36,
                                  .gravity = 0.45 * scale_,
                                  .enemy = &world.level().entities[event.index]});
            [[fallthrough]];
        case EventType::crumble:
        case EventType::unlock: return burst("dust", centre, 7, {1.5, 1.5});
        case EventType::power: flash_ = 0.2; return burst("sparkle", centre, 28, {3.5, 2.5}, {0, -2});
        case EventType::goal: squash_ = -0.4; return burst("", centre, 70, {7, 4}, {0, -6}, 0.13, 48);
        case EventType::checkpoint: return burst("", centre, 14, {2.5, 1.5}, {0, -4}, 0.13, 30);
        case EventType::coin:
        case EventType::key:
        case EventType::crystal: return burst("sparkle", centre, 6, {1.4, 1.4}, {0, -0.4});
        default: return;
    }
}

void Effects::react(const Cue& cue) {
    switch (cue.type) {
        case CueType::air_jump: return burst("puff", cue.at, 1, {}, {0, 0.3});
        case CueType::swim: return burst("bubble_water", cue.at, 3, {0.8, 0.4}, {0, 0.3});
        case CueType::splash: return burst("droplet", cue.at, 12, {1.4, 0.9}, {0, -1.3});
        case CueType::secret: return burst("sparkle", cue.at, 14, {2.5, 2});
        case CueType::cannon:
        case CueType::impact: return burst("dust", cue.at, 3, {0.7, 0.7});
        case CueType::hit: shake_strength_ = 1.5; return burst("sparkle", cue.at, 8, {2.2, 1.2}, {0, -1});
        case CueType::push: return burst("dust", cue.at, 1, {0.3, 0.1}, {0, -0.3});
        case CueType::hop:
        case CueType::thud: return burst("dust", cue.at, 4, {1.6, 0.15}, {0, -0.2});
        default: return;
    }
}

void Effects::update(const World& world, const State& state, std::span<const Event> events, std::span<const Cue> cues) {
    scale_ = art_scale(world.level());
    squash_ = std::abs(squash_) < 0.02 ? 0 : squash_ * 0.8;
    shake_strength_ *= 0.82;
    flash_ = std::max(flash_ - 0.04, 0.0);
    for (Particle& particle : particles_) {
        particle.position = {particle.position.x + particle.velocity.x, particle.position.y + particle.velocity.y};
        particle.velocity = {particle.velocity.x * particle_drag,
                             particle.velocity.y * particle_drag + particle.gravity};
        ++particle.age_ticks;
    }
    std::erase_if(particles_, [](const Particle& particle) { return particle.age_ticks >= particle.life_ticks; });

    for (const Event event : events) {
        if (!gives_way_to_cue(world, state, event)) react(world, state, event);
    }
    for (const Cue& cue : cues) react(cue);
    shake_offset_ = {std::round(shake_strength_ * random_signed()), std::round(shake_strength_ * random_signed())};

    const Player& player = state.player;
    const Rect box = world.player_box(player.position);
    fall_ =
        std::clamp(player.velocity.y.to_double() / std::max(world.tuning().max_fall_speed.to_double(), 1.0), 0.0, 1.0);
    if (state.finished) return;
    if (player.dashing()) burst("dust", to_spot(box.centre()), 1, {0.3, 0.3});
    if (player.wall_sliding && state.tick % 6 == 0) {
        burst("dust", to_spot({player.facing > 0 ? box.right() : box.x, box.centre().y}), 1, {0.1, 0.2}, {0, -0.3});
    }
    if (player.swimming) {
        if (state.tick % 40 == 0 && player.alive())
            burst("bubble_water", to_spot(box.centre()), 1, {0.5, 0.1}, {0, -0.6});
    } else if (player.grounded && player.velocity.x != Speed{} && state.tick % 12 == 0) {
        burst("dust", feet_of(settled_on_slopes(world, box)), 1, {0.1, 0.1}, {-0.3 * player.facing, -0.3});
    }
}

void Effects::draw(const Stage& stage, double blend) const {
    for (const Particle& particle : particles_) {
        const Spot at{particle.position.x + particle.velocity.x * blend,
                      particle.position.y + particle.velocity.y * blend};
        const double opacity = std::min((particle.life_ticks - particle.age_ticks) / 12.0, 1.0);
        if (particle.sprite.empty()) {
            // Its life is random, and so serves to choose a colour and to flutter by.
            const auto turn = static_cast<std::size_t>(particle.life_ticks);
            stage.draw_dot(at, 2 + (particle.age_ticks + particle.life_ticks) / 5 % 2,
                           Colour::rgb(confetti_colours[turn % confetti_colours.size()]).faded(opacity));
        } else if (particle.enemy == nullptr) {
            stage.draw_centred(particle.sprite, at,
                               still(particle.age_ticks * stage.sheet[particle.sprite].frames / particle.life_ticks));
        } else if (!stage.own_art.has_costume(particle.enemy->box)) {
            stage.in_look(particle.enemy->look)
                .faded(opacity)
                .draw_centred(
                    particle.sprite, at,
                    {.stretch = stretch_of(stage, *particle.enemy), .style = {.mirror_y = true}, .is_still = true});
        }
    }
}

}  // namespace foothold
