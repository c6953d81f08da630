#pragma once

#include <future>

#include "formats/run_file.hpp"
#include "game/pack.hpp"
#include "game/save_folder.hpp"

namespace foothold {

/// Where the unfinished run of one level is kept.
struct RunSlot {
    /// The run's file, within the save folder.
    std::string file;
    /// The file that says in which of its levels the pack was left.
    std::string bookmark;
    /// The level, as the pack would name it.
    std::string level;
};

/// Nothing unless the pack lists the level or has it in its folder. The slot stays the same if that folder moves.
std::optional<RunSlot> run_slot_of(const Pack& pack, const LevelRequest& level);

/// The unfinished runs in the save folder, one for each level. They are written on another thread, so that a slow disk
/// does not hold up a frame. Every call but `keep` and `take_notices` first waits for those writes.
class KeptRuns {
public:
    explicit KeptRuns(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// Replaces the slot's run, and makes its level the one that the pack was left in.
    void keep(const RunSlot& slot, SavedRun run);
    void forget(const RunSlot& slot);
    /// Forgets a run that cannot go on, but leaves its file under another name.
    void retire(const RunSlot& slot);

    std::optional<SavedRun> load(const RunSlot& slot);
    bool has_run(const Pack& pack, const LevelRequest& level);
    /// The level that the pack was left in, if it has a run to go on with.
    std::optional<LevelRequest> level_left(const Pack& pack);

    void finish_writing();
    /// What the player should be told. It must be called every frame, as it also starts a write that had to wait.
    std::vector<std::string> take_notices();

private:
    struct Write {
        RunSlot slot;
        SavedRun run;
    };

    /// Returns whether a write is under way, having started the waiting one if it could.
    bool keep_writing();
    void write(const Write& job);

    /// While a write is under way, only its thread uses this.
    SaveFolder folder_;
    /// A newer run of the same level takes its place, so writes cannot pile up.
    std::optional<Write> waiting_;
    /// It comes last, so that its thread ends before the other members do.
    std::future<void> writing_;
};

}  // namespace foothold
