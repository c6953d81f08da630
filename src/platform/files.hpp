#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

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

/// Replaces a file all at once: after a failure or a crash it is either the old or the new, never a part.
/// A symbolic link is followed, and permissions are kept. Throws `FileError`.
void write_file_atomically(const std::filesystem::path& file, std::string_view bytes);

/// Throws `FileError` if anything of that name exists.
void write_new_file(const std::filesystem::path& file, std::string_view bytes);

}  // namespace foothold
