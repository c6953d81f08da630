#pragma once

#include "editor/model/recovery.hpp"
#include "editor/model/workbench.hpp"
#include "platform/file_watcher.hpp"

namespace foothold::editor {

/// Ties a workbench to the disk: saves it, follows what others write, and keeps unsaved work in a recovery file.
class EditedFile {
public:
    /// Throws `std::runtime_error` if the level cannot be read or does not load.
    EditedFile(const std::filesystem::path& file, const std::filesystem::path& data_folder);
    /// Work that was neither saved nor given up goes to the recovery file.
    ~EditedFile();
    EditedFile(const EditedFile&) = delete;
    EditedFile& operator=(const EditedFile&) = delete;
    EditedFile(EditedFile&&) = delete;
    EditedFile& operator=(EditedFile&&) = delete;

    [[nodiscard]] Workbench& bench() { return bench_; }
    [[nodiscard]] const Workbench& bench() const { return bench_; }

    /// A few times a second: reloads a changed file if nothing is unsaved, and updates the recovery file.
    void keep_up();
    /// Why the file on disk is not what is shown; usually empty.
    [[nodiscard]] const std::string& disk_problem() const { return disk_problem_; }

    /// Whether saving would overwrite what someone else wrote. It reads the file afresh.
    [[nodiscard]] bool changed_on_disk() const;
    /// Returns whether it worked; the bench's notice says so too.
    bool save();
    void take_disk_version();
    void give_up_work();

    /// Unsaved work from an earlier run. It stays on disk until it is restored or given up.
    [[nodiscard]] const std::optional<Recovery>& earlier_work() const { return earlier_work_; }
    void restore_earlier_work();
    void give_up_earlier_work();

private:
    /// Nothing if the file is gone or unreadable.
    [[nodiscard]] std::optional<std::string> read_disk() const;
    void find_earlier_work();
    void set_recovery_aside();
    void update_recovery();
    void remove_recovery();

    FileWatcher watcher_;
    Workbench bench_;
    std::string disk_problem_;

    /// Empty if there is nowhere to keep one.
    std::filesystem::path recovery_file_;
    std::optional<Recovery> earlier_work_;
    /// A recovery file that this did not write may be another editor's.
    bool owns_recovery_ = false;
    bool warned_of_recovery_ = false;
    std::uint64_t recovered_revision_ = 0;
};

}  // namespace foothold::editor
