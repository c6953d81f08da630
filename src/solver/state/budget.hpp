#pragma once

#include <chrono>
#include <exception>
#include <new>

#include "solver/solver.hpp"

namespace foothold::solver {

/// A limit was reached. This unwinds whatever the solver is doing, up to `until_interrupted`.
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

/// Counts one thread's work, and throws `Interrupted` once its time is up or it is cancelled.
///
/// Searches decide when to give up by the work done, which is the same in every run. The clock only cuts them short.
class Budget {
public:
    explicit Budget(const SolveOptions& options) : options_(&options) {}

    /// Every long loop calls this with what it has done: 1 for a tick, a cell or a block.
    void spend(std::size_t work = 1) {
        work_ += work;
        if (work_ >= next_check_) check();
    }
    /// A thread that waits spends nothing, and calls this instead.
    void check() {
        next_check_ = work_ + work_between_checks;
        if (options_->cancelled && options_->cancelled()) throw Interrupted(Ending::cancelled);
        const SolveProgress now = effort();
        if (now.seconds >= options_->seconds) throw Interrupted(Ending::out_of_time);
        if (!options_->on_progress || now.seconds < reported_at_ + seconds_between_reports) return;
        reported_at_ = now.seconds;
        options_->on_progress(now);
    }
    void count_states(std::size_t states) { states_ += states; }

    [[nodiscard]] std::size_t work() const { return work_; }
    [[nodiscard]] SolveProgress effort() const {
        return {std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count(), states_};
    }

private:
    static constexpr std::size_t work_between_checks = 1024;
    static constexpr double seconds_between_reports = 0.1;

    const SolveOptions* options_;
    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    double reported_at_ = 0;
    std::size_t work_ = 0;
    std::size_t next_check_ = 0;
    std::size_t states_ = 0;
};

}  // namespace foothold::solver
