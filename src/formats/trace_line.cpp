#include <fmt/format.h>

#include "formats/replay_file.hpp"
#include "text/json_document.hpp"

namespace foothold {
namespace {

std::string_view subject_id(const Level& level, Event event) {
    switch (subject_of(event.type)) {
        case Subject::player: break;
        case Subject::trigger: return level.triggers[event.index].link.id;
        case Subject::entity: return level.entities[event.index].link.id;
        case Subject::live_block: return level.live_blocks[event.index].link.id;
    }
    return {};
}

}  // namespace

std::string trace_line(const World& world, const State& state, std::span<const Event> events) {
    std::string list;
    for (const Event event : events) {
        list += fmt::format(R"({}{{"type": "{}")", list.empty() ? "" : ", ", name_of(event.type));
        const std::string_view id = subject_id(world.level(), event);
        const bool always_has_id = event.type == EventType::trigger_enter || event.type == EventType::trigger_exit;
        if (always_has_id || !id.empty()) list += R"(, "id": )" + json_string(id);
        list += '}';
    }
    const Player& player = state.player;
    return fmt::format(R"({{"tick": {}, "x": {}, "y": {}, "vx": {}, "vy": {}, "grounded": {}, "events": [{}]}})"
                       "\n",
                       state.tick, to_string(player.position.x), to_string(player.position.y),
                       to_string(player.velocity.x), to_string(player.velocity.y), player.grounded, list);
}

}  // namespace foothold
