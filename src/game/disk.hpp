#pragma once

#include "platform/files.hpp"
#include "platform/image.hpp"
#include "text/file_source.hpp"
#include "views/theme/library.hpp"

namespace foothold {

/// The real files, for the readers in `formats`.
inline FileSource disk() { return {read_file, file_exists, size_of_picture, files_in, shipped_themes}; }

/// The same, for a job that reads many levels, and during which no file is saved.
inline FileSource disk_for_one_job() {
    FileSource files = disk();
    files.tiled_projects = std::make_shared<decltype(files.tiled_projects)::element_type>();
    return files;
}

/// To standard error, in colour on a terminal.
void print_diagnostics(const Diagnostics& diagnostics);

/// The same, about a file as a whole.
void report(Severity severity, const std::filesystem::path& file, std::string_view message);

/// Prints the diagnostics, and passes the value on.
template <typename Value>
std::optional<Value> reported(Loaded<Value> loaded) {
    print_diagnostics(loaded.diagnostics);
    return std::move(loaded.value);
}

/// Writes a file atomically. On failure it prints why, and returns false.
bool write_or_report(const std::filesystem::path& file, std::string_view bytes);

}  // namespace foothold
