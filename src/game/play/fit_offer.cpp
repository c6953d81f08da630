#include "game/play/fit_offer.hpp"

#include <fmt/format.h>

#include "game/disk.hpp"
#include "text/wording.hpp"

namespace foothold {
namespace {

template <typename Result>
bool is_ready(const std::future<Result>& future) {
    return future.valid() && future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace

std::string advice_to_fit(const LevelRequest& map, std::string_view why) {
    return fmt::format("the map cannot be played as it is read: {}; run `foothold fit`{} on it", why,
                       map.level.empty() ? "" : " with `--level " + map.level + "`");
}

std::string advice_to_edit(const LevelRequest& map, const Fit& fit) {
    const std::string command =
        as_flag("foothold edit", to_utf8(map.file)) + (map.level.empty() ? "" : " " + as_flag("--level", map.level));
    return fmt::format("{}; to see how the map is read, and to change that, run: {}",
                       fit.guesses.empty() ? "only you know whether every tile has the right role"
                                           : "a guess may be wrong, even if the goal can be reached",
                       command);
}

bool save_fit(const Fit& fit, const NamedPaths& named) {
    if (!fit.after) return true;
    try {
        named.check_write(fit.file);
        if ((file_exists(fit.file) ? std::optional(read_file(fit.file)) : std::nullopt) != fit.before)
            throw FileError("this was saved while `fit` ran, so it is left as it is; run that again");
        write_file_atomically(fit.file, *fit.after);
        return true;
    } catch (const FileError& error) {
        report(Severity::error, fit.file, error.what());
        return false;
    }
}

void FitOffer::stop() {
    cancelled_ = true;
    // Each waits for its thread.
    review_ = {};
    fit_ = {};
    cancelled_ = false;
}

void FitOffer::review(const LevelRequest& map, std::shared_ptr<const World> world, DoorFinder doors) {
    stop();
    map_ = map;
    doors_ = std::move(doors);
    why_.clear();
    review_ = std::async(std::launch::async, [this, world = std::move(world)] {
        return why_unplayable(world->level(), doors_.dead_ends(world->level(), map_),
                              [this] { return cancelled_.load(); });
    });
}

void FitOffer::accept() {
    if (!is_open()) return;
    fit_ = std::async(std::launch::async, [this] {
        return fit_map(map_, disk(), {.seconds = usual_fit_seconds, .cancelled = [this] { return cancelled_.load(); }},
                       doors_.ways_from(map_));
    });
}

std::vector<std::string> FitOffer::poll() {
    if (is_ready(review_)) {
        why_ = review_.get();
        if (!why_.empty()) report(Severity::warning, map_.file, advice_to_fit(map_, why_) + ", or press F6");
    }
    if (!is_ready(fit_)) return {};
    const Fit fit = fit_.get();
    why_.clear();
    print_diagnostics(fit.errors);
    if (!fit.errors.empty() || !save_fit(fit, named_)) return {"Not fitted; the terminal says why"};
    std::vector<std::string> news;
    for (const std::string& choice : fit.choices) {
        report(Severity::note, fit.file, "chosen: " + choice);
        news.push_back("Fitted: " + choice.substr(0, choice.find(": ")));
    }
    for (const std::string& doubt : fit.unsettled) {
        report(Severity::warning, map_.file, news.emplace_back("Not settled: " + doubt));
    }
    if (news.empty()) news.emplace_back("A longer search found a way, so the map needs nothing");
    std::vector<std::string> guessed;
    for (const std::string& guess : fit.guesses) {
        report(Severity::note, map_.file, "guessed: " + guess);
        guessed.push_back(guess.substr(0, guess.find(',')));
    }
    report(Severity::note, map_.file, advice_to_edit(map_, fit));
    if (!guessed.empty())
        news.push_back("Guessed: " + listed(guessed, guessed.size()) + "; check that in `foothold edit`");
    return news;
}

void FitOffer::draw(const Ui& ui, bool at_top) const {
    if (why_.empty()) return;
    const int middle = ui.width() / 2;
    const int top = at_top ? 44 : ui.height() - 34;
    ui.tag("This map cannot be played as read: " + why_, {middle, top}, {ink::text, Align::centre});
    ui.tag(fit_.valid() ? "Fitting…" : "F6 runs `foothold fit` to settle that", {middle, top + 16},
           {ink::accent, Align::centre});
}

}  // namespace foothold
