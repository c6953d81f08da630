#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace foothold {

/// Says what went wrong with a file; the caller knows which.
class FileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Throws `FileError`, also for a folder or a file over 256 MB.
std::string read_file(const std::filesystem::path& file);

/// True for anything but a folder.
bool file_exists(const std::filesystem::path& file);

/// What is in a folder; nothing if it cannot be read.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

/// In full, with every link followed. The file need not exist.
std::filesystem::path real_path(const std::filesystem::path& file);

/// Whether `file` is `folder` itself, or is anywhere below it. It compares only the names, so both must be real paths.
bool lies_in(const std::filesystem::path& file, const std::filesystem::path& folder);

/// `start` with `ending` added; or, if that is taken, with `-2`, `-3` and so on between them.
std::filesystem::path unused_name(const std::filesystem::path& start, const std::filesystem::path& ending = {});

/// Removes the temporary files of writes that were killed halfway. Each write does so in its own folder.
void remove_abandoned_drafts(const std::filesystem::path& folder);

/// Replaces a file all at once: after a failure or a crash it is either the old or the new, never a part.
/// A symbolic link is followed, and permissions are kept. Throws `FileError`.
void write_file_atomically(const std::filesystem::path& file, std::string_view bytes);

/// Throws the `FileError` that such a write would meet for a missing folder or a lack of permission.
void check_writable(const std::filesystem::path& file);

/// Throws `FileError` if anything of that name exists.
void write_new_file(const std::filesystem::path& file, std::string_view bytes);

// The game's own files, found from the executable: beside it, installed, or in the checkout that it was built from.
// Each throws `std::runtime_error` if they are nowhere.
const std::filesystem::path& game_files();
std::filesystem::path assets_folder();
std::filesystem::path levels_folder();

/// Where progress and settings go. Empty if the system offers no such place.
std::filesystem::path user_data_folder();
/// The same for an exported game. `game` must be fit for a folder's name.
std::filesystem::path user_data_folder_of(const std::string& game);

}  // namespace foothold
