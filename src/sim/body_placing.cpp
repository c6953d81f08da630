#include "sim/world.hpp"

// Gives each crate and hunter its first state, and the area under which it is indexed.

namespace foothold {
namespace {

/// A player this many of their own heights away is well out of the usual view.
constexpr int heights_out_of_view = 64;

/// A crate that was placed a little into the ground, or on the bottom of a slope's cell, stands on it.
Rect lifted_onto_ground(const World& world, const Rect& crate) {
    Length top = crate.bottom();
    const auto meet = [&](const Obstacle& ground) {
        if (!ground.one_way && ground.holds(crate)) top = std::min(top, ground.met_by<Axis::y>(crate).y);
    };
    world.for_each_part_in(crate, [&](PartRef part) {
        if (part.list == Subject::live_block && world.block_present(part.index, world.initial_machinery()))
            meet(world.live_block_at(part.index, world.initial_machinery()));
    });
    world.block_index().for_each_overlapping(crate, [&](std::size_t at, const Rect& box) {
        meet({box, world.level().blocks[at].type == BlockType::one_way});
    });
    world.slope_index().for_each_overlapping(crate,
                                             [&](std::size_t at, const Rect& /*box*/) { meet(world.slope(at)); });
    return top >= crate.y ? moved_along<Axis::y>(crate, top - crate.bottom()) : crate;
}

/// Most bodies never leave this, so the index finds them. The few that do are looked at one by one.
Rect home_of(const Entity& entity, const Rect& patrolled, const Level& level) {
    const double hop = entity.hop.to_double();
    const Length hop_height =
        Length::rounded(std::min(hop * hop / std::max(level.tuning.gravity.to_double() * 2, 1.0), 1e6));
    const Length margin = std::max(entity.box.width, entity.box.height);
    if (entity.traits().flies) return padded(patrolled, margin + entity.chase * 2);
    const Rect home = padded(hull(patrolled, moved(patrolled, {{}, -hop_height})), margin);
    return rect_between(home.position(), {home.right(), std::max(home.bottom(), level.bounds.bottom() + margin)});
}

int first_heading(const Entity& entity) {
    const Path& path = entity.travel.path;
    const Length way = path.empty() ? Length{} : path.stops().front().x - entity.box.x;
    return way != Length{} ? way.sign() : entity.facing == Facing::right ? 1 : -1;
}

}  // namespace

void World::place_bodies() {
    has_crates_ = std::ranges::any_of(level_.entities, [](const Entity& it) { return it.traits().pushable; });
    std::vector<Rect> areas;
    std::vector<Rect> waking_areas;
    for (std::uint32_t at = 0; at < level_.entities.size(); ++at) {
        const Entity& entity = level_.entities[at];
        Patrol& patrol = patrols_[at];
        if (entity.is_body()) {
            const Rect box =
                entity.hunts() ? entity_box(at, initial_machinery_) : lifted_onto_ground(*this, entity.box);
            initial_machinery_.bodies.push_back(
                {.position = box.position(), .facing = first_heading(entity), .grounded = !entity.traits().flies});
            patrol = {.shuttle = patrol.shuttle,
                      .area = home_of(entity, hull(patrol.area, box), level_),
                      .body = static_cast<std::int32_t>(bodies_.size())};
            bodies_.push_back(at);
            waking_areas.push_back(entity.hunts() ? padded(patrol.area, waking_distance(entity)) : box);
        }
        // A crate may come into the way of any walker.
        if (patrol.walk >= 0 ||
            (has_crates_ && entity.keeps_to_the_ground() && patrol.shuttle.moves() && !entity.is_body())) {
            patrol.walk = static_cast<std::int32_t>(watchful_walkers_.size());
            watchful_walkers_.push_back(at);
        }
        areas.push_back(patrol.area);
    }
    entity_index_ = SpatialIndex(areas);
    waking_index_ = SpatialIndex(waking_areas);
    initial_machinery_.walks = std::vector<Walk>(watchful_walkers_.size());
    initial_machinery_.strays = initial_machinery_.awake = BitSet(bodies_.size());
    for (std::size_t body = 0; body < bodies_.size(); ++body) initial_machinery_.awake.insert(body);
}

Length World::waking_distance(const Entity& hunter) const {
    return std::max(level_.tuning.height * heights_out_of_view, hunter.chase);
}

Obstacle World::body_at(std::size_t entity, const Machinery& machinery) const {
    const BodyState& body = machinery.bodies[static_cast<std::size_t>(patrols_[entity].body)];
    return {.box = rect_at(body.position, level_.entities[entity].box.size()), .travels = true, .motion = body.motion};
}

}  // namespace foothold
