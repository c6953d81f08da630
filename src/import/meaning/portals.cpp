#include <map>

#include "import/meaning/evidence.hpp"
#include "text/wording.hpp"

namespace foothold::importing {
namespace {

constexpr auto exit_keys = name_list("exit", "to", "destination", "target");

bool is_door(const Object& object) {
    const Evidence evidence = evidence_of(object.traits);
    return evidence.role == Role::door || evidence.flag == WordFlag::doorway;
}

void make_exit(Object& exit, const Object& door) {
    if (is_door(exit) && !says(exit.traits, "to"))
        exit.traits.inherit({.properties = {{"exit", References{{door.reference}}}}});
    // A point called `exit` is where this door comes out, and no finish.
    const Role role = evidence_of(exit.traits).role;
    const bool is_exit_point = role == Role::goal && !is_door(exit) && exit.outline.points.size() == 1;
    if (role <= Role::scenery || is_exit_point) exit.traits.type = "zone";
}

}  // namespace

void join_portals(SourceMap& map) {
    std::map<std::string, Object*> objects;
    for (Layer& layer : map.layers) {
        for (Object& object : layer.objects) objects.emplace(object.reference, &object);
    }
    std::vector<std::pair<Object*, Object*>> journeys;
    for (const auto& [reference, door] : objects) {
        for (Property& property : door->traits.properties) {
            const auto* references = std::get_if<References>(&property.value);
            const auto other = references == nullptr || references->objects.empty()
                                   ? objects.end()
                                   : objects.find(references->objects.front());
            if (other == objects.end() || other->second == door || !is_door(*door)) continue;
            // A door may also refer to its key or its switch.
            if (!is_door(*other->second) && std::ranges::count(exit_keys, as_key(property.name)) == 0) continue;
            property.name = "exit";
            journeys.emplace_back(door, other->second);
            break;
        }
    }
    for (const auto& [door, other] : journeys) make_exit(*other, *door);
}

}  // namespace foothold::importing
