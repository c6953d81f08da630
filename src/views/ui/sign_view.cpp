#include "views/ui/sign_view.hpp"

#include <utility>

#include "views/scene/pursuers.hpp"

namespace foothold {
namespace {

/// The HUD and one notice fit above it.
constexpr int high_sign_top = 40;
constexpr int low_sign_margin = 4;

}  // namespace

PixelRect SignView::draw(const Ui& ui, const std::string& text, const Viewport& viewport, const World& world,
                         const State& state) {
    const bool is_new = std::exchange(text_, text) != text;
    if (text.empty()) return {};
    const std::vector<std::string> lines = ui.font().wrap(text, 300, 8);
    const auto box_at = [&](bool high) {
        PixelRect box =
            ui.centred(ui.font().widest(lines) + 20, static_cast<int>(lines.size()) * Font::line_height + 12);
        box.y = high ? high_sign_top : ui.height() - box.height - low_sign_margin;
        return box;
    };
    const auto area_behind = [&](bool high) {
        const PixelRect box = ui.to_canvas(box_at(high));
        return rect_between(viewport.to_level({box.x, box.y}), viewport.to_level({box.right(), box.bottom()}));
    };
    const Rect hero = padded(world.player_box(state.player.position), world.tuning().height);

    if (is_new) {
        // The hero is likely to jump, and the view to scroll on, before the text has been read.
        const Rect jump = hull(hero, moved(hero, {{}, -world.tuning().height * 2}));
        const auto hidden_by = [&](bool high) {
            const Rect area = area_behind(high);
            const Rect swept = hull(area, moved(area, {viewport.visible().width * state.player.facing, {}}));
            return std::pair(overlaps(swept, jump), threats(world, state, swept).size());
        };
        is_high_ = hidden_by(true) <= hidden_by(false);
    }
    if (overlaps(area_behind(is_high_), hero) && !overlaps(area_behind(!is_high_), hero)) is_high_ = !is_high_;

    const PixelRect box = box_at(is_high_);
    const Rect behind = area_behind(is_high_);
    const bool stands_to_read = state.player.grounded && state.player.velocity.x == Speed{};
    const bool hides_a_threat = (is_see_through_ && !is_new) || !threats(world, state, behind).empty();
    is_see_through_ = overlaps(behind, hero) || (hides_a_threat && !stands_to_read);
    if (is_see_through_) {
        ui.fill(box, ink::dark.faded(0.45));
    } else {
        ui.panel(box);
    }
    ui.lines(lines, {ui.width() / 2, box.y + 5}, {.align = Align::centre});
    return box;
}

}  // namespace foothold
