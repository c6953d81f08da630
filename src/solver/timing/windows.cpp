#include "solver/timing/windows.hpp"

namespace foothold::solver {
namespace {

/// Errors are tried this far apart, until one fails.
constexpr Ticks first_stride = 6;

/// Those that are quickest to try, and likeliest to be narrow, come first.
std::vector<Action> actions_in(const Problem& problem, const Trail& trail, Leg leg) {
    std::vector<Action> actions;
    // Where the level puts the player is not of their choosing.
    const auto is_chosen = [&](Ticks tick) { return trail.position(tick).x != problem.start.player.position.x; };
    const Trail::Moment& end = trail.at(leg.end);
    if (end.node.player.grounded && !trail.node(leg.end - 1).stands() && !end.node.finishes() && is_chosen(leg.end))
        actions.push_back({Action::Kind::landing, leg.end});

    bool is_trivial = true;
    bool has_traffic = false;
    for (Ticks tick = leg.begin; tick < leg.end; ++tick) {
        const Node& node = trail.node(tick + 1);
        if (trail.node(tick).stands() ? changes_course(trail, tick) : trail.changes_keys_at(tick))
            actions.push_back({Action::Kind::change, tick});
        is_trivial = is_trivial && node.stands() && !is_exposed(problem.world, node);
        has_traffic = has_traffic || std::ranges::any_of(node.near->moving, [&](const MovingPart& part) {
                          return crosses_the_way(problem.world, part.ref);
                      });
    }
    const bool waits = trail.node(leg.begin).player.grounded &&
                       (is_idle(trail.at(leg.begin).keys) || is_idle(trail.keys_from(leg.begin)));
    Ticks set_off = leg.begin;
    while (waits && set_off < leg.end && trail.keys_from(set_off) == Keys{}) ++set_off;
    Ticks stopped = leg.begin;
    while (stopped < set_off && trail.node(stopped).player.velocity.x != Speed{}) ++stopped;
    if (waits && is_chosen(leg.begin) && trail.node(stopped).player.grounded && (!is_trivial || !actions.empty()))
        actions.push_back({Action::Kind::stop, stopped});
    if (set_off < leg.end && has_traffic && !is_trivial) actions.push_back({Action::Kind::arrival, set_off});
    return actions;
}

/// Returns how early a change can be at all: a key cannot be let go of before it has been pressed.
Ticks earliest_error(const Trail& trail, Action action, Ticks most) {
    if (action.kind != Action::Kind::change || trail.at(action.tick + 1).pressed != Keys{}) return most;
    for (Ticks back = 0; back < most && action.tick - back > trail.first(); ++back) {
        const Keys pressed = trail.at(action.tick - back).pressed;
        const auto is_let_go = [&](Key key) { return pressed.has(key) && !trail.keys_from(action.tick).has(key); };
        if (std::ranges::any_of(all_keys, is_let_go)) return back;
    }
    return most;
}

/// Finds one edge of a window, by steps and then by bisection.
struct Edge {
    int direction;
    /// This is the least error that is known to fail.
    Ticks fails_at;
    Window::Side side{};
    bool has_failed = false;

    [[nodiscard]] bool is_found() const { return side.ticks + 1 == fails_at; }
    void narrow(Trial& trial, Action action, Ticks most) {
        const Ticks step = has_failed ? (fails_at - side.ticks) / 2 : std::min(first_stride, fails_at - 1 - side.ticks);
        const Ticks error = side.ticks + std::min(step, most);
        const Trial::Result result = trial.run(action, error * direction);
        if (result == Trial::Result::works) {
            side.ticks = error;
            return;
        }
        fails_at = error;
        has_failed = true;
        side.deadly = result == Trial::Result::kills;
    }
};

Window window_of(Trial& trial, Action action, WindowRange range) {
    Edge early{-1, earliest_error(trial.trail(), action, range.ample) + 1};
    Edge late{1, range.ample};
    for (;;) {
        const Window window{action, early.side, late.side};
        const Ticks widest = early.fails_at + late.fails_at - 1;
        if (window.ticks() >= range.ample || widest < range.least || (early.is_found() && late.is_found()))
            return window;
        // A trial that fails is dear, as it tries every adaptation. So an edge that has failed is left until last.
        const auto rank = [](const Edge& edge) {
            return std::tuple(edge.is_found(), edge.has_failed, edge.side.ticks - edge.fails_at);
        };
        (rank(early) < rank(late) ? early : late).narrow(trial, action, range.ample - window.ticks());
    }
}

}  // namespace

std::vector<Window> windows_of(Trial& trial, WindowRange range) {
    std::vector<Window> windows;
    for (const Action action : actions_in(trial.problem(), trial.trail(), trial.leg())) {
        const Window window = window_of(trial, action, range);
        if (window.ticks() < range.least) return {window};
        if (window.ticks() < range.ample) windows.push_back(window);
    }
    return windows;
}

}  // namespace foothold::solver
