#include <random>

#include "formats/level_reader.hpp"
#include "formats/trace_line.hpp"
#include "fuzz/fuzzing.hpp"
#include "sim/simulation.hpp"

namespace foothold::fuzzing {
namespace {

constexpr Ticks ticks_played = 300;

/// Whatever the reader accepts, the simulation must be able to play without overflow.
void play(Level level, std::size_t seed) {
    Simulation simulation(std::move(level));
    std::minstd_rand random(static_cast<std::uint32_t>(seed));
    Keys keys{Key::right};
    for (Ticks tick = 0; tick < ticks_played && !simulation.state().finished; ++tick) {
        if (random() % 4 == 0) keys.set(all_keys.at(random() % all_keys.size()), random() % 2 == 0);
        const std::span<const Event> events = simulation.advance(keys);
        if (!events.empty()) trace_line(simulation.world(), simulation.state(), events);
    }
}

void read_and_play(const std::string& text) {
    Reporter reporter;
    std::optional<Level> level = read_level(text, reporter);
    check_diagnostics(reporter.diagnostics("level", text), level.has_value());
    if (level) play(std::move(*level), text.size());
}

}  // namespace
}  // namespace foothold::fuzzing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    foothold::fuzzing::read_and_play(foothold::fuzzing::text_of(data, size));
    return 0;
}
