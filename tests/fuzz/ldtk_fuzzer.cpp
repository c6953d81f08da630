#include "fuzz/import_fuzzing.hpp"
#include "import/load_level.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace foothold::fuzzing;
    const foothold::FileSource files = files_of(std::string(data, data + size));
    const std::vector<std::string> names = foothold::load_level({"map"}, files).level_names;
    import_and_play({"map"}, files);
    if (names.size() > 1) import_and_play({"map", names.back()}, files);
    if (size % 4 == 0) import_and_play({"map", "", {"1"}}, files);
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    return foothold::fuzzing::mutate_map(data, size, max_size, seed);
}
