#include "editor/ui/edited_file.hpp"

#include <cstdio>
#include <utility>

#include "formats/map_file.hpp"
#include "game/disk.hpp"

namespace foothold::editor {
namespace {

constexpr const char* restoring = "recovery";

/// Watching starts before reading, so that a save in between is not missed.
FileWatcher watcher_of(const std::filesystem::path& file) {
    FileWatcher watcher;
    watcher.watch({file});
    return watcher;
}

Document document_or_earlier_work(const Subject& subject, const Recovery* earlier_work) {
    try {
        return open_document(subject);
    } catch (const std::runtime_error&) {
        if (earlier_work == nullptr) throw;
    }
    Document document(subject, earlier_work->text, disk());
    document.mark_never_saved();
    return document;
}

}  // namespace

Document open_document(const Subject& subject) {
    const std::filesystem::path& file = subject.request.file;
    const bool is_new = map_of(file) != file && !file_exists(file);
    return {subject, is_new ? std::string(blank_map_file) : read_file(file), disk()};
}

EditedFile::EditedFile(const Subject& subject, const std::filesystem::path& data_folder)
    : watcher_(watcher_of(subject.request.file)),
      recoveries_(subject.request.file, data_folder),
      bench_(document_or_earlier_work(subject, earlier_work())) {
    others_watcher_.watch(bench_.document().other_files());
    remove_abandoned_drafts(real_path(subject.request.file).parent_path());
    if (has_only_earlier_work()) {
        disk_problem_ = "The file on disk is gone or does not load. Save to write this in its place.";
    } else if (earlier_work() != nullptr && earlier_work()->text == bench_.document().json().text()) {
        give_up_earlier_work();
    }
}

EditedFile::~EditedFile() {
    try {
        update_recovery();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "foothold: error: cannot keep the unsaved work: %s\n", printable(error.what()).c_str());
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
    if (std::string problem = recoveries_.take_problem(); !problem.empty()) bench_.tell(std::move(problem), true);
    follow_other_files();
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

void EditedFile::follow_other_files() {
    if (others_watcher_.poll()) bench_.refresh();
    others_watcher_.watch(bench_.document().other_files());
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

bool EditedFile::save(const NamedPaths& named) {
    const Document& document = bench_.document();
    const std::optional<std::string> on_disk = read_disk();
    try {
        if (on_disk != document.bytes()) {
            named.check_write(document.file());
            write_file_atomically(document.file(), document.bytes());
        }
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
    give_up_work();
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
    recoveries_.forget(includes_restored_work());
    given_up_revision_ = bench_.document().revision();
    recovered_revision_.reset();
}

void EditedFile::restore_earlier_work() {
    if (!bench_.replace_text(restoring, earlier_work()->text)) return recoveries_.set_offer_aside();
    recoveries_.accept_offer();
    recovered_revision_.reset();
    started_from_restored_ = !bench_.document().includes_step(restoring);
    bench_.tell(has_only_earlier_work() ? "Restored. Save to keep it."
                                        : "Restored. Save to keep it, or undo to see the file as it is.");
}

bool EditedFile::includes_restored_work() const {
    return bench_.document().includes_step(restoring) || started_from_restored_;
}

void EditedFile::update_recovery() {
    const Document& document = bench_.document();
    if (earlier_work() != nullptr || (recovered_revision_ == document.revision() && !recoveries_.is_lost())) return;
    std::optional<Recovery> work;
    if (document.has_unsaved_work() && given_up_revision_ != document.revision()) {
        work = Recovery{document.json().text(), checksum_of(document.saved_bytes())};
    }
    recoveries_.keep(work, includes_restored_work());
    recovered_revision_ = document.revision();
}

}  // namespace foothold::editor
