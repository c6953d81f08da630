#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include "body.hpp"
#include "crossings.hpp"
#include "dynamic_index.hpp"
#include "slots.hpp"

namespace foothold::detail {

/// The zones of a `Space`.
class ZoneStore {
public:
    ZoneId add(const Rect& area) {
        const ZoneId id = zones_.add(area);
        index_.put(static_cast<DynamicIndex::Key>(id), area);
        return id;
    }
    void move(ZoneId id, Point position) {
        zones_[id] = rect_at(position, zones_[id].size());
        index_.put(static_cast<DynamicIndex::Key>(id), zones_[id]);
    }
    void remove(ZoneId id) {
        zones_.remove(id);
        index_.erase(static_cast<DynamicIndex::Key>(id));
    }
    [[nodiscard]] bool empty() const { return zones_.empty(); }
    [[nodiscard]] const Rect& operator[](ZoneId id) const { return zones_[id]; }

    /// Adds to the body's `crossings` those along `trail`, and brings `inside`, the zones that it is in, up to date.
    void track(Body& body, std::span<const Point> trail, std::vector<ZoneId>& inside) {
        passages_.clear();
        const auto cross = [&](ZoneId id, bool was_inside) {
            for_each_passage(trail, body.box.size(), zones_[id], was_inside,
                             [&](Passage passage, Moment moment) { passages_.emplace_back(moment, passage, id); });
        };
        for (const ZoneId id : inside) cross(id, true);
        index_.for_each_overlapping(area_along(trail, body.box.size()), [&](DynamicIndex::Key key) {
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
    Slots<ZoneId, Rect> zones_;
    DynamicIndex index_;
    /// This is only scratch memory.
    std::vector<std::tuple<Moment, Passage, ZoneId>> passages_;
};

}  // namespace foothold::detail
