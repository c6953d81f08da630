#include "solver/background_search.hpp"

#include <exception>
#include <utility>

namespace foothold {

BackgroundSearch::~BackgroundSearch() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    cancel();
    if (thread_.joinable()) thread_.join();
}

void BackgroundSearch::start(std::shared_ptr<const World> world, State from, SolveOptions options) {
    if (!thread_.joinable()) thread_ = std::thread(&BackgroundSearch::serve, this);
    replace_request(Request{std::move(world), std::move(from), std::move(options)});
}

void BackgroundSearch::cancel() { replace_request(std::nullopt); }

void BackgroundSearch::replace_request(std::optional<Request> request) {
    const std::scoped_lock lock(mutex_);
    ++latest_;
    searching_ = request.has_value();
    request_ = std::move(request);
    result_.reset();
    wake_.notify_one();
}

bool BackgroundSearch::searching() const {
    const std::scoped_lock lock(mutex_);
    return searching_;
}

std::optional<Solution> BackgroundSearch::take_result() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

void BackgroundSearch::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return closing_ || request_; });
        if (closing_) return;
        Request request = *std::exchange(request_, std::nullopt);
        const std::uint64_t number = latest_;

        lock.unlock();
        Solution solution = answer(std::move(request), number);
        lock.lock();
        if (number != latest_) continue;
        result_ = std::move(solution);
        searching_ = false;
    }
}

Solution BackgroundSearch::answer(Request request, std::uint64_t number) const {
    request.options.cancelled = [this, number, also = std::move(request.options.cancelled)] {
        return latest_ != number || (also && also());
    };
    try {
        return solve(*request.world, request.from, request.options);
    } catch (const std::exception& error) {
        // A failed search must not take the game, and unsaved work, down with it.
        Solution failure;
        failure.summary = std::string("The search failed: ") + error.what();
        return failure;
    }
}

}  // namespace foothold
