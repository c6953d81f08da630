#include "game/play/route_guide.hpp"

#include "views/scene/painters.hpp"
#include "views/ui/overlays.hpp"

namespace foothold {

void RouteGuide::start(Mode mode, const std::shared_ptr<const World>& world, const State& from,
                       std::vector<std::size_t> dead_ends) {
    dismiss();
    mode_ = mode;
    world_ = world;
    from_ = from;
    search_.start(
        world, from,
        {.style = mode == Mode::route ? RouteStyle::forgiving : RouteStyle::any, .dead_ends = std::move(dead_ends)});
}

void RouteGuide::check(const std::shared_ptr<const World>& world, std::vector<std::size_t> dead_ends) {
    start(Mode::badge, world, initial_state(*world), std::move(dead_ends));
}

void RouteGuide::toggle(const std::shared_ptr<const World>& world, const State& from,
                        std::vector<std::size_t> dead_ends) {
    if (mode_ == Mode::route) return dismiss();
    if (from.player.alive() && !from.finished) start(Mode::route, world, from, std::move(dead_ends));
}

void RouteGuide::dismiss() {
    search_.cancel();
    mode_ = Mode::off;
    solution_.reset();
    ghost_.reset();
}

void RouteGuide::poll() {
    if (mode_ == Mode::off || solution_) return;
    solution_ = search_.take_result();
    if (solution_ && solution_->verdict == Verdict::solved && mode_ == Mode::route) {
        ghost_.emplace(world_, from_, solution_->keys, Colour::rgb(0xFFF2A0).faded(0.7));
    }
}

void RouteGuide::tick() {
    if (!ghost_) return;
    ghost_->tick();
    if (ghost_->done()) ghost_->restart();
}

void RouteGuide::draw_route(const Stage& stage, double blend) const {
    if (mode_ == Mode::route && solution_) draw_solution(stage, *solution_, world_->tuning().size());
    if (ghost_) ghost_->draw(stage, blend);
}

void RouteGuide::draw_badge(const Ui& ui) const {
    if (mode_ != Mode::off) draw_solver_badge(ui, solution_ ? &*solution_ : nullptr, {ui.width() - 4, 4});
}

}  // namespace foothold
