#pragma once

#include <optional>
#include <set>
#include <utility>

#include "formats/save_files.hpp"
#include "platform/operating_system.hpp"

namespace foothold::editor {

/// Unsaved work, kept in the user's data folder in case the editor does not end well.
struct Recovery {
    /// The level's text with the work in it.
    std::string text;
    /// `checksum_of` the file that the work started from, to tell whether that has changed since.
    std::string based_on;

    bool operator==(const Recovery&) const = default;
};

/// How the names of a level's recovery files start: the same for the same absolute path, and still telling the level.
std::string recovery_name_start(const std::filesystem::path& level);

/// A comment line with the format's version, and then the level's text as it is. So the file is itself a level.
std::string write_recovery(const Recovery& recovery, const std::filesystem::path& level);

/// Nothing if it is no recovery file, or one of a newer format.
std::optional<Recovery> read_recovery(std::string_view bytes);

/// Returns those of `levels` for which an editor that has ended left work that their files lack.
std::set<std::filesystem::path> with_unsaved_work(const std::set<std::filesystem::path>& levels,
                                                  const std::filesystem::path& data_folder);

/// One level's recovery files. Each editor has its own and keeps it locked, so an unlocked one is from an editor that
/// has ended, and is offered.
class Recoveries {
public:
    /// With an empty `data_folder` nothing is offered, and `keep` fails.
    Recoveries(const std::filesystem::path& level, const std::filesystem::path& data_folder);

    /// The newest work that an earlier editor left, or null. It stays on disk until one of the next three is called.
    [[nodiscard]] const Recovery* offer() const { return offered_ ? &offered_->work : nullptr; }
    /// From now on `keep` looks after it. Any others wait for the next editor.
    void accept_offer() { accepted_ = std::exchange(offered_, std::nullopt); }
    void throw_offer_away();
    void set_offer_aside();
    [[nodiscard]] bool has_accepted() const { return accepted_.has_value(); }

    /// Makes the disk hold just `unsaved`, and the accepted work if the edited text does not include it.
    /// Throws `std::runtime_error`.
    void keep(const std::optional<Recovery>& unsaved, bool includes_accepted);
    /// Whether someone has deleted what `keep` wrote.
    [[nodiscard]] bool is_lost() const;
    /// The work is saved or given up.
    void forget(bool accepted_too);

    /// What the author should be told since the last call; usually empty.
    std::string take_problem() { return std::exchange(problem_, {}); }

private:
    struct Slot {
        std::filesystem::path file;
        Recovery work;
        /// Held for as long as `work` is on disk.
        OpenFile lock;
    };

    void find_offer();
    void set_aside(const std::filesystem::path& file);
    void write(Slot& slot) const;
    static void remove(Slot& slot);

    std::filesystem::path level_;
    Slot own_;
    std::optional<Slot> offered_;
    std::optional<Slot> accepted_;
    std::string problem_;
};

}  // namespace foothold::editor
