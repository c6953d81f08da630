#pragma once

#include <algorithm>
#include <limits>
#include <tuple>
#include <vector>

#include "body_store.hpp"
#include "riding.hpp"
#include "way_out.hpp"

// One step of a `Space`'s bodies. Each is moved as the game's player is, through a `Mover`. What is added here is that
// bodies carry and push one another.

namespace foothold::detail {

class BodyMoves {
public:
    BodyMoves(BlockStore& blocks, BodyStore& bodies) : blocks_(blocks), bodies_(bodies) {}

    /// Takes over what the program has changed, and forgets the last step.
    void begin(BodyRecord& record) {
        Body& body = record.body;
        const bool was_placed = body.box != record.box;
        if (was_placed || body.crushed) record.clear_at_revision = 0;
        if (was_placed) {
            record.position = body.box.position();
            record.dropping = false;
            record.bearer.reset();
            // A platform under its feet should carry it at once. Its own move finds out whether it really stands.
            body.grounded = true;
            record.nearby.look_again(blocks_, bodies_, record, Others::none);
            BodyStore::publish(record);
        }
        if (body.velocity.x != Speed{}) record.facing = body.velocity.x.sign();
        body.crushed = false;
        body.ground_velocity = {};
        body.crossings.clear();
        record.trail.clear();
        record.trail.push_back(record.position);
        record.end_of_ride = 0;
    }

    /// Lets the blocks that moved carry and push the bodies, and those in turn the bodies that they touch.
    void ride_blocks() {
        std::vector<BodyRecord*> touched;
        for (const BlockId block : blocks_.moved()) {
            bodies_.for_each_in(padded(way_of(blocks_[block]), touching_distance),
                                [&](BodyRecord& record) { touched.push_back(&record); });
        }
        put_in_riding_order(touched);
        // The list grows while it is worked through.
        for (std::size_t next = 0; next < touched.size(); ++next) {
            BodyRecord& record = *touched[next];
            if (record.motion != Point{} || record.body.crushed || !ride(record) || !record.body.solid) continue;
            std::vector<BodyRecord*> more;
            bodies_.for_each_in(padded(way_of({.box = record.box, .motion = record.motion}), touching_distance),
                                [&](BodyRecord& other) { more.push_back(&other); });
            put_in_riding_order(more);
            touched.insert(touched.end(), more.begin(), more.end());
        }
        for (BodyRecord* record : touched) record->motion = {};
    }

    /// The body's own move: sideways, and then up or down.
    void move(BodyRecord& record) {
        Body& body = record.body;
        body.hit_x.reset();
        body.hit_y.reset();
        const bool wants_to_drop = std::exchange(body.drop, false);
        if (body.crushed) return;

        Mover mover = bodies_.mover_for(record, blocks_, Others::all);
        if (std::exchange(record.clear_at_revision, blocks_.revision()) != blocks_.revision()) {
            if (is_inside_block(mover)) set_free(record);
            recheck_ground(mover);
        }
        // A jump must not be pulled back onto a slope.
        if (body.velocity.y < Speed{}) body.grounded = false;
        if (wants_to_drop && body.grounded) try_dropping(mover, body.ground_velocity.y + body.velocity.y);
        body.hit_x = walk(record, mover, in_one_tick(body.velocity.x));

        const VerticalMove fall = move_up_or_down(mover, in_one_tick(body.velocity.y));
        if (fall.stopped) body.hit_y = hit_of<Axis::y>(mover, fall.wanted.sign());
        const std::optional<Hit> ground = !body.grounded                           ? std::nullopt
                                          : fall.stopped && fall.wanted > Length{} ? body.hit_y
                                                                                   : hit_of<Axis::y>(mover, 1);
        record.bearer = ground ? ground->body : std::nullopt;
        if (record.bearer) bodies_[*record.bearer].may_have_riders = true;
        BodyStore::publish(record);
    }

private:
    template <Axis A>
    static std::optional<Hit> hit_of(const Mover& mover, int direction) {
        const Obstacle* const met = block_against<A>(mover.box(), direction, mover.obstacles_in(mover.box()));
        if (met == nullptr) return std::nullopt;
        const auto block = met->id >= 0 ? std::optional(static_cast<BlockId>(met->id)) : std::nullopt;
        return Hit{.box = met->box, .direction = direction, .block = block, .body = body_of(*met)};
    }

    /// Bodies that overlap are left so, as each is free to walk out of the other.
    static bool is_inside_block(const Mover& mover) {
        const Rect box = mover.box();
        return std::ranges::any_of(mover.obstacles_in(box).list, [&](const Obstacle& other) {
            return other.holds(box) && !other.one_way && !body_of(other);
        });
    }

    void set_free(BodyRecord& record) {
        // The search for the nearest place grows quickly with its reach, so a body that is deep inside goes straight
        // up.
        constexpr int farthest_in_sizes = 4;
        constexpr Length no_limit = Length::from_units(std::numeric_limits<std::int64_t>::max());
        const Rect box = record.box;
        const Length reach = (box.width + box.height) * farthest_in_sizes;
        record.nearby.look_again(blocks_, bodies_, record, Others::none);
        const std::optional<Point> nearest =
            way_out(record.nearby, box, {.reach = reach, .floor = no_limit, .preferred_x = box.x});
        forget_area(record);
        record.position = nearest ? *nearest : climb_out(record.nearby, box, -1, no_limit)->position();
        // The body does not pass through what lies between.
        record.trail.assign(1, record.position);
        record.end_of_ride = 0;
        BodyStore::publish(record);
        forget_area(record);
        look_again(record);
        BodyStore::publish(record);
    }

