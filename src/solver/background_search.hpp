#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "solver/solver.hpp"

namespace foothold {

/// Runs `solve` on a thread of its own. No call waits for a search, so the game can ask on any frame.
class BackgroundSearch {
public:
    BackgroundSearch() = default;
    BackgroundSearch(const BackgroundSearch&) = delete;
    BackgroundSearch(BackgroundSearch&&) = delete;
    BackgroundSearch& operator=(const BackgroundSearch&) = delete;
    BackgroundSearch& operator=(BackgroundSearch&&) = delete;
    /// Cancels, and waits for the thread to notice.
    ~BackgroundSearch();

    /// Replaces any earlier search, and its result. The callbacks of `options` are called on the other thread.
    void start(std::shared_ptr<const World> world, State from, SolveOptions options);
    /// There will be no result.
    void cancel();
    /// From `start` until the result is ready or the search is cancelled.
    [[nodiscard]] bool searching() const;
    /// The result of the last search that was started, once.
    std::optional<Solution> take_result();

private:
    struct Request {
        std::shared_ptr<const World> world;
        State from;
        SolveOptions options;
    };

    void replace_request(std::optional<Request> request);
    void serve();
    Solution answer(Request request, std::uint64_t number) const;

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Request> request_;
    std::optional<Solution> result_;
    bool searching_ = false;
    bool closing_ = false;
    /// Counts the starts and cancellations. A search ends once it is no longer the latest.
    std::atomic<std::uint64_t> latest_ = 0;
    std::thread thread_;
};

}  // namespace foothold
