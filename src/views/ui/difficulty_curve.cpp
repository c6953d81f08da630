#include "views/ui/difficulty_curve.hpp"

#include <fmt/format.h>

#include "text/counting.hpp"
#include "views/scene/painters.hpp"
#include "views/ui/playtest_view.hpp"

namespace foothold {
namespace {

constexpr int curve_scale = 2;
constexpr int curve_margin = 6;
constexpr int name_width = 130;
constexpr int longest_bar = 220;
constexpr int remark_width = 130;
constexpr int bar_row_height = Font::line_height + 2;

const Difficulty* difficulty_in(const RatedLevel& level) {
    const bool is_measured = level.playtest != nullptr && level.playtest->solution.difficulty;
    return is_measured ? &*level.playtest->solution.difficulty : nullptr;
}

std::string remark_on(const RatedLevel& level) {
    if (level.playtest == nullptr) return "has errors";
    if (level.playtest->solution.verdict != Verdict::solved) return "no route";
    const Difficulty* difficulty = difficulty_in(level);
    const std::string deaths = difficulty != nullptr ? rough_deaths(difficulty->expected_deaths) : "not measured";
    const std::size_t findings = level.playtest->findings.size();
    return findings == 0 ? deaths : deaths + "  (" + counted(findings, "finding") + ")";
}

void draw_bar(const Ui& ui, const RatedLevel& level, int top, double most_deaths) {
    ui.text(level.name, {curve_margin, top});
    // A name that is too long ends here.
    int left = curve_margin + name_width;
    ui.fill({left - 4, top, ui.width(), bar_row_height}, ink::dark);
    if (const Difficulty* difficulty = difficulty_in(level)) {
        const int length =
            std::max(1, static_cast<int>(std::lround(difficulty->expected_deaths / most_deaths * longest_bar)));
        const Ticks window = difficulty->narrowest ? difficulty->narrowest->ticks : 0;
        ui.fill({left, top + 1, length, bar_row_height - 3}, band_of(window).colour);
        left += length + 4;
    }
    const bool is_sound = difficulty_in(level) != nullptr && level.playtest->findings.empty();
    ui.text(remark_on(level), {left, top}, {is_sound ? ink::text : ink::bad});
}

}  // namespace

std::string rough_deaths(double deaths) {
    if (deaths < 0.05) return "0";
    const double unit = std::max(0.1, std::pow(10, std::floor(std::log10(deaths))));
    return fmt::format("{:g}", std::round(deaths / unit) * unit);
}

Image difficulty_curve(std::span<const RatedLevel> levels) {
    double most_deaths = 1;
    for (const RatedLevel& level : levels) {
        if (const Difficulty* difficulty = difficulty_in(level))
            most_deaths = std::max(most_deaths, difficulty->expected_deaths);
    }
    // The heading and the legend each take a row, and a margin.
    const int height = (static_cast<int>(levels.size()) + 2) * bar_row_height + curve_margin * 4;
    OffscreenCanvas target((curve_margin * 2 + name_width + longest_bar + remark_width) * curve_scale,
                           height * curve_scale);
    target.canvas().fill(target.canvas().area(), ink::dark);
    Art art(target.canvas());
    const Ui ui(art, Theme{}, curve_scale);
    ui.text("Expected deaths in each level", {curve_margin, curve_margin}, {ink::accent});
    int top = curve_margin * 2 + bar_row_height;
    for (const RatedLevel& level : levels) draw_bar(ui, level, std::exchange(top, top + bar_row_height), most_deaths);
    draw_window_legend(ui, {curve_margin, top + curve_margin});
    return target.canvas().read_back();
}

}  // namespace foothold
