#include "editor/ui/editor_view.hpp"

#include <fmt/format.h>

#include "editor/model/references.hpp"
#include "editor/ui/markings.hpp"
#include "views/scene/painters.hpp"
#include "views/ui/playtest_view.hpp"

namespace foothold::editor {
namespace {

constexpr double notice_seconds = 3;
constexpr double problem_seconds = 9;
/// In the pixels of the panels.
constexpr int pan_step = 24;

/// The advice for the command line gives way to what the editor itself offers.
std::string for_map_editor(const std::string& message) {
    const std::size_t advice = message.find("; run `foothold fit`");
    return advice == std::string::npos ? message : message.substr(0, advice) + "; click the level, or Fit";
}

}  // namespace

void EditorView::refresh() {
    live_.follow(document());
    entry_.refresh();

    const Selection& selection = file_.bench().selection();
    const bool only_lists = tools_.tool().part == PartKind::room && selection.empty();
    layout_.width = ui().width();
    layout_.height = ui().height();
    layout_.take_tools(document().tools());
    layout_.has_roles = !document().roles().empty();
    layout_.rows = rows_.size();
    layout_.take_properties(only_lists ? std::span<const Property>() : entry_.properties());
    if (camera_.needs_framing(level_area())) frame_level(false);

    if (entry_.typing()) placement_.open();
    placement_.place(layout_, tools_, selection, [this] { return selection_area(); });
    layout_.scrolled_rows = std::clamp(layout_.scrolled_rows, 0, layout_.most_scrolled_rows());
    if (entry_.typing()) layout_.scroll_to({Widget::Kind::property, entry_.typing()->property});
}

PixelRect EditorView::level_area() const {
    if (tools_.tool().part != PartKind::room) return ui().to_canvas(layout_.level_area());
    // The list of rooms is open all the while, and must cover none of them.
    EditorLayout folded = layout_;
    folded.panel_is_open = false;
    return ui().to_canvas(folded.beside_panel());
}

PixelRect EditorView::selection_area() const {
    const PixelRect pixels = viewport().to_canvas(document().box_around(file_.bench().selection()));
    const int scale = ui().scale();
    return {pixels.x / scale, pixels.y / scale, pixels.width / scale + 1, pixels.height / scale + 1};
}

std::optional<Widget> EditorView::widget_at(PixelPoint pixel) const {
    const Ui kit = ui();
    const PixelPoint point = kit.from_canvas(pixel);
    if (const std::optional<Widget> widget = layout_.widget_at(point)) return widget;
    for (std::size_t at = 0; at < live_.findings().size(); ++at) {
        const PlaytestFinding& finding = live_.findings()[at];
        if (finding.kind != FindingKind::unreached && label_area(kit, whole_viewport(), finding).holds(point))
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
    // A room is shown with a strip of its neighbours.
    const Rect shown = document().subject().host ? padded(level.bounds, level.tuning.height * 2) : level.bounds;
    camera_.frame(shown, level_area(), tools_.tool().part == PartKind::room ? 0 : least_zoom,
                  focus_.value_or(level.spawn));
}

void EditorView::reveal(const Rect& part) {
    const PixelRect area = level_area();
    if (!contains(
            rect_between(viewport().to_level({area.x, area.y}), viewport().to_level({area.right(), area.bottom()})),
            part))
        frame_level(true);
}

std::string_view EditorView::cycle_route() {
    constexpr auto words = name_list("Showing the route", "Showing all that the search reached", "The route is hidden");
    route_shown_ = static_cast<RouteShown>((index_of(route_shown_) + 1) % words.size());
    return words.at(index_of(route_shown_));
}

void EditorView::show_next_warning() {
    warning_ = (warning_ + 1) % live_.warnings().size();
    if (const std::optional<Rect>& place = live_.warnings()[warning_].place)
        camera_.centre_on(place->centre() - document().place(), level_area());
}

Viewport EditorView::whole_viewport() const {
    Viewport whole = viewport();
    whole.origin = {whole.origin.x + document().place().x.to_double(),
                    whole.origin.y + document().place().y.to_double()};
    return whole;
}

void EditorView::draw(const Aim& aim, double seconds, const std::function<void(const Stage&)>& underlay) {
    const Ui kit = ui();
    const Stage whole = live_.draw(whole_viewport(), seconds);
    Stage own = whole;
    own.viewport = viewport();
    own.area = own.viewport.visible();
    if (document().subject().host) draw_outside(own, document().level().bounds, void_colour.faded(0.55));
    draw_grid(own);
    underlay(own);
    draw_structure(kit, own, document());
    draw_over_whole(kit, whole);
    draw_over_level(kit, own, aim);
    // Beside a wide panel, the badges would run into each other.
    EditorLayout narrow = layout_;
    narrow.panel_is_wide = false;
    live_.draw_verdict(kit, narrow.beside_panel());
    draw_messages(kit, aim.pointer);
    draw_panels(
        kit, {layout_, file_.bench(), tools_, title_, rows_, std::span(entry_.properties()).first(layout_.properties),
              entry_.typing(), aim.hovered, aim.on_level ? std::optional(aim.pointer.position) : std::nullopt});
}

void EditorView::draw_grid(const Stage& stage) const {
    const Rect& bounds = document().level().bounds;
    if (!tools_.paints()) return draw_grid_lines(stage, bounds, tools_.snap());
    // Cells can be painted beyond the bounds, and need not start at 0, 0.
    const Point phase = document().grid().phase();
    Stage shifted = stage;
    shifted.viewport.origin = {stage.viewport.origin.x - phase.x.to_double(),
                               stage.viewport.origin.y - phase.y.to_double()};
    draw_grid_lines(shifted, shifted.viewport.visible(), document().grid().cell_size);
}

void EditorView::draw_over_whole(const Ui& ui, const Stage& stage) const {
    const Solution* const solution = live_.solution();
    // The area that is reached would hide the colours of a map's roles, so it waits to be asked for.
    const bool would_hide_roles = solution != nullptr && solution->verdict != Verdict::solved && layout_.has_roles &&
                                  layout_.roles_are_open && route_shown_ == RouteShown::route;
    if (solution != nullptr && route_shown_ != RouteShown::nothing && !would_hide_roles) {
        // Where there is no route, the reached area is part of the answer anyway.
        if (route_shown_ == RouteShown::reached_area && solution->verdict == Verdict::solved)
            draw_reached_area(stage, *solution);
        draw_solution(stage, *solution, document().level().tuning.size());
        draw_narrowest_window(ui, stage, *solution, document().level().tuning.size());
    }
    draw_links(ui, stage, live_.links());
    draw_warning_marks(ui, stage, document().diagnostics());
    for (const PlaytestFinding& finding : live_.findings()) draw_finding(ui, stage, finding);
}

void EditorView::draw_over_level(const Ui& ui, const Stage& stage, const Aim& aim) const {
    draw_chase_ranges(ui, stage, file_.bench());
    draw_selection(ui, stage, file_.bench(), tools_.resizable_part(), aim.pointer.reach);
    if (!aim.uses_tool) return;
    const bool picks_roles = layout_.has_roles && layout_.roles_are_open && tools_.tool().kind == ToolKind::select;
    if (shows_jump_ && !tools_.busy() && tools_.tool().part != PartKind::room && !picks_roles)
        draw_jump_arcs(ui, stage, live_.jump_arc(), tools_.player_at_pointer());
    draw_preview(ui, stage, tools_.preview(), tools_.busy() && !tools_.paints());
}

void EditorView::draw_messages(const Ui& ui, const Pointer& at) const {
    // Below the badge, where a level mostly has sky.
    const PixelRect area = layout_.panel_is_open ? layout_.beside_panel() : layout_.level_area();
    int top = area.y + Font::line_height + 5;
    if (const Diagnostics& warnings = live_.warnings(); !warnings.empty()) {
        const auto pointed_at = std::ranges::find_if(warnings, [&](const Diagnostic& warning) {
            return warning.place && holds(padded(*warning.place, at.reach), at.position + document().place());
        });
        const std::size_t shown = pointed_at == warnings.end()
                                      ? warning_ % warnings.size()
                                      : static_cast<std::size_t>(pointed_at - warnings.begin());
        const std::string count = warnings.size() > 1 ? fmt::format("{} of {} (W). ", shown + 1, warnings.size()) : "";
        const Diagnostic& warning = warnings[shown];
        const bool in_a_room = !is_same_file(path_from_utf8(warning.file), document().file());
        const std::string file = in_a_room ? " of " + to_utf8(path_from_utf8(warning.file).filename()) : "";
        top = draw_message(
            ui, area,
            fmt::format("{}{}, line {}{}: {}", count, warning.severity == Severity::error ? "Error" : "Warning",
                        warning.line, file, layout_.has_roles ? for_map_editor(warning.message) : warning.message),
            colour_of(warning), top);
    }
    if (!file_.disk_problem().empty()) top = draw_message(ui, area, file_.disk_problem(), ink::bad, top);
    const Notice& notice = file_.bench().notice();
    if (!notice.text.empty() && notice_age_seconds_ < (notice.is_problem ? problem_seconds : notice_seconds)) {
        draw_message(ui, area, notice.text, notice.is_problem ? ink::bad : ink::good, top);
    }
}

}  // namespace foothold::editor
