// Writes every third frame of a level's record as a PNG: film LEVEL FIRST_TICK FRAMES FOLDER

#include <fmt/format.h>

#include "driver/game_driver.hpp"
#include "game/editions.hpp"
#include "game/screens/navigation.hpp"
#include "platform/files.hpp"

namespace foothold::testing_support {
namespace {

constexpr int ticks_per_picture = 3;

void film(const std::filesystem::path& level, int first_tick, int pictures, const std::filesystem::path& folder) {
    const ScratchFolder data;
    GameDriver driver(shipped_pack("campaign"), data.path());
    open_level(driver.game(), {level});
    driver.game().frame(Duration::zero());
    const Replay record = solvers_record({level}).value();
    KeyPlayback keys(record.keys);

    std::filesystem::create_directories(folder);
    for (int tick = 0; tick < first_tick + pictures * ticks_per_picture; ++tick) {
        driver.hold(keys.next().value_or(Keys{}));
        driver.run_frames(1);
        if (tick < first_tick || tick % ticks_per_picture != 0) continue;
        write_new_file(folder / fmt::format("{:05}.png", tick), driver.game().window().canvas().read_back().to_png());
    }
}

}  // namespace
}  // namespace foothold::testing_support

int main(int argc, char* argv[]) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    foothold::testing_support::film(words.at(0), std::stoi(words.at(1)), std::stoi(words.at(2)), words.at(3));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "film LEVEL FIRST_TICK FRAMES FOLDER: %s\n", error.what());
    return 1;
}