    /// A search may have made the area very large.
    void forget_area(BodyRecord& record) {
        record.area = {};
        record.nearby.look_again(blocks_, bodies_, record, Others::none);
    }

    void look_again(BodyRecord& record) {
        record.nearby.look_again(blocks_, bodies_, record, record.body.solid ? Others::all : Others::none);
    }

    /// Those below go before their riders, and those in front before those that would run into them.
    void put_in_riding_order(std::vector<BodyRecord*>& records) {
        std::vector<std::tuple<Length, Length, BodyId>> order;
        order.reserve(records.size());
        for (BodyRecord* record : records) {
            const Length carry = ground_motion(bodies_.mover_for(*record, blocks_, Others::moved)).x;
            order.emplace_back(-record->box.bottom(), record->box.x * -carry.sign(), record->id);
        }
        std::ranges::sort(order);
        order.erase(std::ranges::unique(order).begin(), order.end());
        records.clear();
        for (const auto& entry : order) records.push_back(&bodies_[std::get<BodyId>(entry)]);
    }

    /// Returns whether the body was moved.
    bool ride(BodyRecord& record) {
        Body& body = record.body;
        // The body stood on the ground until now, even if it has just been told to jump.
        const Velocity velocity = std::exchange(body.velocity, {});
        Ride ride = ride_moving_blocks(bodies_.mover_for(record, blocks_, Others::not_above));
        // A body that is merely in the way crushes nothing: it is pushed in its own turn, as those above are.
        if (ride.crushed) ride = ride_moving_blocks(bodies_.mover_for(record, blocks_, Others::moved));
        body.velocity = velocity;
        body.crushed = ride.crushed;
        body.ground_velocity = {per_tick(ride.ground_motion.x), per_tick(ride.ground_motion.y)};
        record.motion = record.position - record.trail.front();
        record.end_of_ride = record.trail.size() - 1;
        BodyStore::publish(record);
        return record.motion != Point{};
    }

    /// Moves sideways, pushing the bodies in the way and carrying those on top. Returns what it ran into.
    std::optional<Hit> walk(BodyRecord& record, Mover& mover, Length distance) {
        const Rect before = mover.box();
        const Speed speed = mover.velocity.x;
        std::optional<Hit> hit;
        record.is_moving = true;
        if (move_sideways(mover, distance)) {
            hit = hit_of<Axis::x>(mover, distance.sign());
            const Length rest = before.x + distance - mover.position.x;
            if (record.body.solid && push_ahead(record, mover, rest)) {
                mover.velocity.x = speed;
                move_sideways(mover, rest);
            }
        }
        if (record.may_have_riders) carry_riders(record, before);
        record.is_moving = false;
        return hit;
    }

    /// Returns whether there was anything to push.
    bool push_ahead(BodyRecord& record, const Mover& mover, Length distance) {
        std::vector<BodyId> ahead;
        for (const Obstacle& other : mover.obstacles_in(mover.box()).list) {
            const std::optional<BodyId> id = body_of(other);
            if (id && bodies_[*id].body.pushable && rests_against<Axis::x>(mover.box(), distance.sign(), {{&other, 1}}))
                ahead.push_back(*id);
        }
        // One that stands on another of them is carried, and must not be pushed as well.
        const std::vector<BodyId> all = ahead;
        std::erase_if(ahead, [&](BodyId id) { return std::ranges::count(all, bodies_[id].bearer) > 0; });
        shift_all(record, ahead, distance);
        return !ahead.empty();
    }

    void carry_riders(BodyRecord& record, const Rect& before) {
        std::vector<BodyId> riders;
        bodies_.for_each_in(padded(before, touching_distance), [&](const BodyRecord& other) {
            if (other.bearer == record.id) riders.push_back(other.id);
        });
        record.may_have_riders = !riders.empty();
        shift_all(record, riders, record.position.x - before.x);
    }

    /// Moves other bodies sideways on behalf of `cause`, the foremost first. Their own speeds stay as they are.
    void shift_all(BodyRecord& cause, std::vector<BodyId>& others, Length distance) {
        if (others.empty() || distance == Length{} || chain_ == longest_chain) return;
        ++chain_;
        std::ranges::sort(others, {}, [&](BodyId id) { return std::pair(bodies_[id].box.x * -distance.sign(), id); });
        BodyStore::publish(cause);
        for (const BodyId id : others) {
            BodyRecord& other = bodies_[id];
            if (other.is_moving || other.body.crushed) continue;
            const Speed speed = other.body.velocity.x;
            Mover mover = bodies_.mover_for(other, blocks_, Others::all);
            walk(other, mover, distance);
            other.body.velocity.x = speed;
            BodyStore::publish(other);
        }
        --chain_;
        look_again(cause);
    }

    /// Each body of a row that is pushed is one call deeper, so a longer row than this stands like a wall.
    static constexpr int longest_chain = 256;

    BlockStore& blocks_;
    BodyStore& bodies_;
    int chain_ = 0;
};

}  // namespace foothold::detail
