#include "game/kept_runs.hpp"

#include <utility>

#include "game/disk.hpp"

namespace foothold {
namespace {

/// The names of a pack's files in the save folder all start with this.
std::string run_prefix_of(const Pack& pack) {
    const std::string id = pack.saved_as();
    return "runs/" + checksum_of(id.empty() ? level_key({pack.folder / "pack.json"}) : "game:" + id);
}

}  // namespace

std::optional<RunSlot> run_slot_of(const Pack& pack, const LevelRequest& level) {
    if (pack.folder.empty()) return std::nullopt;
    const std::filesystem::path file = real_path(level.file);
    const std::filesystem::path folder = real_path(pack.folder);
    std::string name;
    if (lies_in(file, folder)) {
        name = to_generic_utf8(file.lexically_relative(folder)) + (level.level.empty() ? "" : "#" + level.level);
    } else if (const std::optional<std::size_t> index = pack.index_of(level)) {
        name = pack.about.levels.at(*index).path;
    } else {
        return std::nullopt;
    }
    const std::string prefix = run_prefix_of(pack);
    return RunSlot{prefix + "-" + checksum_of(name) + ".json", prefix + ".json", printable(name)};
}

void KeptRuns::keep(const RunSlot& slot, SavedRun run) {
    if (waiting_ && waiting_->slot.file != slot.file) finish_writing();
    waiting_ = Write{slot, std::move(run)};
    keep_writing();
}

void KeptRuns::forget(const RunSlot& slot) {
    finish_writing();
    folder_.remove(slot.file);
    folder_.remove(slot.bookmark);
}

void KeptRuns::retire(const RunSlot& slot) {
    finish_writing();
    folder_.rename(slot.file, slot.file + ".stale");
}

std::optional<SavedRun> KeptRuns::load(const RunSlot& slot) {
    finish_writing();
    return folder_.load(slot.file, run_format, read_run);
}

bool KeptRuns::has_run(const Pack& pack, const LevelRequest& level) {
    finish_writing();
    const std::optional<RunSlot> slot = run_slot_of(pack, level);
    return slot && folder_.has(slot->file);
}

std::optional<LevelRequest> KeptRuns::level_left(const Pack& pack) {
    finish_writing();
    const std::optional<std::string> name = folder_.load(run_prefix_of(pack) + ".json", run_format, read_bookmark);
    if (!name) return std::nullopt;
    const LevelRequest level = follow_reference({pack.folder / "pack.json"}, *name, disk());
    return file_exists(level.file) && has_run(pack, level) ? std::optional(level) : std::nullopt;
}

void KeptRuns::finish_writing() {
    while (keep_writing()) writing_.wait();
}

std::vector<std::string> KeptRuns::take_notices() {
    return keep_writing() ? std::vector<std::string>{} : folder_.take_notices();
}

bool KeptRuns::keep_writing() {
    if (writing_.valid()) {
        if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return true;
        writing_.get();
    }
    if (!waiting_) return false;
    writing_ = std::async(std::launch::async, [this, job = std::exchange(waiting_, std::nullopt)] { write(*job); });
    return true;
}

void KeptRuns::write(const Write& job) {
    const RunSlot& slot = job.slot;
    if (folder_.store(slot.file, write_run(job.run)) &&
        folder_.load(slot.bookmark, run_format, read_bookmark) != slot.level)
        folder_.store(slot.bookmark, write_bookmark(slot.level));
}

}  // namespace foothold
