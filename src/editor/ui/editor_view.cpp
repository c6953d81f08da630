#include "editor/ui/editor_view.hpp"

#include <fmt/core.h>

#include "editor/model/snapping.hpp"
#include "editor/ui/markings.hpp"
#include "views/scene/painters.hpp"
#include "views/ui/overlays.hpp"
#include "views/ui/playtest_view.hpp"

namespace foothold::editor {
namespace {

constexpr double notice_seconds = 3;
constexpr double problem_seconds = 9;
/// In the pixels of the panels.
constexpr int pan_step = 24;

}  // namespace

void EditorView::refresh() {
    live_.follow(document());
    entry_.refresh();

    const bool paints = tools_.tool().kind == ToolKind::paint;
    layout_ = {ui().width(), ui().height(), paints ? 0 : entry_.properties().size(),
               paints ? brushes_of(document().grid()).size() : 0, layout_.scrolled_rows};
    layout_.scrolled_rows = std::clamp(layout_.scrolled_rows, 0, layout_.most_scrolled_rows());
    if (entry_.typing()) layout_.scroll_to(entry_.typing()->property);
    if (camera_.needs_framing(level_area())) frame_level(false);
}

std::optional<Widget> EditorView::widget_at(PixelPoint pixel) const {
    const Ui kit = ui();
    const PixelPoint point = kit.from_canvas(pixel);
    if (const std::optional<Widget> widget = layout_.widget_at(point)) return widget;
    for (std::size_t at = 0; at < live_.findings().size(); ++at) {
        const PlaytestFinding& finding = live_.findings()[at];
        if (finding.kind != FindingKind::unreached && label_area(kit, viewport(), finding).holds(point))
            return Widget{Widget::Kind::finding, at};
    }
    return std::nullopt;
}

void EditorView::age_notice(double elapsed_seconds) {
    const std::uint64_t serial = file_.bench().notice().serial;
    notice_age_seconds_ = std::exchange(notice_serial_, serial) == serial ? notice_age_seconds_ + elapsed_seconds : 0;
}

void EditorView::nudge(PixelPoint steps) {
    pan({steps.x * pan_step * ui().scale(), steps.y * pan_step * ui().scale()});
}

void EditorView::zoom(int steps, std::optional<PixelPoint> anchor) {
    camera_.zoom(steps, anchor.value_or(level_area().centre()));
}

void EditorView::frame_level(bool however_large) {
    const Level& level = document().level();
    const double least_zoom = however_large ? 0 : ui().scale() / art_scale(level) / 2;
    camera_.frame(level.bounds, level_area(), least_zoom, focus_.value_or(level.spawn));
}

std::string_view EditorView::cycle_route() {
    constexpr auto words = name_list("Showing the route", "Showing all that the search reached", "The route is hidden");
    route_shown_ = static_cast<RouteShown>((index_of(route_shown_) + 1) % words.size());
    return words.at(index_of(route_shown_));
}

void EditorView::show_next_warning() {
    warning_ = (warning_ + 1) % live_.warnings().size();
    if (const std::optional<Rect>& place = live_.warnings()[warning_].place)
        camera_.centre_on(place->centre(), level_area());
}

void EditorView::draw(const Aim& aim, double seconds) {
    const Ui kit = ui();
    draw_over_level(kit, live_.draw(viewport(), seconds), aim);
    const PixelRect area = layout_.level_area();
    draw_solver_badge(kit, live_.solution(), {area.right() - 2, area.y + 2});
    if (live_.solution() != nullptr)
        kit.tag(live_.progress(), {area.x + 2, area.y + 2}, {live_.findings().empty() ? ink::dim : warning_colour});
    draw_messages(kit, aim.pointer);
    draw_panels(kit, {layout_, file_.bench(), tools_, entry_.properties(), entry_.typing(), aim.hovered,
                      aim.on_level ? std::optional(aim.pointer.position) : std::nullopt});
}

void EditorView::draw_over_level(const Ui& ui, const Stage& stage, const Aim& aim) const {
    const bool paints = tools_.tool().kind == ToolKind::paint;
    draw_grid_lines(stage, document().level().bounds, paints ? document().grid().cell_size : tools_.snap());
    if (const Solution* solution = live_.solution(); solution != nullptr && route_shown_ != RouteShown::nothing) {
        // Where there is no route, the reached area is part of the answer anyway.
        if (route_shown_ == RouteShown::reached_area && solution->verdict == Verdict::solved)
            draw_reached_area(stage, *solution);
        draw_solution(stage, *solution, document().level().tuning.size());
        draw_narrowest_window(ui, stage, *solution, document().level().tuning.size());
    }
    draw_structure(ui, stage, document(), live_.links());
    draw_warning_marks(ui, stage, document().warnings());
    for (const PlaytestFinding& finding : live_.findings()) draw_finding(ui, stage, finding);
    draw_selection(ui, stage, file_.bench(), tools_.resizable_part(), aim.pointer.reach);
    if (!aim.uses_tool) return;
    if (shows_jump_ && !tools_.busy()) draw_jump_arcs(ui, stage, live_.jump_arc(), tools_.player_at_pointer());
    draw_preview(ui, stage, tools_.preview(), tools_.busy() && !paints);
}

void EditorView::draw_messages(const Ui& ui, const Pointer& at) const {
    // Below the badge, where a level mostly has sky.
    int top = layout_.level_area().y + Font::line_height + 5;
    if (const Diagnostics& warnings = live_.warnings(); !warnings.empty()) {
        const auto pointed_at = std::ranges::find_if(warnings, [&](const Diagnostic& warning) {
            return warning.place && holds(padded(*warning.place, at.reach), at.position);
        });
        const std::size_t shown = pointed_at == warnings.end()
                                      ? warning_ % warnings.size()
                                      : static_cast<std::size_t>(pointed_at - warnings.begin());
        const std::string count = warnings.size() > 1 ? fmt::format(" {} of {} (W)", shown + 1, warnings.size()) : "";
        const Diagnostic& warning = warnings[shown];
        const bool in_a_room = warning.file != printable(to_utf8(document().file()));
        const std::string file = in_a_room ? " of " + to_utf8(path_from_utf8(warning.file).filename()) : "";
        top = draw_message(ui, layout_,
                           fmt::format("Warning{}, line {}{}: {}", count, warning.line, file, warning.message),
                           warning_colour, top);
    }
    if (!file_.disk_problem().empty()) top = draw_message(ui, layout_, file_.disk_problem(), ink::bad, top);
    const Notice& notice = file_.bench().notice();
    if (!notice.text.empty() && notice_age_seconds_ < (notice.is_problem ? problem_seconds : notice_seconds)) {
        draw_message(ui, layout_, notice.text, notice.is_problem ? ink::bad : ink::good, top);
    }
}

}  // namespace foothold::editor
