#include "text/file_source.hpp"

#include <stdexcept>

#include "text/characters.hpp"
#include "text/paths.hpp"

namespace foothold {

FileSource FileSource::with(const std::filesystem::path& file, std::string bytes) const {
    FileSource changed = *this;
    const auto is_it = [name = normal_path(file)](const auto& path) { return normal_path(path) == name; };
    changed.read = [is_it, bytes = std::move(bytes), other = read](const std::filesystem::path& path) {
        return is_it(path) ? bytes : other(path);
    };
    changed.exists = [is_it, other = exists](const std::filesystem::path& path) { return is_it(path) || other(path); };
    return changed;
}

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
    const std::filesystem::path path = path_from_utf8(portable);
    // Windows sends the user's login to any server that is opened, so a downloaded level must not choose one.
    const std::filesystem::path server = network_share(path).parent_path();
    const bool is_foreign = !server.empty() && server.native() != network_share(naming_file).parent_path().native();
    return joined_path(naming_file.parent_path(), is_foreign ? path_from_utf8(portable.substr(1)) : path);
}

}  // namespace foothold
