#include "studio/export/package.hpp"

#include "platform/files.hpp"
#include "studio/export/names.hpp"
#include "studio/version.hpp"
#include "text/characters.hpp"

namespace foothold {
namespace {

constexpr std::string_view package_folder = "foothold/";
constexpr const char* version_file = "version.txt";

bool game_needs(std::string_view name, bool with_lessons) {
    return (name.starts_with("assets/") && !name.starts_with("assets/starters/")) || name.starts_with("licences/") ||
           (with_lessons && name.starts_with("levels/lessons/"));
}

Package package_of(ZipContents files, bool with_lessons) {
    const std::string& stamp = files[version_file].bytes;
    const std::string version = stamp.substr(0, stamp.find_first_of("\r\n"));
    if (!version.starts_with("Foothold "))
        throw FileError("this is no portable package of Foothold; `scripts/package linux` or `windows` makes one");
    if (version != foothold_version) {
        throw FileError("this is a package of " + in_backticks(version) + ", which may play the game otherwise than " +
                        std::string(foothold_version) + " has checked it; export with the same version");
    }
    const bool is_for_windows = files.contains("foothold.exe");
    std::string program = std::move(files[is_for_windows ? "foothold.exe" : "foothold"].bytes);
    if (program.empty() || !files.contains("assets/font.json") ||
        (with_lessons && !files.contains("levels/lessons/pack.json")))
        throw FileError("this package is damaged: it lacks the program, the assets or the lessons");
    std::erase_if(files, [&](const auto& file) { return !game_needs(file.first, with_lessons); });
    return {{std::move(program), true}, is_for_windows, std::move(files)};
}

}  // namespace

Package package_in_zip(const std::filesystem::path& zip, bool with_lessons) {
    ZipContents files;
    for (auto& [name, file] : unzipped(read_file(zip))) {
        if (!name.starts_with(package_folder) || name.ends_with('/')) continue;
        // That rules out `..` and `\` too, by which a name could lead out of the game's folder.
        for (const std::filesystem::path& part : path_from_utf8(name)) {
            if (!windows_allows(to_utf8(part)) || name.find('\\') != std::string::npos)
                throw FileError("this package is damaged: it holds a file called " + in_backticks(name));
        }
        files[name.substr(package_folder.size())] = std::move(file);
    }
    return package_of(std::move(files), with_lessons);
}

bool runs_from_package() { return file_exists(game_files() / version_file); }

Package running_package(bool with_lessons) {
    ZipContents files;
    const auto take = [&](const std::filesystem::path& file) {
        if (file_exists(file)) files[to_generic_utf8(file.lexically_relative(game_files()))].bytes = read_file(file);
    };
    // The maker's own files may lie beside these.
    for (const char* const name : {version_file, "foothold", "foothold.exe"}) take(game_files() / name);
    for (const char* const folder : {"assets", "licences", "levels/lessons"}) {
        std::error_code missing;
        for (const auto& entry : std::filesystem::recursive_directory_iterator(game_files() / folder, missing))
            take(entry.path());
    }
    return package_of(std::move(files), with_lessons);
}

}  // namespace foothold
