#include "game/outputs.hpp"

#include <algorithm>

#include "game/disk.hpp"
#include "game/editions.hpp"
#include "game/standalone.hpp"
#include "game/used_files.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

namespace fs = std::filesystem;

/// Documents and drawings are often zips inside, under another ending.
bool is_plain_zip(const fs::path& file, std::string_view bytes) {
    return lower_case(to_utf8(file.extension())) == ".zip" || is_exported_game(bytes);
}

/// A record is written again to mend it, so any text in its place is a damaged record.
bool is_damaged_record(const fs::path& real_file, std::string_view bytes, const LevelRequest& level) {
    const fs::path record = record_file_of({real_path(level.file), level.level});
    return !level.file.empty() && real_file == record && bytes.find('\0') == std::string_view::npos;
}

FileKind kind_to_replace(const fs::path& file, FileKind written, const LevelRequest& level) {
    const fs::path real = real_path(file);
    const std::string bytes = read_file(file);
    const FileKind kind = kind_of_file(real, bytes);
    if (kind == FileKind::zip && !is_plain_zip(real, bytes)) return FileKind::other;
    if (kind == FileKind::other && written == FileKind::replay && is_damaged_record(real, bytes, level))
        return FileKind::replay;
    return kind;
}

/// Empty if the file is none of the level's or its pack's art.
fs::path user_of_art(const fs::path& file, const LevelRequest& level) {
    if (level.file.empty()) return {};
    for (const auto& [used, use] : files_used_around(level).files) {
        std::error_code missing;
        if (use.role != UsedFile::Role::document && fs::equivalent(file, used, missing)) return use.named_by;
    }
    return {};
}

}  // namespace

bool is_or_lies_in(const fs::path& file, const fs::path& other) {
    std::error_code error;
    return fs::equivalent(file, other, error) || real_path(file) == real_path(other) ||
           (fs::exists(file, error) && lies_in(real_path(file), real_path(other)));
}

std::string what_output_destroys(FileKind kind, const fs::path& file, const OutputSources& sources) {
    std::error_code error;
    // A pipe or a device is written to, not replaced.
    if (fs::is_other(file, error) || fs::is_directory(file, error)) return {};
    if (std::ranges::any_of(sources.files, [&](const fs::path& source) { return is_or_lies_in(file, source); }))
        return "this is a file that this command reads";
    if (!file_exists(file)) return {};

    FileKind found = FileKind::other;
    try {
        found = kind_to_replace(file, kind, sources.level);
    } catch (const FileError& why) {
        return std::string("it is not known what this is (") + why.what() + ")";
    }
    if (found != kind && found != FileKind::empty)
        return "this is " + std::string(name_of(found)) + ", not " + std::string(name_of(kind));
    const bool may_be_art = found == FileKind::picture || found == FileKind::empty;
    const fs::path user = may_be_art ? user_of_art(file, sources.level) : fs::path();
    return user.empty() ? "" : "this is used by `" + to_utf8(user) + "`";
}

}  // namespace foothold
