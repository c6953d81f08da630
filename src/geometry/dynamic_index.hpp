#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "spatial_index.hpp"

namespace foothold {

/// Finds which rectangles overlap an area, while they are added, moved and removed. Each has a small number as its key.
///
/// It is Bentley and Saxe's logarithmic method over `SpatialIndex`: a few trees, each under half the size of the one
/// before. New rectangles make a new tree, which swallows those that are not much larger. So a rectangle is sorted
/// again only about log n times. A move just stretches its tree, which is built anew after a few for each rectangle.
class DynamicIndex {
public:
    using Key = std::uint32_t;

    /// Adds a rectangle, or moves the one that has this key.
    void put(Key key, const Rect& box) {
        if (key >= places_.size()) places_.resize(std::size_t{key} + 1);
        Place& place = places_[key];
        if (place.tree == Place::nowhere) {
            place = {.tree = Place::waiting, .at = static_cast<std::uint32_t>(new_keys_.size())};
            new_keys_.push_back(key);
            new_boxes_.push_back(box);
        } else if (place.tree == Place::waiting) {
            new_boxes_[place.at] = box;
        } else {
            Tree& tree = trees_[place.tree];
            tree.index.move(place.at, box);
            if (++tree.moves > tree.keys.size() * moves_before_rebuilding)
                first_worn_ = std::min(first_worn_, place.tree);
        }
    }

    /// Does nothing for a key that is not there.
    void erase(Key key) {
        if (key >= places_.size()) return;
        const Place place = std::exchange(places_[key], {});
        if (place.tree == Place::nowhere) return;
        (place.tree == Place::waiting ? new_keys_ : trees_[place.tree].keys)[place.at] = erased;
    }

    /// Calls `visit(key)` once for each rectangle that overlaps `area`, in no promised order. `visit` must not use the
    /// index.
    template <typename Visit>
    void for_each_overlapping(const Rect& area, const Visit& visit) {
        if (!new_keys_.empty() || first_worn_ != Place::nowhere) rebuild();
        for (const Tree& tree : trees_) {
            tree.index.for_each_overlapping(area, [&](std::size_t at, const Rect& /*box*/) {
                if (tree.keys[at] != erased) visit(tree.keys[at]);
            });
        }
    }

private:
    static constexpr Key erased = std::numeric_limits<Key>::max();
    static constexpr std::size_t moves_before_rebuilding = 3;

    struct Tree {
        SpatialIndex index;
        std::vector<Key> keys;
        std::size_t moves = 0;
    };

    struct Place {
        static constexpr std::uint32_t nowhere = std::numeric_limits<std::uint32_t>::max();
        static constexpr std::uint32_t waiting = nowhere - 1;
        std::uint32_t tree = nowhere;
        std::uint32_t at = 0;
    };

    void rebuild() {
        while (!trees_.empty() && (trees_.size() > first_worn_ || trees_.back().keys.size() <= new_keys_.size() * 2)) {
            const Tree& last = trees_.back();
            last.index.for_each([&](std::size_t at, const Rect& box) {
                new_keys_.push_back(last.keys[at]);
                new_boxes_.push_back(box);
            });
            trees_.pop_back();
        }
        first_worn_ = Place::nowhere;

        std::vector<Key> keys = std::exchange(new_keys_, {});
        std::vector<Rect> boxes = std::exchange(new_boxes_, {});
        std::uint32_t count = 0;
        for (std::size_t at = 0; at < keys.size(); ++at) {
            if (keys[at] == erased) continue;
            places_[keys[at]] = {.tree = static_cast<std::uint32_t>(trees_.size()), .at = count};
            keys[count] = keys[at];
            boxes[count++] = boxes[at];
        }
        keys.resize(count);
        boxes.resize(count);
        if (count > 0) trees_.push_back({.index = SpatialIndex(boxes), .keys = std::move(keys)});
    }

    std::vector<Tree> trees_;
    std::vector<Place> places_;
    // These wait for the next search, so that many additions cost one sort.
    std::vector<Key> new_keys_;
    std::vector<Rect> new_boxes_;
    /// This tree and all after it are to be built anew.
    std::uint32_t first_worn_ = Place::nowhere;
};

}  // namespace foothold
