#include "text/file_source.hpp"

#include <stdexcept>

#include "text/characters.hpp"

namespace foothold {

std::optional<std::string> read_text(const std::filesystem::path& file, const FileSource& files,
                                     Diagnostics& diagnostics) {
    try {
        return decode_text(files.read(file));
    } catch (const std::runtime_error& error) {
        diagnostics.push_back(file_diagnostic(Severity::error, to_utf8(file), error.what()));
        return std::nullopt;
    }
}

std::filesystem::path resolve_relative(const std::filesystem::path& naming_file, std::string_view written) {
    std::string portable(written);
    std::ranges::replace(portable, '\\', '/');
    return naming_file.parent_path() / path_from_utf8(portable);
}

}  // namespace foothold
