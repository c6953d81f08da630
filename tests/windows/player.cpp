// For each line `LEVEL<tab>REPLAY` of its input, prints the trace and then the hashes of the level and the last state.
// It needs no library, so it is quick to build for another system.

#include <fmt/format.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include "../support/state_hash.hpp"
#include "formats/level_file.hpp"
#include "formats/replay_file.hpp"
#include "sim/simulation.hpp"

int main() try {
    using namespace foothold;
    for (std::string file, run; std::getline(std::cin, file, '\t') && std::getline(std::cin, run);) {
        std::ostringstream text;
        text << std::ifstream(file, std::ios::binary).rdbuf();
        Reporter reporter;
        const Level level = read_level(text.view(), reporter).value();
        Simulation simulation(level);
        const Replay replay = read_replay(run, reporter).value();
        simulation.state() = start_of(replay, simulation.world());
        KeyPlayback playback(replay.keys);
        for (auto held = playback.next(); held && !simulation.state().finished; held = playback.next()) {
            const std::span<const Event> events = simulation.advance(*held);
            std::cout << trace_line(simulation.world(), simulation.state(), events);
        }
        std::cout << fmt::format(R"({{"level": {}, "state": {}}})", fingerprint(level),
                                 testing_support::state_hash(simulation.state()))
                  << '\n';
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
