#include "editor/model/recovery.hpp"

#include <fmt/core.h>

#include "level/text.hpp"

namespace foothold::editor {
namespace {

constexpr std::string_view heading = "// Foothold recovery, format 1, based on ";
constexpr std::size_t checksum_digits = 16;
constexpr std::size_t longest_stem_bytes = 100;

}  // namespace

std::string recovery_name_start(const std::filesystem::path& level) {
    const std::string stem = to_utf8(level.stem());
    return fmt::format("{}-{}", stem.size() > longest_stem_bytes ? "level" : stem, checksum_of(to_utf8(level)));
}

std::string write_recovery(const Recovery& recovery, const std::filesystem::path& level) {
    return fmt::format("{}{} of {}\n{}", heading, recovery.based_on, printable(to_utf8(level)), recovery.text);
}

std::optional<Recovery> read_recovery(std::string_view bytes) {
    const std::size_t line_end = bytes.find('\n');
    if (!bytes.starts_with(heading) || line_end == std::string_view::npos) return std::nullopt;
    return Recovery{std::string(bytes.substr(line_end + 1)),
                    std::string(bytes.substr(heading.size(), checksum_digits))};
}

}  // namespace foothold::editor
