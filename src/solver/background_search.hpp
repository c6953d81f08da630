#pragma once

#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "solver/playtest.hpp"

namespace foothold {

/// Runs one search at a time on a thread of its own. No call waits for a search, so the game can ask on any frame.
/// The callbacks of a search's options are called on other threads.
template <typename Result>
class Background {
public:
    Background() = default;
    Background(const Background&) = delete;
    Background(Background&&) = delete;
    Background& operator=(const Background&) = delete;
    Background& operator=(Background&&) = delete;
    /// Cancels, and waits for the thread to notice.
    ~Background();

    /// There will be no more results.
    void cancel();
    /// From `start` until the last result is ready or the search is cancelled.
    [[nodiscard]] bool searching() const;
    /// The newest result of the last search that was started, once.
    std::optional<Result> take_result();

protected:
    /// It may hand what it has so far to its second argument.
    using Search = std::function<Result(const SolveOptions&, const std::function<void(const Result&)>&)>;

    /// Replaces any earlier search, and its result.
    void begin(Search search, SolveOptions options);

private:
    struct Request {
        Search search;
        SolveOptions options;
    };

    void replace_request(std::optional<Request> request);
    void serve();
    void answer(Request request, std::uint64_t number);

    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Request> request_;
    std::optional<Result> result_;
    bool searching_ = false;
    bool closing_ = false;
    /// Counts the starts and cancellations. A search ends once it is no longer the latest.
    std::atomic<std::uint64_t> latest_ = 0;
    std::thread thread_;
};

/// Runs `solve`, which has one result.
class BackgroundSearch : public Background<Solution> {
public:
    void start(std::shared_ptr<const World> world, State from, SolveOptions options);
};

/// Runs `playtest`, which has a new result whenever it knows more.
class BackgroundPlaytest : public Background<Playtest> {
public:
    void start(std::shared_ptr<const World> world, SolveOptions options);
};

}  // namespace foothold
