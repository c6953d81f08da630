#include "import/roles/role_list.hpp"

#include <algorithm>
#include <map>

#include "import/build/cutter.hpp"
#include "import/roles/summary.hpp"
#include "import/roles/telling.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

using Items = std::vector<const Item*>;

std::string_view role_as_written(const Item& item) {
    if (item.rule == Rule::way_in) return name_of(Role::spawn);
    if (item.is_told() && item.rule != Rule::other_start) return item.told_role;
    return name_of(item.role == Role::none ? Role::scenery : item.role);
}

RoleBasis basis_of(const Item& item) {
    const Certainty certainty = certainty_of(item.rule);
    if (certainty == Certainty::told) return RoleBasis::said_by_own_file;
    // However plainly a thing is called `door` or `bomb`, what that means is a guess.
    const Evidence& evidence = item.evidence();
    const bool is_vague = is_special(item.role) && item.rule != Rule::own_keys && !item.is_told() &&
                          (evidence.weight == Weight::hint || evidence.role == Role::door);
    return certainty < Certainty::probable || is_vague ? RoleBasis::guessed : RoleBasis::said_by_map;
}

std::string word_behind(const Item& item) {
    if (item.rule == Rule::scenery_word && item.own.role == Role::scenery) return item.own.word;
    const bool rests_on_no_word = certainty_of(item.rule) == Certainty::guess || item.rule == Rule::own_keys ||
                                  item.rule == Rule::passable || item.rule == Rule::told_by_layer;
    return rests_on_no_word ? "" : item.evidence().word;
}

/// The item that speaks for several: one of the commonest role, among those that have no role of their own if any.
const Item& typical_of(const Items& items, RoleEntry::Type type) {
    const auto stands_apart = [&](const Item* item) {
        if (type != RoleEntry::Type::layer) return item->rule == Rule::told_singly;
        return item->by_itself && (is_special(item->role) || item->is_told());
    };
    std::map<std::string_view, std::size_t> counts;
    for (const Item* item : items) counts[role_as_written(*item)] += item->count;
    return *std::ranges::max(items, {}, [&](const Item* item) {
        return std::tuple(!stands_apart(item), counts[role_as_written(*item)], item->count);
    });
}

/// Returns the classes, in lower case, that some maps use as folders: the names in them, which repeat, say more.
std::set<std::string> classes_split_by_name(const Items& items) {
    std::map<std::string, std::multiset<std::string>> names_in;
    for (const Item* item : items) names_in[lower_case(item->traits().type)].insert(lower_case(item->traits().name));
    std::set<std::string> classes;
    for (const auto& [type, names] : names_in) {
        const bool repeats = std::ranges::adjacent_find(names) != names.end();
        if (repeats && !names.contains("") && *names.begin() != *names.rbegin()) classes.insert(type);
    }
    return classes;
}

/// What the objects of a group have in common. It is empty for a shape that says nothing.
std::string group_name_of(const Item& item, const std::set<std::string>& split_classes) {
    const Traits& traits = item.traits();
    if (!traits.type.empty() && !split_classes.contains(lower_case(traits.type))) return traits.type;
    return !traits.name.empty() || item.tile == nullptr ? traits.name : item.tile->reference;
}

std::string with_word(const std::string& name, const std::string& word) {
    return word.empty() || word == name ? name : word + " (" + name + ")";
}

class RoleLister {
public:
    explicit RoleLister(const AssignedMap& map) : map_(map.source), assignment_(map.assignment) {
        for (const Group& group : map_.groups) ++layers_called_[lower_case(group.traits.name)];
        for (const AssignedLayer& assigned : assignment_) {
            if (!assigned.is_twin) ++layers_called_[lower_case(assigned.layer->traits.name)];
            for (const Item& item : assigned.items) {
                for (std::string& name : shared_names_of(item)) item_names_.insert(std::move(name));
            }
        }
    }

    RoleList list() {
        for (std::size_t at = assignment_.size(); at > 0; --at) add_layer(assignment_[at - 1]);
        return std::move(list_);
    }

private:
    void add_layer(const AssignedLayer& assigned) {
        const Layer& layer = *assigned.layer;
        Items items;
        for (const Item& item : assigned.items) {
            if (item.count > 0) items.push_back(&item);
        }
        if (items.empty()) return;
        find_places(assigned);
        const std::string& name = layer.traits.name;
        const bool is_unique = !name.empty() && layers_called_[lower_case(name)] == 1;
        const bool name_will_do = is_unique && !assigned.is_twin && !item_names_.contains(lower_case(name));
        const std::size_t parent =
            add({.name = name.empty() ? layer.reference : name + (assigned.is_twin ? " (tiles)" : ""),
                 .key = name_will_do ? name : layer.reference,
                 .is_image = layer.kind == LayerKind::picture},
                items);
        prefix_ = (is_unique ? name : layer.reference) + ":";
        if (layer.kind == LayerKind::objects) {
            add_objects(items, parent);
        } else if (layer.kind != LayerKind::picture) {
            add_tiles(items, parent);
        }
    }

