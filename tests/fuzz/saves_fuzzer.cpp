#include "formats/level_file.hpp"
#include "formats/pack_file.hpp"
#include "formats/save_files.hpp"
#include "fuzz/fuzzing.hpp"

namespace foothold::fuzzing {
namespace {

template <typename Value>
std::optional<Value> read_checked(const std::string& text, std::optional<Value> (*read)(std::string_view, Reporter&)) {
    Reporter reporter;
    std::optional<Value> value = read(text, reporter);
    check_diagnostics(reporter.diagnostics("saved", text), value.has_value());
    return value;
}

void read_as_each_kind(const std::string& text) {
    if (const auto settings = read_checked(text, read_settings)) {
        require(read_checked(write_settings(*settings), read_settings) == settings, "settings read back as written");
    }
    if (const auto progress = read_checked(text, read_progress)) {
        require(read_checked(write_progress(*progress), read_progress) == progress, "progress reads back as written");
    }
    if (const auto pack = read_checked(text, read_pack)) require(!pack->levels.empty(), "a pack has a level");
}

}  // namespace
}  // namespace foothold::fuzzing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    foothold::fuzzing::read_as_each_kind(foothold::fuzzing::text_of(data, size));
    return 0;
}
