#include "game/play/hearing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "camera/spot.hpp"
#include "formats/loop_names.hpp"
#include "sim/conditions.hpp"
#include "text/wording.hpp"

// Lengths and speeds here are for the default player, and grow with a larger one.

namespace foothold {
namespace {

/// A source that is this far to one side is panned half as far as any is.
constexpr double half_pan_px = 60;
/// The far ear always hears a little, as it would in a room.
constexpr double widest_pan = 0.85;
/// A solid block that goes to and fro more slowly than this is taken for a lift.
constexpr double slowest_stamper_px_per_second = 100;
constexpr double slam_reach_px = 360;
constexpr double loudest_belt_px_per_second = 300;
constexpr double loudest_wind_px_per_second = 250;
/// A chaser that is an enemy is small beside a flood or a machine.
constexpr double enemy_chaser_strength = 0.55;
/// Rising, a stamper is most often only going home.
constexpr double upward_slam_strength = 0.3;

/// Sound goes from the nearest point of its source to the middle of the player.
class Listener {
public:
    Listener(const World& world, const State& state)
        : box_(world.player_box(state.player.position)), scale_(art_scale(world.level())) {}

    [[nodiscard]] Rect earshot(double reach_px) const { return padded(box_, Length::rounded(reach_px * scale_)); }

    [[nodiscard]] StereoGain panned(const Rect& source, double gain) const {
        const double right = way_to(source).x;
        const double pan = widest_pan * right / (std::abs(right) + half_pan_px);
        return {.left = static_cast<float>(gain * std::min(1 - pan, 1.0)),
                .right = static_cast<float>(gain * std::min(1 + pan, 1.0))};
    }

    /// This falls smoothly from 1, at the source, to 0 at `reach_px` from it.
    [[nodiscard]] double nearness(const Rect& source, double reach_px) const {
        const Spot way = way_to(source);
        return std::pow(std::max(1 - std::hypot(way.x, way.y) / reach_px, 0.0), 2);
    }

private:
    [[nodiscard]] Spot way_to(const Rect& source) const {
        const Point ear = box_.centre();
        const Point nearest{std::clamp(ear.x, source.x, source.right()), std::clamp(ear.y, source.y, source.bottom())};
        const Spot way = to_spot(nearest - ear);
        return {way.x / scale_, way.y / scale_};
    }

    Rect box_;
    double scale_;
};

bool is_stamper(const Level& level, const LiveBlock& block) {
    return block.type == BlockType::solid && block.moves() && block.start != Start::on_ride &&
           block.travel.speed.to_double() >= slowest_stamper_px_per_second * art_scale(level);
}

/// A part that may be making a sound.
struct SoundSource {
    const World& world;
    const State& state;
    const ThemeFile& theme;
    PartRef part;