    /// The commonest come first.
    void add_tiles(Items items, std::size_t parent) {
        std::ranges::stable_sort(items, std::greater<>(), &Item::count);
        for (const Item* item : items) {
            const Tile& tile = *item->tile;
            const std::string id = item->is_value() ? std::to_string(tile.value) : tile.reference;
            const std::string& own_word = item->is_value() ? tile.traits.name : tile.traits.type;
            add({.type = item->is_value() ? RoleEntry::Type::value : RoleEntry::Type::tile,
                 .parent = parent,
                 .name = with_word(id, own_word.empty() ? tile.picture_name : own_word),
                 .key = prefix_ + id},
                {item});
        }
    }

    void add_objects(const Items& items, std::size_t layer) {
        const std::set<std::string> split = classes_split_by_name(items);
        std::map<std::string, Items> groups;
        for (const Item* item : items) groups[lower_case(group_name_of(*item, split))].push_back(item);
        for (const auto& [shared, members] : groups) {
            const Item& first = *members.front();
            const std::string name = group_name_of(first, split);
            const bool is_by_tile = first.tile != nullptr && name == first.tile->reference;
            const std::string label = is_by_tile ? with_word(name, first.tile->picture_name) : name;
            const std::size_t parent =
                shared.empty()
                    ? layer
                    : add({.type = RoleEntry::Type::group, .parent = layer, .name = label, .key = prefix_ + name},
                          members);
            for (const Item* item : members) {
                const std::string id = single_name_of(*item);
                const std::string& own_name = item->traits().name;
                add({.type = RoleEntry::Type::object,
                     .parent = parent,
                     .name = with_word(id, own_name.empty() ? item->traits().type : own_name),
                     .key = id.starts_with('#') ? id : prefix_ + id},
                    {item});
            }
        }
    }

    /// Fills in the rest of the entry from its items, and returns its index.
    std::size_t add(RoleEntry entry, const Items& items) {
        const Item& typical = typical_of(items, entry.type);
        entry.role = role_as_written(typical);
        entry.basis = basis_of(typical);
        entry.rule = row_of(typical.rule).words;
        entry.word = word_behind(typical);
        entry.has_area = !std::ranges::all_of(items, &Item::is_point);
        for (const Item* item : items) {
            entry.is_mixed = entry.is_mixed || role_as_written(*item) != entry.role;
            entry.count += item->count;
            std::ranges::copy(places_[item], std::back_inserter(entry.places));
        }
        if (typical.object == nullptr) entry.places = joined(std::move(entry.places), Joining::rows_then_columns);
        if (const Tile* tile = typical.tile; tile != nullptr && tile->image && entry.type != RoleEntry::Type::layer)
            entry.picture = RoleEntry::Picture{map_.images[*tile->image], cut_of(0, tile->source)};
        list_.push_back(std::move(entry));
        return list_.size() - 1;
    }

    void find_places(const AssignedLayer& assigned) {
        const Layer& layer = *assigned.layer;
        places_.clear();
        for (const Cell& cell : layer.cells)
            add_place(assigned.item_of(cell), frame_of(layer, cell, map_.tiles[cell.tile]).area);
        for (const Item& item : assigned.items) {
            if (item.object == nullptr) continue;
            const bool is_image = layer.kind == LayerKind::picture;
            const Area area = is_image ? item.object->stamps.front().frame.area : area_around(item.object->outline);
            const Vec size{std::max(area.size.x, map_.tile_size / 2), std::max(area.size.y, map_.tile_size / 2)};
            add_place(item, {area.position + (area.size - size) * 0.5, size});
        }
    }

    /// What is only drawn may lie beyond the limits of a level.
    void add_place(const Item& item, const Area& area) {
        if (is_within_limits(area)) places_[&item].push_back(to_rect(area));
    }

    const SourceMap& map_;
    const RoleAssignment& assignment_;
    /// These tell whether a name means only one thing. They are in lower case.
    std::map<std::string, int> layers_called_;
    std::set<std::string> item_names_;
    /// These belong to the layer in hand.
    std::map<const Item*, std::vector<Rect>> places_;
    std::string prefix_;
    RoleList list_;
};

}  // namespace
}  // namespace foothold::importing

namespace foothold {
namespace {

/// An enemy in water is picked before the water's tile, but a tile before a large area. So a cell counts as four.
double size_for_picking(const RoleEntry& entry) {
    double area = 0;
    for (const Rect& box : entry.places) area += box.width.to_double() * box.height.to_double();
    const bool is_cells = entry.type == RoleEntry::Type::tile || entry.type == RoleEntry::Type::value;
    return is_cells ? area * 4 / static_cast<double>(entry.count) : area;
}

}  // namespace

RoleList list_roles(const MapReading& reading) {
    return reading.map ? importing::RoleLister(*reading.map).list() : RoleList{};
}

std::vector<std::size_t> entries_at(const RoleList& list, Point place) {
    std::vector<std::tuple<bool, double, std::size_t>> found;
    for (std::size_t at = 0; at < list.size(); ++at) {
        const RoleEntry& entry = list[at];
        if ((entry.type == RoleEntry::Type::layer && !entry.is_image) || entry.type == RoleEntry::Type::group) continue;
        if (std::ranges::none_of(entry.places, [&](const Rect& it) { return holds(it, place); })) continue;
        found.emplace_back(entry.role == "art" || entry.role == "hidden", size_for_picking(entry), at);
    }
    std::ranges::sort(found);
    std::vector<std::size_t> indexes;
    indexes.reserve(found.size());
    for (const auto& [is_only_drawn, size, at] : found) indexes.push_back(at);
    return indexes;
}

}  // namespace foothold
