#include <random>

#include "formats/level_file.hpp"
#include "formats/replay_file.hpp"
#include "fuzz/fuzzing.hpp"
#include "sim/simulation.hpp"
#include "text/json_leniency.hpp"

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

/// Changing bytes nearly always breaks the JSON. Changing one number keeps it sound, and so reaches the simulation.
std::string with_another_number(std::string text, std::minstd_rand& random) {
    constexpr auto numbers = name_list("0", "0.001", "0.01", "0.5", "1", "8", "10", "16", "32", "100", "3600", "1e6",
                                       "5e6", "1e7", "1e9", "-0.01", "-16", "-1e6", "-1e7");
    const std::size_t colon = text.find(": ", random() % (text.size() + 1));
    if (colon == std::string::npos) return text;
    const std::size_t begin = colon + 2;
    const std::size_t end = end_of_number(text, begin);
    return end == begin ? text : text.replace(begin, end - begin, numbers.at(random() % numbers.size()));
}

}  // namespace
}  // namespace foothold::fuzzing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    foothold::fuzzing::read_and_play(foothold::fuzzing::text_of(data, size));
    return 0;
}

// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    std::minstd_rand random(seed);
    const std::string before(data, data + size);
    const std::string after = random() % 3 == 0 ? before : foothold::fuzzing::with_another_number(before, random);
    if (after == before || after.size() > max_size) return LLVMFuzzerMutate(data, size, max_size);
    std::ranges::copy(after, data);
    return after.size();
}
// NOLINTEND(readability-identifier-naming)
