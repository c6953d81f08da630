// The collision library, through its public headers.

#include <benchmark/benchmark.h>

#include <foothold/space.hpp>

#include "bench/course.hpp"

namespace foothold::bench {
namespace {

const Space& space_of_a_million_blocks() {
    static const Space space = [] {
        Space filled;
        for (const Block& block : course(1'000'000).blocks) filled.add_block({block.box});
        // The first search sorts the blocks.
        benchmark::DoNotOptimize(filled.has_block_in({}));
        return filled;
    }();
    return space;
}

/// Solid bodies that each run the lap, out of step with one another.
class Crowd {
public:
    Crowd(int bodies, int to_a_room) : space_(space_of_a_million_blocks()) {
        for (int at = 0; at < bodies; ++at) {
            const int number = at / to_a_room;
            const Point place{room_size.width * (number % 32) + 40_px + 40_px * (at % to_a_room),
                              room_size.height * (number / 32) + 40_px};
            bodies_.push_back(&space_.body(space_.add_body({.box = rect_at(place, {12_px, 14_px}), .pushable = true})));
        }
    }

    void step() {
        std::size_t at = next_key_;
        for (Body* body : bodies_) {
            const Keys keys = keys_[at];
            body->velocity.x = Speed::whole(180) * keys.horizontal();
            if (keys.has(Key::jump) && body->grounded) body->velocity.y = Speed::whole(-460);
            body->velocity.y = std::min(body->velocity.y + Speed::whole(30), Speed::whole(320));
            at = at + 37 < keys_.size() ? at + 37 : at + 37 - keys_.size();
        }
        space_.step();
        if (++next_key_ == keys_.size()) next_key_ = 0;
    }

    /// Bodies that are stuck, or have fallen out of their rooms, would make for a cheap step.
    bool gets_about() {
        Rect way = bodies_.front()->box;
        for (std::size_t tick = 0; tick < keys_.size(); ++tick) {
            step();
            way = hull(way, bodies_.front()->box);
        }
        return way.width > room_size.width / 4 && way.bottom() < room_size.height;
    }

private:
    Space space_;
    std::vector<Body*> bodies_;
    std::vector<Keys> keys_ = lap();
    std::size_t next_key_ = 0;
};

void step_bodies(benchmark::State& timer) {
    Crowd crowd(static_cast<int>(timer.range(0)), static_cast<int>(timer.range(1)));
    for (int tick = 0; tick < 60; ++tick) crowd.step();
    for ([[maybe_unused]] const auto iteration : timer) crowd.step();
    if (!crowd.gets_about()) timer.SkipWithError("the first body is stuck, or has left its room");
}

BENCHMARK(step_bodies)->Name("library")->Args({1, 1})->Iterations(500'000)->Repetitions(7);
BENCHMARK(step_bodies)->Name("library")->Args({1000, 1})->Args({1000, 10})->Iterations(400)->Repetitions(7);

}  // namespace
}  // namespace foothold::bench
