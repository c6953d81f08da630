#include "editor/ui/edited_file.hpp"

#include <cstdio>
#include <utility>

#include "game/disk.hpp"

namespace foothold::editor {
namespace {

/// Watching starts before reading, so that a save in between is not missed.
FileWatcher watcher_of(const std::filesystem::path& file) {
    FileWatcher watcher;
    watcher.watch({file});
    return watcher;
}

std::filesystem::path full_path(const std::filesystem::path& file) {
    std::error_code error;
    const std::filesystem::path full = std::filesystem::canonical(file, error);
    return error ? file : full;
}

}  // namespace

EditedFile::EditedFile(const std::filesystem::path& file, const std::filesystem::path& data_folder)
    : watcher_(watcher_of(file)), bench_(Document(file, read_file(file), disk())) {
    if (data_folder.empty()) return;
    recovery_file_ = data_folder / "recovery" / recovery_file_name(full_path(file));
    find_earlier_work();
}

EditedFile::~EditedFile() {
    try {
        update_recovery();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "foothold: error: cannot keep the unsaved work: %s\n", error.what());
    }
}

void EditedFile::keep_up() {
    try {
        update_recovery();
    } catch (const std::runtime_error& error) {
        if (!std::exchange(warned_of_recovery_, true)) {
            bench_.tell(std::string("Cannot keep a recovery file, so save often: ") + error.what(), true);
        }
    }
    if (!watcher_.poll()) return;
    disk_problem_.clear();
    if (!file_exists(bench_.document().file())) {
        disk_problem_ = "The file is gone from the disk. Saving writes it again.";
    } else if (changed_on_disk() && bench_.document().has_unsaved_work()) {
        disk_problem_ = "The file has changed on disk. Saving will ask which version to keep.";
    } else if (changed_on_disk()) {
        take_disk_version();
    }
}

std::optional<std::string> EditedFile::read_disk() const {
    try {
        return read_file(bench_.document().file());
    } catch (const FileError&) {
        return std::nullopt;
    }
}

bool EditedFile::changed_on_disk() const {
    return file_exists(bench_.document().file()) && read_disk() != bench_.document().saved_bytes();
}

bool EditedFile::save() {
    const Document& document = bench_.document();
    const std::optional<std::string> on_disk = read_disk();
    try {
        if (on_disk != document.bytes()) write_file_atomically(document.file(), document.bytes());
    } catch (const FileError& error) {
        bench_.tell(std::string("Not saved: ") + error.what(), true);
        return false;
    }
    if (on_disk && on_disk != document.saved_bytes()) {
        // What was overwritten becomes the step before this one, where undoing finds it.
        const std::string own_bytes = document.bytes();
        if (bench_.reload(*on_disk)) bench_.reload(own_bytes);
    }
    bench_.mark_saved();
    bench_.tell("Saved");
    disk_problem_.clear();
    remove_recovery();
    return true;
}

void EditedFile::take_disk_version() {
    std::optional<std::string> bytes = read_disk();
    if (!bytes) {
        disk_problem_ = "The file on disk cannot be read.";
    } else if (bench_.reload(std::move(*bytes))) {
        disk_problem_.clear();
        bench_.tell("Reloaded from the disk");
    } else {
        disk_problem_ = bench_.notice().text;
        bench_.tell("");
    }
}

void EditedFile::give_up_work() {
    remove_recovery();
    recovered_revision_ = bench_.document().revision();
}

void EditedFile::find_earlier_work() {
    if (!file_exists(recovery_file_)) return;
    try {
        earlier_work_ = read_recovery(read_file(recovery_file_));
    } catch (const FileError&) {
        earlier_work_.reset();
    }
    if (!earlier_work_) return set_recovery_aside();
    if (earlier_work_->text == bench_.document().json().text()) give_up_earlier_work();
}

void EditedFile::restore_earlier_work() {
    owns_recovery_ = bench_.replace_text("recovery", earlier_work_->text);
    earlier_work_.reset();
    owns_recovery_ ? bench_.tell("Restored. Save to keep it, or undo to see the file as it is.") : set_recovery_aside();
}

void EditedFile::give_up_earlier_work() {
    earlier_work_.reset();
    owns_recovery_ = true;
    remove_recovery();
}

void EditedFile::set_recovery_aside() {
    const std::filesystem::path aside = std::filesystem::path(recovery_file_).replace_extension(".unread.json");
    std::error_code error;
    std::filesystem::rename(recovery_file_, aside, error);
    bench_.tell("Earlier unsaved work cannot be read. It is in " + to_utf8(error ? recovery_file_ : aside), true);
}

void EditedFile::update_recovery() {
    const Document& document = bench_.document();
    if (earlier_work_ || recovered_revision_ == document.revision()) return;
    if (document.has_unsaved_work()) {
        if (recovery_file_.empty()) throw FileError("this system has no folder for the user's data");
        std::filesystem::create_directories(recovery_file_.parent_path());
        write_file_atomically(
            recovery_file_,
            write_recovery({document.json().text(), checksum_of(document.saved_bytes())}, full_path(document.file())));
        owns_recovery_ = true;
    } else {
        remove_recovery();
    }
    recovered_revision_ = document.revision();
}

void EditedFile::remove_recovery() {
    std::error_code ignored;
    if (owns_recovery_) std::filesystem::remove(recovery_file_, ignored);
    owns_recovery_ = false;
}

}  // namespace foothold::editor
