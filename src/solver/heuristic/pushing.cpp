#include "solver/heuristic/pushing.hpp"

namespace foothold::solver {
namespace {

/// A crate further from a plate than this many times the player's height is taken to be for something else.
constexpr int longest_push = 64;
/// A crate that is done saves this many ticks. That is more than the walk to the next one adds.
constexpr double crate_reward = 200;

}  // namespace

PushingPlan::PushingPlan(HeuristicCache& cache, const Machinery& from, FactsId facts,
                         const std::vector<PartRef>& plates)
    : cache_(&cache) {
    const World& world = cache.problem().world;
    std::vector<Rect> boxes;
    for (const PartRef plate : plates) {
        const Rect box = world.box_of(plate, from);
        std::optional<std::pair<Length, std::uint32_t>> nearest;
        for (const std::uint32_t at : world.bodies()) {
            if (!world.level().entities[at].traits().pushable || std::ranges::count(pushes_, at, &Push::crate) > 0)
                continue;
            const Rect crate = world.entity_box(at, from);
            const Point gap = gap_between(crate, box);
            // A crate falls easily, and seldom rises.
            const std::pair rank(gap.x + gap.y * (crate.y > box.y ? 8 : 1), at);
            if (rank.first < world.tuning().height * longest_push) nearest = std::min(nearest.value_or(rank), rank);
        }
        if (!nearest) break;
        const Rect start = world.entity_box(nearest->second, from);
        pushes_.push_back({nearest->second, start,
                           cache.field_to({.positions = positions_touching(start, world.tuning().size())}, facts)});
        boxes.push_back(box);
    }
    std::ranges::sort(boxes, {}, &Rect::x);
    std::ranges::sort(pushes_, {}, [](const Push& push) { return push.start; });
    for (std::size_t at = 0; at < boxes.size(); ++at) pushes_[at].plate = boxes[at];
}

double PushingPlan::ticks_left(const State& state) const {
    const World& world = cache_->problem().world;
    const CostRates rates = cache_->rates();
    const Rect player = world.player_box(state.player.position);
    double pushing = 0;
    std::optional<double> walking;
    for (const Push& push : pushes_) {
        const Rect crate = world.entity_box(push.crate, state.machinery);
        if (overlaps(crate, push.plate)) continue;
        // It moves at half of the player's speed.
        pushing += crate_reward + rates.straight(gap_between(crate, push.plate)) * 2;
        const bool is_barred = std::ranges::any_of(pushes_, [&](const Push& other) {
            const Rect box = world.entity_box(other.crate, state.machinery);
            return &other != &push && !overlaps(box, other.plate) && overlaps(box, hull(crate, push.plate));
        });
        const Length behind = push.plate.centre().x > crate.centre().x ? crate.x - player.width : crate.right();
        const Point off{abs(player.x - behind), abs(player.bottom() - crate.bottom())};
        const float round_walls = push.field->at(player.position()) - rates.straight(gap_between(crate, push.start)) -
                                  rates.straight({crate.width * 2, {}});
        const double walk = std::max(rates.straight(off), round_walls) + (is_barred ? crate_reward : 0);
        walking = std::min(walking.value_or(walk), walk);
    }
    return pushing + walking.value_or(0);
}

}  // namespace foothold::solver
