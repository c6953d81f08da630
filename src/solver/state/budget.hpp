#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <new>

#include "solver/solver.hpp"

namespace foothold::solver {

/// Unwinds whatever the solver is doing, up to `until_interrupted`.
struct Interrupted : std::exception {
    explicit Interrupted(Ending why) : ending(why) {}

    Ending ending;
};

/// Does `work`, and says how that ended.
template <typename Work>
Ending until_interrupted(const Work& work) {
    try {
        work();
    } catch (const Interrupted& interruption) {
        return interruption.ending;
    } catch (const std::bad_alloc&) {
        return Ending::out_of_memory;
    }
    return Ending::answered;
}

/// For one thread, it counts the work, keeps the time, listens for a cancellation, and passes on the progress.
class Budget {
public:
    explicit Budget(const SolveOptions& options) : options_(&options) {}

    /// Every long loop calls this, with how much it did since: 1 for a tick, a cell or a block. Throws `Interrupted`.
    void spend(std::size_t work = 1) {
        work_ += work;
        if (work_ >= next_check_) check();
    }
    /// For a thread that waits, and so spends nothing.
    void check() {
        next_check_ = work_ + work_between_checks;
        if (limit_ != nullptr && work_ - limited_from_ > *limit_) throw Interrupted(Ending::cancelled);
        if (options_->cancelled && options_->cancelled()) throw Interrupted(Ending::cancelled);
        const double now = seconds();
        if (now >= options_->seconds) throw Interrupted(Ending::out_of_time);
        if (options_->on_progress && now >= progress_.seconds + seconds_between_reports) {
            progress_.seconds = now;
            options_->on_progress(progress_);
        }
    }

    /// Unlike the time, it is the same in every run.
    [[nodiscard]] std::size_t work() const { return work_; }
    /// Until told otherwise, it cancels once the work from now on has passed `limit`, which another thread may lower.
    void limit_work(const std::atomic<std::size_t>* limit) {
        limit_ = limit;
        limited_from_ = work_;
    }

    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - started_).count(); }
    [[nodiscard]] SolveProgress& progress() { return progress_; }
    [[nodiscard]] SolveProgress effort() const { return {seconds(), progress_.states}; }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t work_between_checks = 1024;
    static constexpr double seconds_between_reports = 0.1;

    const SolveOptions* options_;
    Clock::time_point started_ = Clock::now();
    std::size_t work_ = 0;
    std::size_t next_check_ = 0;
    const std::atomic<std::size_t>* limit_ = nullptr;
    std::size_t limited_from_ = 0;
    SolveProgress progress_;
};

}  // namespace foothold::solver
