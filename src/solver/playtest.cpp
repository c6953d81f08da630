#include "solver/playtest.hpp"

#include <future>

#include "solver/analysis/traps.hpp"
#include "solver/analysis/unreached.hpp"
#include "solver/router.hpp"

namespace foothold::solver {
namespace {

/// Only a small level is also surveyed with the coarse mesh, which costs three times as much and adds little.
constexpr std::size_t most_work_before_coarse = 600'000;

/// The rough survey is looked at on the way, for small traps only: a way out of a large area is mostly found by going
/// on.
constexpr std::size_t work_between_looks = 300'000;
constexpr std::size_t most_work_for_early_suspect = 40'000;

/// Surveys the level on this thread, while another finds the route and makes it forgiving.
class Playtester {
public:
    Playtester(const World& world, const SolveOptions& options, const PlaytestListener& listener)
        : problem_(world, initial_state(world), options),
          router_(world, problem_.start, options_for_router()),
          listener_(&listener),
          traps_([this](PlaytestFinding finding) { add(std::move(finding)); }) {}
    Playtester(const Playtester&) = delete;
    Playtester(Playtester&&) = delete;
    Playtester& operator=(const Playtester&) = delete;
    Playtester& operator=(Playtester&&) = delete;
    ~Playtester() { abandoned_ = true; }

    Playtest run() {
        routing_ = std::async(std::launch::async, [this] { find_route(); });
        const Ending ending = until_interrupted([&] { survey(); });
        if (ending == Ending::cancelled) abandoned_ = true;
        until_interrupted([&] { await(routing_); });
        routing_.get();

        problem_.coverage.merge(router_.problem().coverage);
        take_route(router_.solution());
        if (result_.solution.ending == Ending::answered) result_.solution.ending = ending;
        result_.complete = ending == Ending::answered && result_.solution.verdict != Verdict::unknown;
        // Until everything has been tried, what has not been reached is no finding.
        if (result_.complete) std::ranges::move(list_untouched(problem_), std::back_inserter(result_.findings));
        std::ranges::copy_if(finishes_of(problem_.world, {}), std::back_inserter(result_.exits),
                             [&](std::size_t at) { return problem_.coverage.has_trigger(at); });
        result_.solution.effort.seconds = problem_.budget.seconds();
        result_.solution.effort.states += problem_.budget.effort().states;
        return result_;
    }

private:
    struct Route {
        Moves moves;
        Solution solution;
    };

    SolveOptions options_for_router() {
        SolveOptions options = problem_.share_options();
        options.style = RouteStyle::forgiving;
        options.cancelled = [this, also = options.cancelled] { return abandoned_ || (also && also()); };
        return options;
    }

    void find_route() {
        // Should this thread throw, they go with it, and whoever waits for them is told.
        std::promise<Route> first = std::move(first_promise_);
        std::promise<Route> last = std::move(last_promise_);
        router_.try_quickly();
        first.set_value({router_.moves(), router_.solution()});
        router_.persist();
        last.set_value({router_.moves(), router_.solution()});
        router_.polish();
    }

    /// Waits, and meanwhile minds the time and reports the progress.
    template <typename Future>
    void await(const Future& future) {
        while (future.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) problem_.budget.check();
    }

    void survey() {
        await(first_route_);
        const Route first = first_route_.get();
        take_route(first.solution);
        publish();
        // The rough survey finds most traps in a fraction of the time, which an author at the editor is waiting for.
        std::optional<Survey> finest;
        for (const Mesh& mesh : {rough_mesh, sketchy_mesh, coarse_mesh}) {
            if (mesh.phases == coarse_mesh.phases && problem_.budget.work() > most_work_before_coarse) break;
            finest.emplace(problem_, mesh, Survey::Purpose::findings);
            finest->follow(first.moves);
            // It spreads from all along the route, so what lies beside that is worth looking at early.
            const bool is_first = mesh.phases == rough_mesh.phases;
            for (std::size_t work = work_between_looks; is_first && !finest->is_done(); work *= 2)
                spread_and_inspect(*finest, work);
            spread_and_inspect(*finest);
        }
        Survey& full = *finest;

        if (first.solution.verdict == Verdict::unknown) {
            await(last_route_);
            const Route last = last_route_.get();
            take_route(last.solution);
            if (last.solution.verdict == Verdict::solved) full.follow(last.moves);
            spread_and_inspect(full);
        }
        // A place that only a finer flood reaches may lead to much more.
        NodeIndex untried = 0;
        for (std::size_t floors = SIZE_MAX; floors != full.floor_count();) {
            reach_for_untouched(full, untried);
            untried = full.graph().size();
            floors = full.floor_count();
            spread_and_inspect(full);
        }

        // The route may yet take a while to be made forgiving.
        if (!*listener_ || result_.solution.verdict == Verdict::unknown) return;
        Playtest with_unreached = result_;
        std::ranges::move(list_untouched(problem_), std::back_inserter(with_unreached.findings));
        (*listener_)(with_unreached);
    }

    void spread_and_inspect(Survey& survey, std::size_t most_work = SIZE_MAX) {
        survey.spread(most_work);
        result_.solution.reached = problem_.coverage.area();
        publish();
        traps_.inspect(survey, most_work == SIZE_MAX ? SIZE_MAX : most_work_for_early_suspect);
    }

    void take_route(Solution solution) {
        result_.solution = std::move(solution);
        result_.solution.reached = problem_.coverage.area();
    }

    void add(PlaytestFinding finding) {
        finding.origin = origin_near(problem_.world.level(), finding.place);
        result_.findings.push_back(std::move(finding));
        publish();
    }

    void publish() const {
        if (*listener_) (*listener_)(result_);
    }

    std::atomic<bool> abandoned_ = false;
    Problem problem_;
    Router router_;
    const PlaytestListener* listener_;
    TrapFinder traps_;
    Playtest result_;
    /// After one round of search, and once there is an answer.
    std::promise<Route> first_promise_;
    std::promise<Route> last_promise_;
    std::future<Route> first_route_ = first_promise_.get_future();
    std::future<Route> last_route_ = last_promise_.get_future();
    /// Last, so that it is waited for before anything that it uses goes.
    std::future<void> routing_;
};

}  // namespace
}  // namespace foothold::solver

foothold::Playtest foothold::playtest(const World& world, const SolveOptions& options,
                                      const PlaytestListener& listener) {
    SolveOptions heeded = options;
    heeded.all_coins = false;
    heeded.min_hold = 1;
    return solver::Playtester(world, heeded, listener).run();
}
