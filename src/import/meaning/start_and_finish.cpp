#include <algorithm>
#include <set>

#include "import/build/cutter.hpp"
#include "import/meaning/assignment.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

Weight weight_of(const Item& item) {
    if (item.is_told()) return Weight::exact;
    return item.evidence().role == Role::door ? Weight::hint : item.evidence().weight;
}

Item* keep_one_start(std::vector<Item*> items) {
    std::erase_if(items, [](const Item* item) { return item->role != Role::spawn; });
    if (items.empty()) return nullptr;
    Item* const best = std::ranges::max(items, {}, [](const Item* item) {
        const std::int64_t place = item->object != nullptr ? item->object->text_offset : item->layer->text_offset;
        return std::tuple(item->rule == Rule::told_singly, item->is_told(), item->by_itself, weight_of(*item),
                          item->evidence().flag != WordFlag::spawner, -place);
    });
    for (Item* item : items) {
        if (item != best) item->assign(Role::none, Rule::other_start);
    }
    return best;
}

bool is_doorway(const Item* item) {
    return item->object != nullptr && !item->is_told() && item->own.flag == WordFlag::doorway;
}

/// A door arrives at a doorway that says so, and at a point that says so, that a door names, or that is among real
/// doors.
void find_arrivals(const std::vector<Item*>& items) {
    std::set<std::string> named_by_doors;
    bool has_real_door = false;
    for (const Item* item : items) {
        if (item->object == nullptr || item->is_point() || (item->role != Role::door && item->role != Role::goal))
            continue;
        has_real_door = has_real_door || item->role == Role::door || item->evidence().flag == WordFlag::doorway;
        for (const Property& property : item->traits().properties)
            std::ranges::copy(texts_in(property), std::inserter(named_by_doors, named_by_doors.end()));
    }
    for (Item* item : items) {
        if (item->role != Role::goal || item->object == nullptr || item->is_told()) continue;
        const Traits& traits = item->traits();
        const bool says_so =
            has_flag(traits.name + " " + traits.type + " " + item->layer->traits.name, WordFlag::arrival);
        const bool is_door = item->evidence().flag == WordFlag::doorway;
        const bool is_arrival_point =
            item->is_point() && (says_so || named_by_doors.contains(traits.name) || (is_door && has_real_door));
        if (is_arrival_point || (is_door && says_so)) item->assign(Role::none, Rule::arrival);
    }
}

/// The door called `main`, or else where a door arrives, or else the leftmost of several doors.
Item* way_in(std::vector<Item*> doors) {
    std::erase_if(doors, [](const Item* item) {
        const bool leads_out = item->role == Role::goal || (item->role == Role::door && says(item->traits(), "to"));
        return item->rule != Rule::arrival && !(leads_out && is_doorway(item));
    });
    const auto is_main = [](const Item* door) {
        return lower_case(door->traits().name) == "main" || meaning_of_name(door->traits().name).role == Role::spawn;
    };
    if (doors.empty()) return nullptr;
    Item* const best = std::ranges::min(doors, {}, [&](const Item* door) {
        return std::tuple(!is_main(door), door->rule != Rule::arrival, area_around(door->object->outline).position.x);
    });
    return doors.size() > 1 || is_main(best) || best->rule == Rule::arrival ? best : nullptr;
}

bool touch(const Item& one, const Item& other) {
    return one.object != nullptr && other.object != nullptr &&
           overlaps(padded(to_rect(area_around(one.object->outline)), one_unit),
                    padded(to_rect(area_around(other.object->outline)), one_unit));
}

}  // namespace

void settle_start_and_finish(RoleAssignment& assignment) {
    const std::vector<Item*> items = items_in(assignment);
    find_arrivals(items);
    Item* start = keep_one_start(items);
    if (start == nullptr) start = way_in(items);

    const auto is_sure = [](const Item* item) { return item->role == Role::goal && weight_of(*item) > Weight::hint; };
    const bool has_sure_finish = std::ranges::any_of(items, is_sure);
    for (Item* item : items) {
        if (item->role != Role::goal || is_sure(item)) continue;
        if (has_sure_finish || (start != nullptr && touch(*start, *item)) || says(item->traits(), "locked"))
            item->assign(Role::none, Rule::other_finish);
    }
    if (start == nullptr) return;
    start->is_start = true;
    if (start->role == Role::none) start->rule = Rule::way_in;
}

}  // namespace foothold::importing
