#include "platform/files.hpp"

#include <SDL_filesystem.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <random>
#include <stdexcept>
#include <string>
#include <system_error>

#include "platform/operating_system.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_file_bytes = std::uintmax_t{256} * 1024 * 1024;
constexpr int most_links_followed = 40;
constexpr std::string_view draft_prefix = ".foothold-";

[[noreturn]] void fail(const std::string& action, std::error_code why = {errno, std::generic_category()}) {
    throw FileError("cannot " + action + " this file: " + why.message());
}

void write_all(const OpenFile& stream, std::string_view bytes) {
    const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size();
    if (!written || std::fflush(stream.get()) != 0) fail("write");
}

/// Leaves nothing behind if it fails.
void create_file(const fs::path& file, std::string_view bytes) {
    OpenFile stream = open_file(file, "wbx");
    if (!stream) fail("write");
    try_lock(stream.get());
    try {
        write_all(stream, bytes);
        if (!flush_to_disk(stream.get())) fail("write");
    } catch (const FileError&) {
        stream.reset();
        std::error_code ignored;
        fs::remove(file, ignored);
        throw;
    }
}

fs::path link_target(fs::path file) {
    std::error_code error;
    for (int links = 0; links < most_links_followed && fs::is_symlink(file, error); ++links) {
        file = file.parent_path() / fs::read_symlink(file, error);
    }
    return file;
}

bool is_draft(const fs::path& file) {
    const std::u8string stem = file.stem().u8string();
    const std::string name(stem.begin(), stem.end());
    return file.extension() == ".tmp" && name.starts_with(draft_prefix) &&
           name.find_first_not_of("0123456789", draft_prefix.size()) == std::string::npos;
}

fs::path draft_beside(const fs::path& file) {
    return file.parent_path() / std::string(draft_prefix).append(std::to_string(std::random_device{}())).append(".tmp");
}

/// A rename would get round a file's being read-only, so that is tested by itself.
void check_replaceable(const fs::path& file, fs::file_status old) {
    if (fs::is_directory(old)) throw FileError("this is a folder, not a file");
    if (fs::is_regular_file(old) && !open_file(file, "r+b")) fail("write");
}

std::error_code replace_by_draft(const fs::path& target, std::string_view bytes, fs::file_status old) {
    const fs::path draft = draft_beside(target);
    create_file(draft, bytes);
    std::error_code ignored;
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    const std::error_code error = replace_file(draft, target);
    if (error) fs::remove(draft, ignored);
    return error;
}

/// Takes over a UTF-8 string that SDL allocated.
fs::path adopt(char* text) {
    if (text == nullptr) return {};
    const std::string_view view(text);
    fs::path path = std::u8string(view.begin(), view.end());
    SDL_free(text);
    return path;
}

/// SDL resolves symbolic links to the executable.
fs::path folder_of_executable() {
    const fs::path folder = adopt(SDL_GetBasePath());
    // For `\\server\share`, Wine 8 gives `UNC\server\share`.
    const std::u8string text = folder.u8string();
    return text.starts_with(u8"UNC\\") ? fs::path(u8"\\" + text.substr(3)) : folder;
}

fs::path find_game_files() {
    // The places are relative, so each tree can be moved.
    const fs::path executable_folder = folder_of_executable();
    std::error_code error;
    for (const char* const relative : {".", FOOTHOLD_INSTALLED_DATA, FOOTHOLD_CHECKOUT}) {
        fs::path candidate = real_path(executable_folder / relative);
        if (fs::exists(candidate / "assets" / "font.json", error)) return candidate;
    }
    throw std::runtime_error("cannot find the game's `assets` folder; it belongs beside the program, or in " +
                             real_path(executable_folder / FOOTHOLD_INSTALLED_DATA).string());
}

}  // namespace

std::string read_file(const fs::path& file) {
    std::error_code error;
    if (fs::is_directory(file, error)) throw FileError("this is a folder, not a file");
    const OpenFile stream = open_file(file, "rb");
    if (!stream) fail("read");

    // A pipe has no size, so the limit is also watched while reading.
    const std::uintmax_t size = fs::is_regular_file(file, error) ? fs::file_size(file, error) : 0;
    const auto check_size = [](std::uintmax_t bytes) {
        if (bytes > max_file_bytes) throw FileError("the file is larger than the limit of 256 MB");
    };
    if (error) fail("read", error);
    check_size(size);
    std::string bytes;
    bytes.reserve(size);
    std::array<char, 65536> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stream.get())) {
        check_size(bytes.size() + count);
        bytes.append(buffer.data(), count);
    }
    if (std::ferror(stream.get()) != 0) fail("read");
    return bytes;
}

bool file_exists(const fs::path& file) {
    std::error_code error;
    return fs::exists(file, error) && !fs::is_directory(file, error);
}

std::vector<fs::path> files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
        files.push_back(at->path());
    }
    return files;
}

fs::path real_path(const fs::path& file) { return canonical_path(link_target(file)).value_or(file); }

bool lies_in(const fs::path& file, const fs::path& folder) {
    return std::ranges::mismatch(folder, file).in1 == folder.end() ||
           (!folder.has_filename() && folder.has_relative_path() && lies_in(file, folder.parent_path()));
}

fs::path unused_name(const fs::path& start, const fs::path& ending) {
    fs::path file = fs::path(start) += ending;
    std::error_code error;
    for (int count = 2; fs::exists(fs::symlink_status(file, error)); ++count) {
        file = fs::path(start).concat("-" + std::to_string(count)) += ending;
    }
    return file;
}

void remove_abandoned_drafts(const fs::path& folder) {
    std::error_code error;
    for (const fs::path& file : files_in(folder)) {
        if (!is_draft(file) || !fs::is_regular_file(file, error)) continue;
        OpenFile stream = open_file(file, "rb");
        const bool abandoned = stream && try_lock(stream.get());
        stream.reset();
        if (abandoned) fs::remove(file, error);
    }
}

void write_file_atomically(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    check_replaceable(file, old);
    if (fs::is_other(old)) {
        // A pipe or a device, such as /dev/stdout, must be written to, not replaced.
        const OpenFile stream = open_file(file, "wb");
        if (!stream) fail("write");
        return write_all(stream, bytes);
    }

    const fs::path target = real_path(file);
    remove_abandoned_drafts(target.parent_path());
    error = replace_by_draft(target, bytes, old);
    // Between closing and renaming it, a draft looks abandoned to another program.
    if (error == std::errc::no_such_file_or_directory) error = replace_by_draft(target, bytes, old);
    if (error) fail("write", error);
}

void check_writable(const fs::path& file) {
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (!fs::status_known(old)) fail("write", error);
    check_replaceable(file, old);
    if (fs::is_other(old)) return;
    const fs::path target = real_path(file);
    if (!fs::is_directory(target.parent_path(), error))
        throw FileError("cannot write this file: its folder does not exist; make that first");
    const fs::path draft = draft_beside(target);
    create_file(draft, {});
    fs::remove(draft, error);
}

void write_new_file(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(file, error))) {
        throw FileError("this file exists already, and was left as it is; choose another name");
    }
    create_file(file, bytes);
}

const fs::path& game_files() {
    static const fs::path folder = find_game_files();
    return folder;
}
fs::path assets_folder() { return game_files() / "assets"; }
fs::path levels_folder() { return game_files() / "levels"; }
fs::path user_data_folder() { return adopt(SDL_GetPrefPath("", "foothold")); }
fs::path user_data_folder_of(const std::string& game) { return adopt(SDL_GetPrefPath("foothold-games", game.c_str())); }

}  // namespace foothold
