#include "platform/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>

#include "platform/operating_system.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t max_file_bytes = std::uintmax_t{256} * 1024 * 1024;
constexpr int most_links_followed = 40;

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

void write_file_atomically(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    if (fs::is_directory(old)) throw FileError("this is a folder, not a file");
    if (fs::exists(old) && !fs::is_regular_file(old)) {
        // A pipe or a device, such as /dev/stdout, must be written to, not replaced.
        const OpenFile stream = open_file(file, "wb");
        if (!stream) fail("write");
        return write_all(stream, bytes);
    }
    if (fs::exists(old) && !open_file(file, "r+b")) fail("write");  // a rename would get round read-only

    const fs::path target = link_target(file);
    const fs::path draft = target.parent_path() / (".foothold-" + std::to_string(std::random_device{}()) + ".tmp");
    create_file(draft, bytes);
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    fs::rename(draft, target, error);
    if (error) {
        std::error_code ignored;
        fs::remove(draft, ignored);
        fail("write", error);
    }
}

void write_new_file(const fs::path& file, std::string_view bytes) {
    std::error_code error;
    if (fs::exists(fs::symlink_status(file, error))) {
        throw FileError("this file exists already, and was left as it is; choose another name");
    }
    create_file(file, bytes);
}

}  // namespace foothold