    [[nodiscard]] const LiveBlock& block() const { return world.level().live_blocks[part.index]; }
    [[nodiscard]] const Trigger& trigger() const { return world.level().triggers[part.index]; }
    [[nodiscard]] const Entity& entity() const { return world.level().entities[part.index]; }
    [[nodiscard]] std::string look() const {
        if (part.list == Subject::live_block) return lower_case(block().look);
        return lower_case(part.list == Subject::trigger ? trigger().look : entity().look);
    }
    [[nodiscard]] double strength_at(double px_per_second, double loudest) const {
        return std::min(std::sqrt(px_per_second / art_scale(world.level()) / loudest), 1.0);
    }
};

double saw_strength(const SoundSource& source) {
    const KindTraits& traits = source.entity().traits();
    return traits.enemy && !traits.patrols() ? 1 : 0;
}

double stamper_strength(const SoundSource& source) {
    if (!is_stamper(source.world.level(), source.block())) return 0;
    return source.world.live_block_at(source.part.index, source.state.machinery).motion != Point{} ? 1 : 0;
}

double belt_strength(const SoundSource& source) {
    return source.strength_at(std::abs(source.block().belt.to_double()), loudest_belt_px_per_second);
}

double wind_strength(const SoundSource& source) {
    if (!source.trigger().traits().flows) return 0;
    const Spot push = to_spot(source.trigger().push);
    return source.strength_at(std::hypot(push.x, push.y), loudest_wind_px_per_second);
}

double water_strength(const SoundSource& source) { return source.trigger().type == TriggerType::water ? 1 : 0; }

/// Lava stands for every hazard that is drawn as a liquid.
double lava_strength(const SoundSource& source) {
    const Trigger& trigger = source.trigger();
    if (!trigger.traits().deadly || trigger.look.empty()) return 0;
    return source.theme.pictures.contains("liquid_" + source.look()) ? 1 : 0;
}

/// A chaser that has gone past the player is no longer a pursuer, but its engine still runs.
double passing_chaser_strength(const SoundSource& source) {
    if (!source.trigger().traits().deadly || !travels_once(source.world.view_of(source.part))) return 0;
    const Machinery& machinery = source.state.machinery;
    const Point place = source.world.trigger_box(source.part.index, machinery).position();
    return place != source.world.trigger_before(source.part.index, machinery) ? 1 : 0;
}

struct LoopRow {
    LoopType type;
    Subject list;
    double reach_px;
    /// It says how loud a part of that list is, from 0, for one that does not make this sound, to 1.
    double (*strength)(const SoundSource&);
};

/// Besides these, `pursuers` finds the chasers that are coming.
constexpr auto loop_rows = std::to_array<LoopRow>({
    {.type = LoopType::saw, .list = Subject::entity, .reach_px = 220, .strength = saw_strength},
    {.type = LoopType::stamper, .list = Subject::live_block, .reach_px = 240, .strength = stamper_strength},
    {.type = LoopType::belt, .list = Subject::live_block, .reach_px = 180, .strength = belt_strength},
    {.type = LoopType::wind, .list = Subject::trigger, .reach_px = 220, .strength = wind_strength},
    {.type = LoopType::water, .list = Subject::trigger, .reach_px = 200, .strength = water_strength},
    {.type = LoopType::lava, .list = Subject::trigger, .reach_px = 260, .strength = lava_strength},
    {.type = LoopType::chaser, .list = Subject::trigger, .reach_px = 260, .strength = passing_chaser_strength},
});
constexpr double longest_loop_reach_px = std::ranges::max(loop_rows, {}, &LoopRow::reach_px).reach_px;

std::string name_of_loop(LoopType type, const SoundSource& source) {
    const std::string usual(name_of(type));
    const std::string own = usual + "_" + source.look();
    return source.theme.sounds.contains(own) ? own : usual;
}

/// Whether something solid lies so close ahead that the player would not fit between.
bool strikes(const World& world, const Machinery& machinery, std::size_t stamper, Point motion) {
    const Rect box = world.live_block_at(stamper, machinery).box;
    const auto ahead = [&](Length step) {
        const Length gap = world.tuning().height / 2;
        return step == Length{} ? step : step + (step > Length{} ? gap : -gap);
    };
    const Rect pushed = moved(box, {ahead(motion.x), ahead(motion.y)});
    const auto meets = [&](const Rect& other) { return overlaps(other, pushed) && !overlaps(other, box); };
    return world.block_index().any_overlapping(pushed, [&](std::size_t at) {
        return meets(world.level().blocks[at].box);
    }) || world.live_block_index().any_overlapping(pushed, [&](std::size_t at) {
        return world.block_present(at, machinery) && meets(world.live_block_at(at, machinery).box);
    });
}

bool goes_on(Point last_motion, Point motion) {
    return last_motion.x.to_double() * motion.x.to_double() + last_motion.y.to_double() * motion.y.to_double() > 0;
}

}  // namespace

StereoGain panning_of(const World& world, const State& state, const Rect& source) {
    return Listener(world, state).panned(source, 1);
}

Audio::Loops loops_heard(const World& world, const State& state, const ThemeFile& theme,
                         std::span<const Threat> chasers) {
    const Listener listener(world, state);
    Audio::Loops loops;
    const auto hear = [&](LoopType type, const SoundSource& source, const Rect& box, double gain) {
        if (gain == 0) return;
        StereoGain& voice = loops.try_emplace(name_of_loop(type, source), StereoGain{0, 0}).first->second;
        voice = louder_of(voice, listener.panned(box, gain));
    };
    world.for_each_part_in(listener.earshot(longest_loop_reach_px), [&](PartRef part) {
        const SoundSource source{.world = world, .state = state, .theme = theme, .part = part};
        for (const LoopRow& row : loop_rows) {
            const double strength = row.list == part.list ? row.strength(source) : 0;
            if (strength == 0 || !is_present(world, part, state)) continue;
            const Rect box = world.box_of(part, state.machinery);
            hear(row.type, source, box, strength * listener.nearness(box, row.reach_px));
        }
    });
    for (const auto& [part, box] : chasers) {
        const double strength = part.list == Subject::entity ? enemy_chaser_strength : 1;
        hear(LoopType::chaser, {.world = world, .state = state, .theme = theme, .part = part}, box,
             strength * listener.nearness(box, chaser_reach_px));
    }
    return loops;
}

std::optional<StereoGain> SlamFinder::update(const World& world, const State& state) {
    const Machinery& machinery = state.machinery;
    std::map<std::size_t, Point> earlier = std::exchange(last_motions_, {});
    // A death has put things back, which makes no sound.
    if (std::exchange(last_clock_, machinery.clock) + 1 != machinery.clock) earlier.clear();

    const Listener listener(world, state);
    StereoGain slam{0, 0};
    world.live_block_index().for_each_overlapping(listener.earshot(slam_reach_px), [&](std::size_t at,
                                                                                       const Rect& /*area*/) {
        if (!is_stamper(world.level(), world.level().live_blocks[at]) || !world.block_present(at, machinery)) return;
        const Obstacle stamper = world.live_block_at(at, machinery);
        if (stamper.motion != Point{}) last_motions_[at] = stamper.motion;
        // This is a tick after it arrives, as the picture is.
        const auto found = earlier.find(at);
        if (found == earlier.end() || goes_on(found->second, stamper.motion)) return;
        if (!strikes(world, machinery, at, found->second)) return;
        const double strength = found->second.y < Length{} ? upward_slam_strength : 1;
        slam = louder_of(slam, listener.panned(stamper.box, strength * listener.nearness(stamper.box, slam_reach_px)));
    });
    return slam.left > 0 ? std::optional(slam) : std::nullopt;
}

}  // namespace foothold
