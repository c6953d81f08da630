#include "solver/state/trail.hpp"

namespace foothold::solver {

Trail::Trail(Graph& graph, const Node& from, const Moves& moves) : moments_{{from, from.keys}} {
    graph.restore(from);
    for (const KeyRun& move : moves) {
        for (Ticks tick = 0; tick < move.ticks && !graph.state().finished; ++tick) {
            graph.play(move.keys);
            Moment moment{graph.take(0), move.keys};
            for (const Key key : all_keys)
                moment.pressed.set(key, move.keys.has(key) && !moments_.back().node.keys.has(key));
            for (const Event& event : graph.events()) {
                if (is_launch(event.type) || event.type == EventType::wall_jump) moment.launch = event.type;
            }
            moments_.push_back(moment);
            const bool jumps = moment.launch && !is_bounce(*moment.launch);
            if (jumps && !moment.pressed.has(Key::jump)) move_buffered_press_to_end();
        }
    }
}

Moves Trail::moves_until(Ticks end) const {
    KeyScript played;
    for (Ticks tick = first() + 1; tick <= end; ++tick) played.append(node(tick).keys);
    return played.runs();
}

void Trail::move_buffered_press_to_end() {
    for (auto moment = moments_.rbegin() + 1; moment != moments_.rend(); ++moment) {
        const bool is_the_press = moment->pressed.has(Key::jump);
        moment->keys.set(Key::jump, false);
        moment->pressed.set(Key::jump, false);
        if (is_the_press) break;
    }
    moments_.back().keys.set(Key::jump, true);
    moments_.back().pressed.set(Key::jump, true);
}

}  // namespace foothold::solver
