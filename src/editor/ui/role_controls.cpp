#include "editor/ui/role_controls.hpp"

#include "editor/model/snapping.hpp"
#include "editor/ui/markings.hpp"
#include "game/input/input.hpp"
#include "text/characters.hpp"

namespace foothold::editor {

void RoleControls::Drag::follow(const Pointer& pointer) {
    const Point slip = pointer.position - from;
    has_moved = has_moved || std::max(abs(slip.x), abs(slip.y)) > pointer.reach;
}

bool RoleControls::on_event(const SDL_Event& event, const Aim& aim) {
    if (document().roles().empty()) return false;
    switch (event.type) {
        case SDL_KEYDOWN: return on_key(event.key);
        case SDL_MOUSEBUTTONDOWN: return on_press(event.button.button, aim);
        case SDL_MOUSEBUTTONUP: return event.button.button == SDL_BUTTON_LEFT && on_release(aim);
        case SDL_MOUSEWHEEL:
            if (menu_ || !panel_.area().holds(aim.pixel)) return menu_.has_value();
            panel_.scroll(-3 * event.wheel.y);
            return true;
        default: return false;
    }
}

bool RoleControls::on_key(const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = latin_key(event.keysym);
    if (event.repeat != 0 || is_control(event.keysym.mod) || is_alt(event.keysym.mod) || tools_.busy()) return false;
    const bool cancels = key == SDLK_ESCAPE && has_pointer();
    if (cancels || key == SDLK_TAB || key == SDLK_m) let_go();
    if (key == SDLK_m) view_.toggle_roles();
    if (key == SDLK_F6) fitter_.start();
    return cancels;
}

bool RoleControls::on_press(std::uint8_t button, const Aim& aim) {
    if (button != SDL_BUTTON_LEFT && button != SDL_BUTTON_RIGHT) return false;
    if (drag_) {
        drag_.reset();
    } else if (menu_) {
        on_press_in_menu(aim);
    } else if (aim.hovered && panel_.area().holds(aim.pixel)) {
        on_press_in_panel(aim);
    } else if (const std::optional<Landmark> landmark =
                   button == SDL_BUTTON_LEFT ? landmark_under(aim) : std::nullopt) {
        drag_ = Drag{*landmark, aim.pointer.position};
    } else if (button == SDL_BUTTON_RIGHT && points_at_map(aim)) {
        open_menu_in_level(aim);
    } else {
        // With something selected, a click only ends that.
        click_opens_menu_ = points_at_map(aim) && bench_.selection().empty();
        return false;
    }
    return true;
}

void RoleControls::on_press_in_menu(const Aim& aim) {
    const RoleMenu::Item* const item = menu_->item_at(aim.pixel);
    if (item != nullptr ? menu_->choose(bench_, *item) : !menu_->area().holds(aim.pixel)) menu_.reset();
}

void RoleControls::on_press_in_panel(const Aim& aim) {
    using Kind = RolePanel::Spot::Kind;
    const RolePanel::Spot spot = panel_.spot_at(aim.pixel);
    switch (spot.kind) {
        case Kind::nothing: break;
        case Kind::heading: view_.toggle_roles(); break;
        case Kind::fit: fitter_.start(); break;
        case Kind::fold: panel_.toggle(spot.entry); break;
        case Kind::entry:
            menu_.emplace(document(), std::vector{spot.entry}, std::nullopt, PixelPoint{panel_.area().x, aim.pixel.y},
                          view_.layout());
            break;
    }
}

bool RoleControls::on_release(const Aim& aim) {
    if (drag_) {
        drag_->follow(aim.pointer);
        drag_->has_moved ? static_cast<void>(place_landmark(bench_, dragged_to(aim))) : open_menu_in_level(aim);
        drag_.reset();
        return true;
    }
    if (std::exchange(click_opens_menu_, false) && tools_.busy() && !tools_.dragged()) open_menu_in_level(aim);
    return false;
}

void RoleControls::open_menu_in_level(const Aim& aim) {
    const Point place = aim.pointer.position;
    menu_.emplace(document(), subjects_at(document().roles(), place), place, aim.pixel, view_.layout());
    if (menu_->subject()) panel_.reveal(*menu_->subject());
}

void RoleControls::let_go() {
    menu_.reset();
    drag_.reset();
    click_opens_menu_ = false;
}

void RoleControls::refresh(const Aim& aim) {
    if (std::exchange(revision_, document().revision()) != document().revision()) {
        let_go();
        found_.reset();
        found_at_.reset();
        painter_.forget_images();
    }
    panel_.place(view_.layout().role_panel());
    if (drag_) drag_->follow(aim.pointer);
    const bool has_moved = std::exchange(last_position_, aim.pointer.position) != aim.pointer.position;
    const bool is_looking = !has_pointer() && !tools_.busy() && points_at_map(aim);
    const std::optional<Point> place = is_looking ? std::optional(aim.pointer.position) : std::nullopt;
    if (std::exchange(found_at_, place) == place) return;
    const std::vector<std::size_t> subjects =
        place ? subjects_at(document().roles(), *place) : std::vector<std::size_t>{};
    const std::optional<std::size_t> entry = subjects.empty() ? std::nullopt : std::optional(subjects.front());
    // The list must stay still for a pointer that only crosses the level on its way there, or that a menu
    // has left on it.
    constexpr Duration rest = std::chrono::milliseconds(150);
    until_reveal_ = entry && has_moved ? std::optional(rest) : std::nullopt;
    found_ = entry;
}

void RoleControls::update(Duration elapsed) {
    fitter_.poll();
    if (!found_ || !until_reveal_ || revision_ != document().revision()) return;
    *until_reveal_ -= elapsed;
    if (*until_reveal_ > Duration::zero()) return;
    until_reveal_.reset();
    panel_.reveal(*found_);
}

bool RoleControls::points_at_map(const Aim& aim) const {
    if (document().roles().empty() || !aim.uses_tool || tools_.tool().kind != ToolKind::select) return false;
    const PlacedPart* const own = tools_.part_under(aim.pointer.position);
    return (own == nullptr || own->ref == the_spawn) && holds(document().level().bounds, aim.pointer.position);
}

RolePanel::Spot RoleControls::spot_in_panel(const Aim& aim) const {
    return aim.hovered && !has_pointer() ? panel_.spot_at(aim.pixel) : RolePanel::Spot{};
}

std::optional<Landmark> RoleControls::landmark_under(const Aim& aim) const {
    if (!aim.uses_tool || tools_.busy() || tools_.tool().kind != ToolKind::select) return std::nullopt;
    for (const Landmark& landmark : landmarks_of(document())) {
        if (label_of_landmark(view_, landmark).holds(aim.pixel) ||
            (holds(landmark.box, aim.pointer.position) && points_at_map(aim)))
            return landmark;
    }
    return std::nullopt;
}

Landmark RoleControls::dragged_to(const Aim& aim) const {
    const Landmark held{drag_->landmark.type,
                        moved(drag_->landmark.box, snapped(aim.pointer.position - drag_->from, 1_px))};
    return aim.pointer.unsnapped ? held : landed(document().level(), held);
}

std::optional<std::size_t> RoleControls::lit_entry(const Aim& aim) const {
    if (menu_) {
        const RoleMenu::Item* const item = menu_->item_at(aim.pixel);
        return item != nullptr && item->kind == RoleMenu::Item::Kind::subject ? item->entry : menu_->subject();
    }
    const RolePanel::Spot spot = spot_in_panel(aim);
    return spot.has_entry() ? spot.entry : found_;
}

std::string RoleControls::help_for(const Aim& aim) const {
    using Kind = RolePanel::Spot::Kind;
    if (drag_ || (!menu_ && landmark_under(aim))) return "Drag it to where it belongs. With Alt it stays in the air";
    const Kind kind = spot_in_panel(aim).kind;
    if (kind == Kind::heading) return "Show or hide how the map is read (M)";
    if (kind == Kind::fit) return "Find a floor, a start, a finish and a jump with which the map can be played (F6)";
    if (lit_entry(aim))
        return describe_entry(document().roles(), *lit_entry(aim)) + (menu_ ? "" : ". Click to change it");
    return found_at_ ? "Click to put the start or the finish here" : "";
}

void RoleControls::draw_on_level(const Stage& stage, const Aim& aim) const {
    if (document().roles().empty()) return;
    if (view_.layout().roles_are_open) draw_role_tints(stage, document().roles());
    if (const std::optional<std::size_t> lit = lit_entry(aim))
        draw_entry_light(stage, document().roles()[*lit], lit != found_);
    const std::optional<Landmark> hovered = menu_ ? std::nullopt : landmark_under(aim);
    for (const Landmark& landmark : landmarks_of(document()))
        draw_landmark(view_, landmark, hovered && hovered->box == landmark.box);
    if (drag_ && drag_->has_moved) draw_landmark(view_, dragged_to(aim), true);
}

void RoleControls::draw_panels(const Aim& aim) {
    if (document().roles().empty()) return;
    const Ui ui = view_.ui();
    const std::optional<std::size_t> lit = lit_entry(aim);
    panel_.draw(ui, painter_, spot_in_panel(aim), lit, fitter_.is_running());
    if (const std::string help = help_for(aim); !help.empty()) {
        const PixelRect line = view_.layout().help_line();
        ui.fill(line, bar_colour);
        ui.text(ui.font().shortened(printable(help), line.width - 8), {4, line.y});
    }
    if (lit) {
        const RoleEntry& entry = document().roles()[*lit];
        const PixelRect level = view_.layout().level_area();
        const std::vector<std::string> lines = ui.font().wrap(printable(explain_role(entry)), level.width - 8, 3);
        const int height = static_cast<int>(lines.size()) * Font::line_height + 1;
        ui.fill({level.x, level.bottom() - height, level.width, height}, bar_colour.faded(0.9));
        ui.lines(lines, {level.x + 4, level.bottom() - height},
                 {entry.basis == RoleBasis::guessed ? warning_colour : ink::text});
    }
    if (menu_) menu_->draw(ui, painter_, aim.pixel);
}

}  // namespace foothold::editor
