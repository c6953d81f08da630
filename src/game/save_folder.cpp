#include "game/save_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/save_files.hpp"
#include "platform/files.hpp"
#include "text/characters.hpp"

namespace foothold {

SaveFolder::SaveFolder(std::filesystem::path folder) : folder_(std::move(folder)) {
    remove_abandoned_drafts(folder_);
    for (const std::filesystem::path& inner : files_in(folder_)) remove_abandoned_drafts(inner);
}

bool SaveFolder::has(const std::string& name) const { return !folder_.empty() && file_exists(folder_ / name); }

std::optional<std::string> SaveFolder::usable_text(const std::string& name, int newest_format) {
    if (!has(name) || left_alone_.contains(name)) return std::nullopt;
    try {
        std::string text = decode_text(read_file(folder_ / name));
        if (!is_from_newer_version(text, newest_format)) return text;
        leave_alone(name, "it is from a newer version of Foothold");
    } catch (const FileError& error) {
        leave_alone(name, error.what());
    }
    return std::nullopt;
}

void SaveFolder::leave_alone(const std::string& name, const std::string& why) {
    left_alone_.insert(name);
    notices_.push_back(name + " is left as it is, and changes to it are not saved: " + why);
}

void SaveFolder::set_aside(const std::string& name, const Diagnostics& faults) {
    const auto fault = std::ranges::find(faults, Severity::error, &Diagnostic::severity);
    const std::string cause = fault == faults.end()
                                  ? ""
                                  : fmt::format(". Line {}, column {}: {}", fault->line, fault->column, fault->message);
    std::error_code error;
    const std::filesystem::path aside = unused_name(folder_ / (name + ".damaged"));
    std::filesystem::rename(folder_ / name, aside, error);
    if (error) return leave_alone(name, "it is damaged, and could not be set aside" + cause);
    notices_.push_back(name + " was damaged, and has been set aside as " + to_utf8(aside.lexically_relative(folder_)) +
                       cause);
}

bool SaveFolder::store(const std::string& name, std::string_view text) {
    if (left_alone_.contains(name)) return false;
    try {
        if (folder_.empty()) throw FileError("there is no folder for user data");
        std::error_code reported_by_the_write;
        std::filesystem::create_directories((folder_ / name).parent_path(), reported_by_the_write);
        write_file_atomically(folder_ / name, text);
        return true;
    } catch (const FileError& error) {
        notices_.push_back("Could not save " + name + " (" + error.what() + "). Any earlier save is kept.");
        return false;
    }
}

void SaveFolder::remove(const std::string& name) {
    std::error_code error;
    if (has(name) && !left_alone_.contains(name)) std::filesystem::remove(folder_ / name, error);
    if (error) notices_.push_back("Could not remove " + name + " (" + error.message() + ").");
}

void SaveFolder::rename(const std::string& name, const std::string& new_name) {
    std::error_code error;
    if (has(name) && !left_alone_.contains(name)) std::filesystem::rename(folder_ / name, folder_ / new_name, error);
    if (error) notices_.push_back("Could not rename " + name + " (" + error.message() + ").");
}

std::vector<std::string> SaveFolder::take_notices() { return std::exchange(notices_, {}); }

}  // namespace foothold
