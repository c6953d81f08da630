#include "editor/ui/editor_screen.hpp"

#include <SDL_hints.h>
#include <fmt/core.h>

#include <utility>

#include "editor/model/snapping.hpp"
#include "editor/ui/markings.hpp"
#include "editor/ui/trial.hpp"
#include "views/scene/route_painter.hpp"
#include "views/ui/hud.hpp"

namespace foothold::editor {
namespace {

constexpr Duration disk_check_period = std::chrono::milliseconds(200);
constexpr double notice_seconds = 3;
constexpr double problem_seconds = 9;
/// In the pixels of the panels.
constexpr double pointer_reach = 3;

}  // namespace

EditorScreen::EditorScreen(Game& game, const std::filesystem::path& file, const EditorOptions& options)
    : game_(game),
      options_(options),
      file_(file, game.profile().folder()),
      tools_(bench()),
      entry_(bench()),
      live_(game.art()) {
    // A drag should count at once when the author comes back from a text editor.
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    PixelPoint mouse;
    SDL_GetMouseState(&mouse.x, &mouse.y);
    pointer_ = game_.window().to_canvas(mouse);
    pointer_in_window_ = SDL_GetMouseFocus() != nullptr;
    refresh();
}

Pointer EditorScreen::pointer() const {
    const Length reach = Length::rounded(pointer_reach * ui().scale() / viewport().zoom);
    return {viewport().to_level(pointer_), reach, (modifiers_ & KMOD_SHIFT) != 0, is_control(modifiers_),
            (modifiers_ & KMOD_ALT) != 0};
}

std::optional<Widget> EditorScreen::hovered() const {
    if (!pointer_in_window_ || tools_.busy() || panning_button_) return std::nullopt;
    return layout_.widget_at(ui().from_canvas(pointer_));
}

void EditorScreen::refresh() {
    if (shown_revision_ != document().revision()) live_.show(document().level());
    shown_revision_ = document().revision();
    entry_.refresh();

    const bool paints = tools_.tool().kind == ToolKind::paint;
    layout_ = {ui().width(), ui().height(), paints ? 0 : entry_.properties().size(),
               paints ? brushes_of(document().grid()).size() : 0, layout_.scrolled_rows};
    layout_.scrolled_rows = std::clamp(layout_.scrolled_rows, 0, layout_.most_scrolled_rows());
    if (entry_.typing()) layout_.scroll_to(entry_.typing()->property);

    const PixelRect canvas = game_.art().canvas().area();
    if (!camera_is_free_ && (canvas.width != framed_size_.x || canvas.height != framed_size_.y)) frame_level(false);
    tools_.move(pointer());
}

void EditorScreen::frame_level(bool however_large) {
    const Level& level = document().level();
    const double least_zoom = however_large ? 0 : ui().scale() / art_scale(level) / 2;
    camera_.frame(level.bounds, level_area(), least_zoom, options_.player.value_or(level.spawn));
    const PixelRect canvas = game_.art().canvas().area();
    framed_size_ = {canvas.width, canvas.height};
}

void EditorScreen::play(bool from_pointer) {
    const bool has_start = from_pointer && pointer_is_on_level();
    try_level(game_, document().level(),
              has_start ? std::optional(tools_.player_at_pointer().position()) : std::nullopt, options_.trace);
}

void EditorScreen::update(Duration elapsed, bool on_top) {
    since_disk_check_ += elapsed;
    if (since_disk_check_ >= disk_check_period) {
        since_disk_check_ = {};
        file_.keep_up();
    }
    if (!on_top) {
        // The releases of whatever is held go to the other screen.
        tools_.cancel();
        panning_button_.reset();
        space_held_ = false;
        modifiers_ = 0;
    }
    refresh();
    live_.poll();
    if (!on_top) return;

    const std::uint64_t serial = bench().notice().serial;
    notice_age_seconds_ =
        std::exchange(notice_serial_, serial) == serial ? notice_age_seconds_ + in_seconds(elapsed) : 0;
    game_.window().set_title(printable(to_utf8(document().file().filename())) +
                             (document().has_unsaved_work() ? " (unsaved)" : "") + " - Foothold editor");
    if (file_.earlier_work() != nullptr && !asking_ && !game_.changing_screens()) offer_earlier_work();
}

void EditorScreen::draw(bool covered) {
    const Ui kit = ui();
    draw_over_level(kit, live_.draw(viewport(), game_.seconds()));
    const PixelRect area = layout_.level_area();
    draw_solver_badge(kit, live_.solution(), {area.right() - 2, area.y + 2});
    draw_messages(kit);
    draw_panels(kit,
                {layout_, bench(), tools_, entry_.properties(), entry_.typing(), covered ? std::nullopt : hovered(),
                 pointer_is_on_level() ? std::optional(pointer().position) : std::nullopt});
    if (shows_keys_) draw_key_sheet(kit);
}

void EditorScreen::draw_over_level(const Ui& ui, const Stage& stage) const {
    const bool paints = tools_.tool().kind == ToolKind::paint;
    draw_grid_lines(stage, document().level().bounds, paints ? document().grid().cell_size : tools_.snap());
    if (const Solution* solution = live_.solution(); solution != nullptr && route_shown_ != RouteShown::nothing) {
        // Where there is no route, the reached area is part of the answer anyway.
        if (route_shown_ == RouteShown::reached_area && solution->verdict == Verdict::solved)
            draw_reached_area(stage, *solution);
        draw_solution(stage, *solution, document().level().tuning.size());
    }
    draw_structure(ui, stage, document(), live_.links());
    draw_warning_marks(ui, stage, document().warnings());
    draw_selection(ui, stage, file_.bench(), tools_.resizable_part(), pointer().reach);
    if (!pointer_is_on_level() || panning_button_ || space_held_ || asking_) return;
    if (shows_jump_ && !tools_.busy()) draw_jump_arcs(ui, stage, live_.jump_arc(), tools_.player_at_pointer());
    draw_preview(ui, stage, tools_.preview(), tools_.busy() && !paints);
}

void EditorScreen::draw_messages(const Ui& ui) const {
    // Below the badge, where a level mostly has sky.
    int top = layout_.level_area().y + Font::line_height + 5;
    if (const Diagnostics& warnings = document().warnings(); !warnings.empty()) {
        const auto pointed_at = std::ranges::find_if(warnings, [at = pointer()](const Diagnostic& warning) {
            return warning.place && holds(padded(*warning.place, at.reach), at.position);
        });
        const std::size_t shown = pointed_at == warnings.end()
                                      ? warning_ % warnings.size()
                                      : static_cast<std::size_t>(pointed_at - warnings.begin());
        const std::string count = warnings.size() > 1 ? fmt::format(" {} of {} (W)", shown + 1, warnings.size()) : "";
        top = draw_message(ui, layout_,
                           fmt::format("Warning{}, line {}: {}", count, warnings[shown].line, warnings[shown].message),
                           warning_colour, top);
    }
    if (!file_.disk_problem().empty()) top = draw_message(ui, layout_, file_.disk_problem(), ink::bad, top);
    const Notice& notice = file_.bench().notice();
    if (!notice.text.empty() && notice_age_seconds_ < (notice.is_problem ? problem_seconds : notice_seconds)) {
        draw_message(ui, layout_, notice.text, notice.is_problem ? ink::bad : ink::good, top);
    }
}

}  // namespace foothold::editor
