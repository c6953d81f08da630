#include "formats/replay_file.hpp"
#include "fuzz/fuzzing.hpp"

namespace foothold::fuzzing {
namespace {

void read_as_replay(const std::string& text) {
    Reporter reporter;
    const std::optional<Replay> replay = read_replay(text, reporter);
    check_diagnostics(reporter.diagnostics("replay", text), replay.has_value());
    if (!replay) return;

    const std::string written = write_replay(*replay);
    const std::optional<Replay> again = read_replay(written, reporter);
    require(again && again->keys == replay->keys && again->assists == replay->assists &&
                again->outcome == replay->outcome && again->level_fingerprint == replay->level_fingerprint,
            "a replay reads back as it was written");
}

void read_as_key_script(const std::string& text) {
    const auto parsed = parse_key_script(text);
    if (const auto* script = std::get_if<KeyScript>(&parsed)) {
        require(std::get<KeyScript>(parse_key_script(to_string(*script))) == *script,
                "a key script reads back as it was written");
    }
}

}  // namespace
}  // namespace foothold::fuzzing

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = foothold::fuzzing::text_of(data, size);
    foothold::fuzzing::read_as_replay(text);
    foothold::fuzzing::read_as_key_script(text);
    return 0;
}
