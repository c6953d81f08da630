#include "level/doors.hpp"

#include <map>

namespace foothold {

std::vector<std::size_t> dead_ends_of(const Level& level, const DoorWays& ways) {
    std::map<std::string_view, DoorWay> known_ways;
    std::vector<std::size_t> not_onward;
    std::vector<std::size_t> to_nowhere;
    bool has_way_onward = false;
    for (std::size_t at = 0; at < level.triggers.size(); ++at) {
        const Trigger& trigger = level.triggers[at];
        if (!trigger.ends_level()) continue;
        DoorWay way = DoorWay::onward;
        if (trigger.type == TriggerType::door && ways) {
            const auto [known, is_new] = known_ways.try_emplace(trigger.to);
            if (is_new) known->second = ways(trigger.to);
            way = known->second;
        }
        has_way_onward = has_way_onward || way == DoorWay::onward;
        if (way != DoorWay::onward) not_onward.push_back(at);
        if (way == DoorWay::nowhere) to_nowhere.push_back(at);
    }
    return has_way_onward ? not_onward : to_nowhere;
}

}  // namespace foothold
