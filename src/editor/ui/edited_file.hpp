#pragma once

#include "editor/model/workbench.hpp"
#include "editor/ui/recoveries.hpp"
#include "game/named_paths.hpp"
#include "platform/file_watcher.hpp"
#include "platform/non_copyable.hpp"

namespace foothold::editor {

/// As the disk has it; a map's own file need not exist yet. Throws `std::runtime_error` if it cannot be shown.
Document open_document(const Subject& subject);

/// Ties a workbench to the disk: saves it, follows what others write, and keeps unsaved work in a recovery file.
class EditedFile : NonCopyable {
public:
    /// If the level cannot be read or shown, it starts from earlier unsaved work, or else throws
    /// `std::runtime_error`.
    EditedFile(const Subject& subject, const std::filesystem::path& data_folder);
    /// Work that was neither saved nor given up goes to the recovery file.
    ~EditedFile();

    [[nodiscard]] Workbench& bench() { return bench_; }
    [[nodiscard]] const Workbench& bench() const { return bench_; }

    /// A few times a second: reloads a changed file if nothing is unsaved, and updates the recovery file.
    void keep_up();
    /// Why the file on disk is not what is shown; usually empty.
    [[nodiscard]] const std::string& disk_problem() const { return disk_problem_; }

    /// Whether saving would overwrite what someone else wrote. It reads the file afresh.
    [[nodiscard]] bool changed_on_disk() const;
    /// Returns whether it worked; the bench's notice says so too.
    bool save(const NamedPaths& named);
    void take_disk_version();
    void give_up_work();

    /// Unsaved work from an earlier run. It stays on disk until it is restored or given up.
    [[nodiscard]] const Recovery* earlier_work() const { return recoveries_.offer(); }
    void restore_earlier_work();
    void give_up_earlier_work() { recoveries_.throw_offer_away(); }
    /// Whether there is nothing to edit but the earlier work.
    [[nodiscard]] bool has_only_earlier_work() const { return bench_.document().saved_bytes().empty(); }
    /// Whether earlier work was restored and then undone, so that only its recovery file holds it.
    [[nodiscard]] bool has_undone_restored_work() const {
        return recoveries_.has_accepted() && !includes_restored_work();
    }
    void give_up_restored_work() { recoveries_.forget(true); }

private:
    /// Nothing if the file is gone or unreadable.
    [[nodiscard]] std::optional<std::string> read_disk() const;
    [[nodiscard]] bool includes_restored_work() const;
    void follow_other_files();
    void update_recovery();

    FileWatcher watcher_;
    Recoveries recoveries_;
    Workbench bench_;
    FileWatcher others_watcher_;
    std::string disk_problem_;
    /// Restoring changed nothing, so there is no step that could be undone.
    bool started_from_restored_ = false;
    std::optional<std::uint64_t> given_up_revision_;
    bool warned_of_recovery_ = false;
    /// What the recovery files were last made to fit.
    std::optional<std::uint64_t> recovered_revision_;
};

}  // namespace foothold::editor
