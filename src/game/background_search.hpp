#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "solver/playtest.hpp"

namespace foothold {

/// Runs a search on another thread. Only the destructor waits for one, so the game can ask on any frame.
/// The callbacks of a search's options are called on other threads.
template <typename Result>
class Background {
public:
    Background() = default;
    Background(const Background&) = delete;
    Background(Background&&) = delete;
    Background& operator=(const Background&) = delete;
    Background& operator=(Background&&) = delete;
    ~Background() { cancel(); }

    /// There will be no more results.
    void cancel() { std::exchange(job_, std::make_shared<Job>())->is_running = false; }
    /// This holds from `start` until the last result is ready or the search is cancelled.
    [[nodiscard]] bool searching() const { return job_->is_running; }
    /// Returns the newest result of the last search that was started, once.
    std::optional<Result> take_result() { return job_->exchange(std::nullopt); }

protected:
    /// Replaces any earlier search, and its result. `search(options, deliver)` may deliver what it has so far.
    template <typename Search>
    void begin(const Search& search, SolveOptions options) {
        cancel();
        std::erase_if(threads_,
                      [](const auto& it) { return it.wait_for(std::chrono::seconds(0)) == std::future_status::ready; });
        job_->is_running = true;
        options.cancelled = [job = job_, also = options.cancelled] { return !job->is_running || (also && also()); };
        threads_.push_back(std::async(std::launch::async, [job = job_, search, options] {
            try {
                job->exchange(search(options, [&](const Result& so_far) { job->exchange(so_far); }));
            } catch (const std::exception& error) {
                // A failed search must not take the game, and unsaved work, down with it.
                Solution failure;
                failure.summary = std::string("The search failed: ") + error.what();
                job->exchange(Result{failure});
            }
            job->is_running = false;
        }));
    }

private:
    struct Job {
        std::atomic<bool> is_running = false;
        std::mutex mutex;
        std::optional<Result> result;

        std::optional<Result> exchange(std::optional<Result> next) {
            const std::scoped_lock lock(mutex);
            return std::exchange(result, std::move(next));
        }
    };

    std::shared_ptr<Job> job_ = std::make_shared<Job>();
    std::vector<std::future<void>> threads_;
};

/// Runs `solve`, which has one result.
class BackgroundSearch : public Background<Solution> {
public:
    void start(const std::shared_ptr<const World>& world, const State& from, SolveOptions options) {
        begin([=](const SolveOptions& given, const auto& /*deliver*/) { return solve(*world, from, given); },
              std::move(options));
    }
};

/// Runs `playtest`, which has a new result whenever it knows more.
class BackgroundPlaytest : public Background<Playtest> {
public:
    void start(const std::shared_ptr<const World>& world, SolveOptions options,
               const std::optional<LevelEdit>& edit = {}) {
        begin([=](const SolveOptions& given, const auto& deliver) { return playtest(*world, given, deliver, edit); },
              std::move(options));
    }
};

}  // namespace foothold
