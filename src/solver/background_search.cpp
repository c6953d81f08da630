#include "solver/background_search.hpp"

#include <exception>
#include <utility>

namespace foothold {

template <typename Result>
Background<Result>::~Background() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    cancel();
    if (thread_.joinable()) thread_.join();
}

template <typename Result>
void Background<Result>::begin(Search search, SolveOptions options) {
    if (!thread_.joinable()) thread_ = std::thread(&Background::serve, this);
    replace_request(Request{std::move(search), std::move(options)});
}

template <typename Result>
void Background<Result>::cancel() {
    replace_request(std::nullopt);
}

template <typename Result>
void Background<Result>::replace_request(std::optional<Request> request) {
    const std::scoped_lock lock(mutex_);
    ++latest_;
    searching_ = request.has_value();
    request_ = std::move(request);
    result_.reset();
    wake_.notify_one();
}

template <typename Result>
bool Background<Result>::searching() const {
    const std::scoped_lock lock(mutex_);
    return searching_;
}

template <typename Result>
std::optional<Result> Background<Result>::take_result() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(result_, std::nullopt);
}

template <typename Result>
void Background<Result>::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return closing_ || request_; });
        if (closing_) return;
        Request request = *std::exchange(request_, std::nullopt);
        const std::uint64_t number = latest_;

        lock.unlock();
        answer(std::move(request), number);
        lock.lock();
    }
}

template <typename Result>
void Background<Result>::answer(Request request, std::uint64_t number) {
    request.options.cancelled = [this, number, also = std::move(request.options.cancelled)] {
        return latest_ != number || (also && also());
    };
    const auto deliver = [&](Result result, bool more_to_come) {
        const std::scoped_lock lock(mutex_);
        if (number != latest_) return;
        result_ = std::move(result);
        searching_ = more_to_come;
    };
    try {
        deliver(request.search(request.options, [&](const Result& so_far) { deliver(so_far, true); }), false);
    } catch (const std::exception& error) {
        // A failed search must not take the game, and unsaved work, down with it.
        Solution failure;
        failure.summary = std::string("The search failed: ") + error.what();
        deliver(Result{failure}, false);
    }
}

template class Background<Solution>;
template class Background<Playtest>;

void BackgroundSearch::start(std::shared_ptr<const World> world, State from, SolveOptions options) {
    begin([world = std::move(world), from = std::move(from)](const SolveOptions& given,
                                                             const auto&) { return solve(*world, from, given); },
          std::move(options));
}

void BackgroundPlaytest::start(std::shared_ptr<const World> world, SolveOptions options) {
    begin([world = std::move(world)](const SolveOptions& given,
                                     const PlaytestListener& listener) { return playtest(*world, given, listener); },
          std::move(options));
}

}  // namespace foothold
