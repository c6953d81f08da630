#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <system_error>
#include <vector>

// All that differs between Linux, macOS and Windows and that neither SDL nor the standard library covers.

namespace foothold {

struct CloseFile {
    void operator()(std::FILE* stream) const;
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

/// `fopen` for any path. Empty on failure, with `errno` set.
OpenFile open_file(const std::filesystem::path& file, const char* mode);

/// In full and without `.` or `..`; except on Windows, also with the links on its way followed. It need not exist.
std::optional<std::filesystem::path> canonical_path(const std::filesystem::path& file);

bool flush_to_disk(std::FILE* stream);

/// Marks a file as in use until it is closed or the program ends, however that happens. False if it is in use already.
bool try_lock(std::FILE* stream);

/// Renames `from` over `to`, all at once.
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// When it was last written, as exactly as the system knows. A fixed value for a missing file.
std::filesystem::file_time_type write_time(const std::filesystem::path& file);

/// Makes standard output and error carry bytes unchanged to wherever the program was started from. On Windows it has
/// no console of its own, so that a double click opens none.
void connect_output();
/// Shows a message in a box if standard error leads nowhere, as after a double click on Windows.
void alert_if_unheard(const char* message);
bool is_terminal(std::FILE* stream);

/// Where the user keeps documents; the home folder if there is no such place.
std::filesystem::path documents_folder();
/// The user's own folder, which holds their Downloads.
std::filesystem::path home_folder();

/// Shows a folder, given in full, in the system's file manager. Returns whether that could be started.
bool show_folder(const std::filesystem::path& folder);

/// Where fonts are installed, for everyone and for this user. Some may not exist.
std::vector<std::filesystem::path> font_folders();

/// False only where it is certain that there is none.
bool may_have_graphics_card();

/// Makes a write past a size limit fail, instead of ending the program.
void survive_failed_writes();

/// From now on, Ctrl+C, SIGTERM and a closed terminal only set the flag that `stop_requested` reads.
void catch_stop_signals();
/// So does a write to a pipe that is no longer read.
void catch_broken_pipe();
bool stop_requested();

}  // namespace foothold
