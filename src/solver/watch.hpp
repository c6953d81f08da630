#pragma once

#include <chrono>
#include <exception>

#include "solver/solver.hpp"

namespace foothold::solver {

/// Unwinds whatever the solver is doing, up to `solve`.
struct Interrupted : std::exception {
    explicit Interrupted(Ending why) : ending(why) {}

    Ending ending;
};

/// Keeps the time, listens for a cancellation, and passes on the progress.
class Watch {
public:
    explicit Watch(const SolveOptions& options) : options_(&options) {}

    /// Every long loop calls this, with how much it did since: 1 for a cell or a block. Throws `Interrupted`.
    void spend(std::size_t work = 1) {
        unchecked_work_ += work;
        if (unchecked_work_ >= work_between_checks) check();
    }

    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }
    [[nodiscard]] SolveProgress& progress() { return progress_; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t work_between_checks = 1024;
    static constexpr double seconds_between_reports = 0.1;

    void check() {
        unchecked_work_ = 0;
        if (options_->cancelled && options_->cancelled()) throw Interrupted(Ending::cancelled);
        const double now = seconds();
        if (now >= options_->seconds) throw Interrupted(Ending::out_of_time);
        if (options_->on_progress && now >= progress_.seconds + seconds_between_reports) {
            progress_.seconds = now;
            options_->on_progress(progress_);
        }
    }

    const SolveOptions* options_;
    Clock::time_point started_ = Clock::now();
    std::size_t unchecked_work_ = work_between_checks;
    SolveProgress progress_;
};

}  // namespace foothold::solver
