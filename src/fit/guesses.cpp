#include <fmt/format.h>

#include "fit/fitting.hpp"
#include "import/roles/role_list.hpp"
#include "text/wording.hpp"

namespace foothold::fit {
namespace {

constexpr std::size_t most_named = 4;

/// The layers on which something has this role by a guess.
std::vector<std::string> layers_guessed(const RoleList& list, std::string_view role) {
    std::vector<std::string> names;
    std::string layer;
    for (const RoleEntry& entry : list) {
        if (!entry.parent) layer = in_backticks(entry.name);
        if (entry.role == role && entry.basis == RoleBasis::guessed) names.push_back(layer);
    }
    return names;
}

std::vector<std::string> places_of_goals(const Level& level) {
    std::vector<std::string> places;
    for (const Trigger& trigger : level.triggers) {
        if (trigger.type == TriggerType::goal) places.push_back(place_of_goal(trigger.box));
    }
    return places;
}

}  // namespace

std::vector<std::string> guesses_in(const Version& fitted, const Version& first) {
    const RoleList list = list_roles(fitted.reading);
    std::vector<std::string> guesses;
    if (const std::vector<std::string> floors = layers_guessed(list, "solid"); !floors.empty())
        guesses.push_back("the floor, which is layer " + listed(floors, most_named));

    const bool moved_start = fitted.json.root().find("spawn") && !first.json.root().find("spawn");
    if (moved_start || !fitted.reading.starts_as_marked || !layers_guessed(list, "spawn").empty())
        guesses.push_back("the start, at " + place_of(fitted.level.spawn));

    const std::vector<std::string> goals = places_of_goals(fitted.level);
    if (!goals.empty() && (goals != places_of_goals(first.level) || !layers_guessed(list, "goal").empty()))
        guesses.push_back("the finish, at " + listed(goals, most_named));
    return guesses;
}

}  // namespace foothold::fit
