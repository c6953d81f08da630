#include <benchmark/benchmark.h>

#include <any>

#include "bench/course.hpp"
#include "bench/peers.hpp"
#include "sim/simulation.hpp"

namespace foothold::bench {
namespace {

class FootholdGame {
public:
    explicit FootholdGame(const Level& level) : simulation_(level) {}
    void advance(Keys keys) { simulation_.advance(keys); }
    [[nodiscard]] Vector centre() const {
        const Point centre = simulation_.world().player_box(simulation_.state().player.position).centre();
        return {centre.x.to_double(), centre.y.to_double()};
    }

private:
    Simulation simulation_;
};

template <typename Game>
struct Play {
    explicit Play(std::int64_t block_count) : blocks(block_count), game(course(static_cast<int>(block_count))) {
        // The peers finish setting up in their first step.
        advance();
    }
    void advance() {
        game.advance(keys[next_key]);
        if (++next_key == keys.size()) next_key = 0;
    }

    std::int64_t blocks;
    Game game;
    std::vector<Keys> keys = lap();
    std::size_t next_key = 0;
};

/// The one play that is kept between the runs of a benchmark: a million blocks take the peers seconds to set up.
std::any kept_play;

template <typename Game>
Play<Game>& play_of(std::int64_t blocks) {
    using Kept = std::shared_ptr<Play<Game>>;
    if (const auto* kept = std::any_cast<Kept>(&kept_play); kept != nullptr && (*kept)->blocks == blocks) return **kept;
    kept_play.reset();
    return *kept_play.emplace<Kept>(std::make_shared<Play<Game>>(blocks));
}

/// A player who is stuck, or has fallen out of the room, would make for a cheap tick.
template <typename Game>
bool gets_about_the_room(Play<Game>& play) {
    double leftmost = room_size.width.to_double();
    double rightmost = 0;
    for (std::size_t tick = 0; tick < play.keys.size(); ++tick) {
        play.advance();
        const Vector centre = play.game.centre();
        if (centre.y < 0 || centre.y > room_size.height.to_double()) return false;
        leftmost = std::min(leftmost, centre.x);
        rightmost = std::max(rightmost, centre.x);
    }
    return rightmost - leftmost > room_size.width.to_double() / 3;
}

template <typename Game>
void tick(benchmark::State& timer) {
    Play<Game>& play = play_of<Game>(timer.range(0));
    for ([[maybe_unused]] const auto iteration : timer) play.advance();
    // Another lap of the linear scan would take seconds, and its cost does not depend on where the player is.
    const bool check = !std::is_same_v<Game, LinearScanGame> || timer.range(0) == blocks_per_room;
    if (check && !gets_about_the_room(play)) timer.SkipWithError("the player is stuck, or has left the room");
}

void at_three_sizes(benchmark::internal::Benchmark* benchmark) {
    benchmark->Arg(100)->Arg(10'000)->Arg(1'000'000)->MinTime(0.15)->Repetitions(7);
}

BENCHMARK(tick<FootholdGame>)->Name("tick/Foothold")->Apply(at_three_sizes);
BENCHMARK(tick<Box2dGame>)->Name("tick/Box2D")->Apply(at_three_sizes);
BENCHMARK(tick<ChipmunkGame>)->Name("tick/Chipmunk")->Apply(at_three_sizes);
BENCHMARK(tick<LinearScanGame>)->Name("tick/linear scan")->Apply(at_three_sizes);

}  // namespace
}  // namespace foothold::bench
