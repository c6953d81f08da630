#pragma once

#include <atomic>
#include <mutex>

#include "editor/ui/screens.hpp"

namespace foothold::editor {

enum class Tone : std::uint8_t { plain, good, doubtful, bad };

struct ReportLine {
    /// A line with a heading is one row. One without is wrapped, and belongs to the heading above it.
    std::string heading{};
    std::string text{};
    Tone tone = Tone::plain;
    /// What a click on it opens in the editor, if anything.
    std::optional<LevelRequest> level{};
};

/// All that the author sees of a job.
struct JobReport {
    /// What it is doing now or, at its end, what came of it.
    std::string status;
    Tone tone = Tone::plain;
    /// How much of the work is done, from 0 to 1.
    double share = 0;
    std::vector<ReportLine> lines{};
    /// What can be done next, if anything.
    std::optional<Answer> offer{};
    bool has_ended = false;
};

/// What long work on another thread shares with its screen.
class Job {
public:
    [[nodiscard]] bool is_stopped() const { return is_stopped_; }
    void stop() { is_stopped_ = true; }

    void tell(std::string status, double share);
    void add(ReportLine line);
    void end(std::string status, Tone tone, std::optional<Answer> offer = {});
    /// Brings `copy` up to date.
    void update(JobReport& copy) const;

private:
    std::atomic<bool> is_stopped_ = false;
    mutable std::mutex mutex_;
    JobReport report_;
};

/// Runs `work` on another thread, and shows its report over the present screen. It must touch nothing of `game`, and
/// must call `Job::end`.
void run_job(Game& game, std::string title, std::function<void(Job&)> work);

}  // namespace foothold::editor
