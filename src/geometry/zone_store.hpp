#pragma once

#include <algorithm>
#include <iterator>
#include <span>
#include <tuple>
#include <vector>

#include "body_store.hpp"
#include "crossings.hpp"
#include "dynamic_index.hpp"
#include "slots.hpp"

namespace foothold::detail {

/// The zones of a `Space`.
class ZoneStore {
public:
    ZoneId add(const Rect& area) {
        const ZoneId id = zones_.add({.box = area});
        index_.put(static_cast<DynamicIndex::Key>(id), area);
        return id;
    }
    void move(ZoneId id, Point position) {
        Obstacle& zone = zones_[id];
        moved_.push_back(id);
        zone.motion = zone.motion + position - zone.box.position();
        zone.box = rect_at(position, zone.box.size());
        index_.put(static_cast<DynamicIndex::Key>(id), way_of(zone));
    }
    void come_to_rest() {
        for (const ZoneId id : moved_) zones_[id].motion = {};
        moved_.clear();
    }
    void remove(ZoneId id) {
        zones_.remove(id);
        std::erase(moved_, id);
        index_.erase(static_cast<DynamicIndex::Key>(id));
    }
    [[nodiscard]] bool empty() const { return zones_.empty(); }
    [[nodiscard]] const Rect& operator[](ZoneId id) const { return zones_[id].box; }

    /// Adds to the body's `crossings` those along its trail, and brings the list of the zones that it is in up to date.
    void track(BodyRecord& record) {
        Body& body = record.body;
        std::vector<ZoneId>& inside = record.zones;
        passages_.clear();
        const auto cross = [&](ZoneId id, bool was_inside) {
            const Obstacle& zone = zones_[id];
            for_each_passage(trail_as_seen_by(zone, record), body.box.size(), zone.box, was_inside,
                             [&](Passage passage, Moment moment) { passages_.emplace_back(moment, passage, id); });
        };
        for (const ZoneId id : inside) cross(id, true);
        index_.for_each_overlapping(area_along(record.trail, body.box.size()), [&](DynamicIndex::Key key) {
            if (std::ranges::find(inside, ZoneId{key}) == inside.end()) cross(ZoneId{key}, false);
        });

        std::ranges::sort(passages_);
        for (const auto& [moment, passage, id] : passages_) {
            body.crossings.push_back({.zone = id, .entered = passage == Passage::enter});
            std::erase(inside, id);
            if (passage == Passage::enter) inside.push_back(id);
        }
    }

private:
    /// Zones move when the blocks do. So to a zone on a lift, the lift's rider stands still.
    std::span<const Point> trail_as_seen_by(const Obstacle& zone, const BodyRecord& record) {
        if (zone.motion == Point{}) return record.trail;
        seen_trail_.assign(1, record.trail.front() + zone.motion);
        std::ranges::copy(std::span(record.trail).subspan(record.end_of_ride), std::back_inserter(seen_trail_));
        return seen_trail_;
    }

    Slots<ZoneId, Obstacle> zones_;
    DynamicIndex index_;
    std::vector<ZoneId> moved_;
    // These are only scratch memory.
    std::vector<Point> seen_trail_;
    std::vector<std::tuple<Moment, Passage, ZoneId>> passages_;
};

}  // namespace foothold::detail
