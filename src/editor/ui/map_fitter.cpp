#include "editor/ui/map_fitter.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/characters.hpp"

namespace foothold::editor {

void MapFitter::start() {
    const Document& document = bench_.document();
    if (is_running()) return;
    if (document.subject().host) return bench_.tell("A room cannot be fitted by itself", true);
    revision_ = document.revision();
    cancelled_ = false;
    bench_.tell("Fitting: the map is being played in each way that it might be read");
    fit_ = std::async(std::launch::async, [this, map = document.played_as(),
                                           files = document.files().with(document.file(), document.json().text())] {
        return fit_map(map, files, {.seconds = usual_fit_seconds, .cancelled = [this] { return cancelled_.load(); }},
                       doors_.ways_from(map));
    });
}

void MapFitter::poll() {
    if (!is_running()) return;
    cancelled_ = revision_ != bench_.document().revision();
    if (fit_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    const Fit fit = fit_.get();
    cancelled_ ? bench_.tell("Not fitted: the map was changed meanwhile", true) : take(fit);
}

void MapFitter::take(const Fit& fit) {
    if (!fit.errors.empty()) return bench_.tell("Not fitted: " + fit.errors.front().message, true);
    if (fit.after && !bench_.replace_text("fit", decode_text(*fit.after))) return;
    std::vector<std::string> news;
    news.reserve(fit.choices.size());
    for (const std::string& choice : fit.choices) news.push_back(choice.substr(0, choice.find(": ")));
    if (!fit.unsettled.empty()) news.push_back("not settled: " + fit.unsettled.front());
    bench_.tell(news.empty() ? "The finish can be reached, so there is nothing to fit"
                             : fmt::format("Fitted: {}", fmt::join(news, "; ")),
                !fit.finishes);
}

}  // namespace foothold::editor
